#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/cli/match_flags.hpp"

namespace sandtable::app {

/// The flags of `sandtable challenge` that are not match options, as they were typed.
struct ChallengeFlags {
    std::string entrant;
    std::optional<std::string> only;
    std::optional<std::string> seeds;
    std::optional<std::string> jobs;
    std::optional<std::string> out;
    bool has_speed = false;
    bool has_port = false;
};

[[nodiscard]] Result<> run_challenge_command(const ChallengeFlags& flags, MatchFlags match);

}  // namespace sandtable::app
