#pragma once

#include <array>
#include <string_view>

#include "sim/battle/model/frame.hpp"
#include "sim/replay/value_codec.hpp"

// Values that appear in both the states and the inputs of a battle's replay. Each reader throws a `ParseError`.

namespace sandtable::battle {

// Names in the order of their enumerations. They are part of the replay format, so none may change.
inline constexpr std::array<std::string_view, 3> recorded_stages{"deployment", "battle", "finished"};
inline constexpr std::array<std::string_view, 10> recorded_activities{
    "idle", "moving", "charging", "holding", "fighting", "shooting", "casting", "fleeing", "destroyed", "not_arrived"};

inline constexpr std::array<std::pair<std::string_view, bool OwnRegiment::*>, 6> recorded_flags{
    {{"deployed", &OwnRegiment::deployed},
     {"fixed_start", &OwnRegiment::fixed_start},
     {"blocked", &OwnRegiment::blocked},
     {"has_rallied", &OwnRegiment::has_rallied},
     {"auto_advancing", &OwnRegiment::auto_advancing},
     {"would_advance", &OwnRegiment::would_advance}}};

/// Writes the members `x`, `y` and `facing`.
void write_pose(JsonWriter& out, const Pose& pose);
[[nodiscard]] Pose read_pose(const JsonCursor& object);
[[nodiscard]] Angle read_angle(const JsonCursor& node);

/// Fails unless one of `armies` has the regiment.
[[nodiscard]] RegimentId read_regiment_id(const JsonCursor& node, const std::vector<PublicArmy>& armies);

}  // namespace sandtable::battle
