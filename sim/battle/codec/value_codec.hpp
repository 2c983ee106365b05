#pragma once

#include <array>
#include <string_view>

#include "sim/battle/model/frame.hpp"
#include "sim/replay/value_codec.hpp"

// What a battle's states and inputs both spell out in a replay. Each reader throws a `content::ParseError`.

namespace sandtable::battle {

// In the order of their enumerations. They belong to the format, so none may change.
inline constexpr std::array<std::string_view, 3> recorded_stages{"deployment", "battle", "finished"};
inline constexpr std::array<std::string_view, 9> recorded_activities{
    "idle", "moving", "charging", "holding", "fighting", "shooting", "casting", "fleeing", "destroyed"};

inline constexpr std::array<std::pair<std::string_view, bool OwnRegiment::*>, 5> recorded_flags{
    {{"deployed", &OwnRegiment::deployed},
     {"fixed_start", &OwnRegiment::fixed_start},
     {"blocked", &OwnRegiment::blocked},
     {"has_rallied", &OwnRegiment::has_rallied},
     {"auto_advancing", &OwnRegiment::auto_advancing}}};

/// The members `x`, `y` and `facing`.
void write_pose(JsonWriter& out, const Pose& pose);
[[nodiscard]] Pose read_pose(const JsonCursor& object);
[[nodiscard]] Angle read_angle(const JsonCursor& node);

/// One of the regiments that `armies` have.
[[nodiscard]] RegimentId read_regiment_id(const JsonCursor& node, const std::vector<PublicArmy>& armies);

}  // namespace sandtable::battle
