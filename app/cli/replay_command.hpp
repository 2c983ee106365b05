#pragma once

#include <optional>
#include <string>

#include "app/cli/match_flags.hpp"
#include "app/cli/video_flags.hpp"

namespace sandtable::app {

/// The options of `sandtable replay` as they were typed.
struct ReplayFlags {
    std::string file;
    bool info = false;
    bool verify = false;
    bool state = false;
    bool report = false;
    std::optional<std::string> screenshot;
    std::optional<std::string> html;
    VideoFlags video;
    std::optional<std::string> at;
    std::string view = "all";
    bool port_is_default = true;
};

/// Prints or saves what `flags` ask for, or else opens the viewer. `match` configures the viewer's host.
[[nodiscard]] Result<> run_replay_command(const ReplayFlags& flags, const MatchFlags& match);

}  // namespace sandtable::app
