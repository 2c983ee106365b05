#pragma once

#include <filesystem>
#include <string_view>

#include <glm/vec2.hpp>

#include "app/scene/graphics_quality.hpp"
#include "sim/core/result.hpp"

namespace sandtable::app {

/// A kind of video file, and the two runs of ffmpeg that make it. Their arguments are parted by spaces.
struct VideoFormat {
    /// In lower case, with its dot.
    std::string_view ending;
    glm::ivec2 default_size{};
    int default_frames_per_second = 0;
    bool has_sound = false;
    /// With no graphics card. The full picture then takes about three times as long.
    GraphicsQuality software_quality = GraphicsQuality::light;
    /// Compress the frames as they are drawn, into files of the working folder.
    std::string_view frame_arguments;
    /// Read those files. The sound, if there is any, is the next input.
    std::string_view final_inputs;
    /// Come before the name of the finished file.
    std::string_view final_arguments;
};

/// The format that the file's ending names, in any letter case.
[[nodiscard]] Result<VideoFormat> video_format_of(const std::filesystem::path& file);

}  // namespace sandtable::app
