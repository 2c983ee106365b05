#pragma once

#include <optional>
#include <variant>

#include "sim/battle/model/frame.hpp"
#include "sim/core/end_match_command.hpp"

// What a tester can do to a battle, past its rules.

namespace sandtable::battle {

/// As in a scenario. Lost ones count, since they keep their ids.
inline constexpr int most_regiments_in_an_army = 100;
/// Each edit is one event, and may set off others. With no limit, a replay could grow too large to open.
inline constexpr std::size_t max_edit_events = 20'000;

struct Spawn {
    Seat seat;
    UnitIndex type = 0;
    Point place;
    /// As its army's zone faces, unless given.
    std::optional<Angle> facing = std::nullopt;
};

/// What is left out stays as it is, here and in `Adjust`.
struct Relocate {
    RegimentId regiment;
    std::optional<Point> place = std::nullopt;
    std::optional<Angle> facing = std::nullopt;
};

struct Adjust {
    RegimentId regiment;
    std::optional<Ratio> health = std::nullopt;
    std::optional<Ratio> morale = std::nullopt;
    std::optional<Ticks> spell_ready_in = std::nullopt;
    std::optional<bool> has_rallied = std::nullopt;
};

struct Remove {
    RegimentId regiment;
};

struct Edit {
    std::variant<Spawn, Relocate, Adjust, Remove> change;

    /// The regiment as the edit left it.
    using Receipt = OwnRegiment;
};

}  // namespace sandtable::battle
