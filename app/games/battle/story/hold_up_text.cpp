#include "app/games/battle/story/hold_up_text.hpp"

#include <fmt/format.h>

#include "app/games/battle/story/obstruction.hpp"

namespace sandtable::app {
namespace {

constexpr int least_crowd = 4;
/// With nothing in its way, a regiment that is slow for less than this is only finding its place.
constexpr Ticks least_unexplained_hold_up = 8_s;

/// With a space before it.
std::string duration_since(std::optional<Ticks> since, Ticks now) {
    if (!since || now - *since < 1_s) return "";
    return fmt::format(" {} s", (now - *since).count / ticks_per_second);
}

std::string obstruction_text(const Obstruction& obstruction) {
    const std::string blocker = obstruction.blocker ? obstruction.blocker->text() : "";
    const bool is_crowd = obstruction.neighbours >= least_crowd;
    const std::string_view ford = obstruction.at_ford ? " at the ford" : "";
    switch (obstruction.kind) {
        case ObstructionKind::unknown: return fmt::format("{}, finding no way on", ford);
        case ObstructionKind::river: return " by the river, with no ford on its way";
        case ObstructionKind::rocks: return " by rocks";
        case ObstructionKind::enemy: return fmt::format("{} by {}, an enemy", ford, blocker);
        case ObstructionKind::fighting_friend: return fmt::format("{} by {}, which is fighting", ford, blocker);
        case ObstructionKind::standing_friend: return fmt::format("{} by {}, which stands in its way", ford, blocker);
        case ObstructionKind::queue:
            return fmt::format(" in a {}{}, behind {}", is_crowd && !obstruction.at_ford ? "crowd" : "queue", ford,
                               blocker);
        case ObstructionKind::crossing_friend:
            return fmt::format("{}{} by {}, which is going another way", is_crowd ? " in a crowd" : "", ford, blocker);
    }
    std::unreachable();
}

/// A second sentence, if a fight or an enemy is what holds up the friend that is in the way.
std::string further_on_text(const battle::View& view, const battle::OwnRegiment& regiment, const Obstruction& nearest) {
    const auto further = obstruction_further_on(view, regiment);
    if (!nearest.blocker || !further || !further->blocker || further->blocker == nearest.blocker) return "";
    return fmt::format(". Further on, {}{}", further->blocker->text(),
                       further->kind == ObstructionKind::enemy ? ", an enemy, is in the way" : " is fighting");
}

std::string awaited_text(const battle::Order& order, Ticks now) {
    const auto watched = order.watched_regiment();
    if (order.not_before && (*order.not_before > now || !order.wait_until))
        return "the clock to reach " + clock_text(order.not_before->amount());
    return fmt::format("{} to {}", watched ? watched->text() : "its target",
                       order.wait_until == battle::WaitCondition::target_engaged ? "be in a melee" : "come near");
}

std::string slow_ground_text(const battle::View& view, const battle::OwnRegiment& regiment) {
    const battle::GroundType ground = view.field->ground_type_at(regiment.pose.position);
    const bool mounted = view.type_of(regiment).mounted;
    const Ratio pace = view.field->pace_on(ground, mounted);
    if (pace >= 100_percent) return "";
    std::string_view cause = "the woods";
    if (ground.stakes && view.field->pace_on({.ford = std::nullopt, .stakes = true}, mounted) == pace) cause = "stakes";
    if (ground.marsh && view.field->pace_on({.ford = std::nullopt, .marsh = true}, mounted) == pace)
        cause = "the marsh";
    return fmt::format("Slowed to {:.0f}% by {}", pace.amount() * 100, ground.ford ? "the ford" : cause);
}

}  // namespace

HoldUpText hold_up_text(const battle::View& view, const battle::OwnRegiment& regiment, const HoldUpLog* log) {
    if (view.stage != battle::BattleStage::battle) return {};
    if (const battle::Order* order = awaited_order(regiment)) {
        const auto since = log != nullptr ? log->waiting_since(regiment.id, view.time) : std::nullopt;
        return {regiment.activity == battle::Activity::idle ? "Waiting" : "",
                fmt::format("Waiting{} for {}", duration_since(since, view.time), awaited_text(*order, view.time))};
    }
    if (!is_on_the_march(regiment)) return {};
    const auto since = log != nullptr ? log->held_up_since(regiment.id, view.time) : std::nullopt;
    if (!since && !regiment.blocked) return {"", slow_ground_text(view, regiment)};

    const Obstruction obstruction = obstruction_of(view, regiment);
    if (obstruction.kind == ObstructionKind::unknown && !regiment.blocked &&
        view.time - since.value_or(view.time) < least_unexplained_hold_up)
        return {"", slow_ground_text(view, regiment)};
    return {"Held up",
            "Held up" + duration_since(since, view.time) + obstruction_text(obstruction) +
                further_on_text(view, regiment, obstruction),
            true};
}

}  // namespace sandtable::app
