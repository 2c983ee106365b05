#pragma once

#include <optional>
#include <variant>

#include "sim/battle/model/frame.hpp"
#include "sim/core/end_match_command.hpp"

// The commands with which a tester changes a battle directly, bypassing its rules.

namespace sandtable::battle {

/// The same limit as in a scenario. Lost regiments count, because they keep their ids.
inline constexpr int max_regiments_per_army = 100;
/// Each edit is one event and may cause others. With no limit, a replay could grow too large to open.
inline constexpr std::size_t max_edit_events = 20'000;

/// An edit that adds a regiment.
struct Spawn {
    Seat seat;
    UnitIndex type = 0;
    Point place;
    /// Defaults to the facing of the army's zone.
    std::optional<Angle> facing = std::nullopt;
};

/// An edit that moves or turns a regiment. An empty field is left unchanged.
struct Relocate {
    RegimentId regiment;
    std::optional<Point> place = std::nullopt;
    std::optional<Angle> facing = std::nullopt;
};

/// An edit that sets a regiment's health, morale, spell cooldown or rally. An empty field is left unchanged.
struct Adjust {
    RegimentId regiment;
    std::optional<Ratio> health = std::nullopt;
    std::optional<Ratio> morale = std::nullopt;
    std::optional<Ticks> spell_ready_in = std::nullopt;
    std::optional<bool> has_rallied = std::nullopt;
};

/// An edit that removes a regiment.
struct Remove {
    RegimentId regiment;
};

/// A command that makes one edit.
struct Edit {
    std::variant<Spawn, Relocate, Adjust, Remove> change;

    /// The regiment after the edit.
    using Receipt = OwnRegiment;
};

}  // namespace sandtable::battle
