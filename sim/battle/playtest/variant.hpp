#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/battle/model/map.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::playtest {

/// One version of what a playtest plays: a map, its rules and the bots in its seats.
struct Variant {
    /// What a report calls it, such as a file's name.
    std::string label;
    /// The rules in force, with the scenario's own changes.
    std::shared_ptr<const battle::Rulebook> rules;
    /// Empty if each seed has a random map.
    std::optional<battle::Map> map;
    /// Each seat's bot, with its army if it has another.
    std::vector<std::string> players;
    Teams teams;
    /// Equal for variants that play the same games.
    std::string fingerprint;
    /// The match for a seed. Safe to call from any thread.
    std::function<match::MatchSetup(std::uint64_t)> set_up;
};

}  // namespace sandtable::playtest
