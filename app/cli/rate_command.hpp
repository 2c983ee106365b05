#pragma once

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

struct RateFlags {
    std::vector<std::string> files;
    /// The terms that may differ.
    std::vector<std::string> mixed;
    bool in_window = false;
};

[[nodiscard]] Result<> run_rate_command(const RateFlags& flags, const MatchFlags& match);

}  // namespace sandtable::app
