#pragma once

#include <optional>
#include <string>

#include "sim/core/result.hpp"
#include "sim/core/seat.hpp"

namespace sandtable::app {

struct VideoOptions;

/// The options of `sandtable replay --video` as they were typed.
struct VideoFlags {
    std::optional<std::string> file;
    std::optional<std::string> until;
    bool highlights = false;
    std::optional<std::string> size;
    std::optional<std::string> frames_per_second;
};

/// `at` is the value of `--at`.
[[nodiscard]] Result<VideoOptions> video_options_from(const VideoFlags& flags, const std::optional<std::string>& at,
                                                      Viewer viewer);

}  // namespace sandtable::app
