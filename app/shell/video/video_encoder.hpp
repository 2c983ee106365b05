#pragma once

#include <fstream>
#include <memory>
#include <span>

#include "app/render/image.hpp"
#include "app/shell/video/output_tail.hpp"
#include "app/shell/video/video_format.hpp"
#include "sim/os/piped_program.hpp"
#include "sim/os/staging_folder.hpp"

namespace sandtable::app {

/// The path of ffmpeg. A refusal says how to install it.
[[nodiscard]] Result<std::filesystem::path> find_ffmpeg();

/// Turns frames and sound into a video file, with ffmpeg. If it is destroyed before `finish` succeeds, it leaves
/// nothing behind. ffmpeg works in a staging folder on files with fixed names, so its command holds nobody's text.
class VideoEncoder {
public:
    /// The shape of the frames and the sound.
    struct Streams {
        glm::ivec2 size{};
        int frames_per_second = 0;
        int samples_per_second = 0;
    };

    /// Refused if ffmpeg is missing, or the file could not be written.
    [[nodiscard]] static Result<std::unique_ptr<VideoEncoder>> start(const std::filesystem::path& file,
                                                                     const VideoFormat& format, const Streams& streams);

    // These three are refused if ffmpeg fails, the disk is full, or `os::was_interrupted`.
    [[nodiscard]] Result<> add_frame(const Image& frame);
    /// Takes pairs of a left and a right sample.
    [[nodiscard]] Result<> add_sound(std::span<const float> samples);
    [[nodiscard]] Result<> finish();

private:
    VideoEncoder(std::filesystem::path ffmpeg, os::StagingFolder folder, const VideoFormat& format,
                 const Streams& streams);

    [[nodiscard]] Result<> run_ffmpeg(const std::string& arguments);
    [[nodiscard]] Result<> wait_for_ffmpeg();
    /// Adds ffmpeg's last lines to `what_happened`.
    [[nodiscard]] std::unexpected<Refusal> ffmpeg_failure(std::string_view what_happened) const;

    std::filesystem::path ffmpeg_path_;
    os::StagingFolder folder_;
    VideoFormat format_;
    Streams streams_;
    /// The sound waits in a file, because ffmpeg may block on one pipe while this program blocks on another.
    std::ofstream sound_;
    OutputTail ffmpeg_output_;
    /// Last, so that it is stopped before its folder is deleted.
    std::unique_ptr<os::PipedProgram> ffmpeg_;
};

}  // namespace sandtable::app
