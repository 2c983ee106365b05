#pragma once

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// The flags of `sandtable rate`, as they were typed.
struct RateFlags {
    std::vector<std::string> files;
    /// The match conditions that may differ between results.
    std::vector<std::string> mixed;
    bool in_window = false;
    bool is_anchored = false;
    std::optional<std::string> html;
};

[[nodiscard]] Result<> run_rate_command(const RateFlags& flags, const MatchFlags& match);

}  // namespace sandtable::app
