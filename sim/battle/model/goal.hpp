#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sim/battle/model/regiment_id.hpp"
#include "sim/core/geometry.hpp"

namespace sandtable::battle {

// Map files and replays hold the names in this file, so none may change.

enum class GoalKind : std::uint8_t { survive, hold, reach, destroy, protect };
inline constexpr std::array<std::string_view, 5> goal_kind_names{"survive", "hold", "reach", "destroy", "protect"};

[[nodiscard]] constexpr std::string_view name_of(GoalKind kind) {
    return goal_kind_names[std::to_underlying(kind)];
}

inline constexpr std::size_t max_goals = 12;
inline constexpr Length default_goal_radius = 10_m;

/// A way for a seat's team to win. Each kind uses only the fields that it needs.
struct Goal {
    GoalKind kind = GoalKind::survive;
    Seat seat = {};
    /// How long to survive or to hold. A `protect` with none lasts until the time limit.
    std::optional<Ticks> duration = std::nullopt;
    Circle place = {{}, default_goal_radius};
    /// The regiment to destroy or to protect. A `reach` with one counts only that regiment.
    std::optional<RegimentId> regiment = std::nullopt;

    [[nodiscard]] bool has_place() const { return kind == GoalKind::hold || kind == GoalKind::reach; }

    friend bool operator==(const Goal&, const Goal&) = default;
};

/// `holding` and `contested` are for a `hold`: the team stands in the place, alone or with an enemy.
enum class GoalState : std::uint8_t { open, holding, contested, met, failed };
inline constexpr std::array<std::string_view, 5> goal_state_names{"open", "holding", "contested", "met", "failed"};

[[nodiscard]] constexpr std::string_view name_of(GoalState state) {
    return goal_state_names[std::to_underlying(state)];
}

/// A goal with its progress. All of it is public.
struct GoalStatus : Goal {
    GoalState state = GoalState::open;
    Ticks held_for = {};

    friend bool operator==(const GoalStatus&, const GoalStatus&) = default;
};

/// The time that must still pass before the goal is met. Empty for a kind that takes no time.
[[nodiscard]] std::optional<Ticks> time_to_go(const GoalStatus& goal, Ticks now, Ticks time_limit);
/// "hold the ground within 20 m of (0, 0) for 90 s", "destroy blue-3".
[[nodiscard]] std::string goal_text(const Goal& goal);

}  // namespace sandtable::battle
