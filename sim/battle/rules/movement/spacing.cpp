#include "sim/battle/rules/movement/spacing.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

/// A marching regiment leaves this much room to a friend that has the right of way. The friend takes the room up, and
/// so edges the regiment aside without touching it.
constexpr Length yielding_gap = 60_cm;
/// No step closes this wide a gap.
constexpr Length out_of_touch_gap = 150_cm;
/// This near its goal, sliding would only take a regiment further away.
constexpr Length no_sliding_distance = 250_cm;
/// A regiment that stands its ground ignores a smaller overlap, and leaves it to the friend.
constexpr Length tolerated_overlap = 20_cm;

/// Of two friends that overlap, the one with the lower claim to its ground moves.
int claim_to_ground(const Regiment& regiment) {
    if (regiment.opponent) return 3;
    if (is_marching(regiment)) return 0;
    return regiment.has_order(OrderKind::hold) ? 2 : 1;
}

/// The way along the side of `other` that leads past its nearer end. A tie goes to the right, as in steering.
Direction way_along(const Regiment& regiment, Direction heading, const Regiment& other, Direction normal) {
    const bool is_on_the_left = along(other.position() - regiment.position(), heading.left()) >= 0_m;
    return is_on_the_left ? -normal.left() : normal.left();
}

/// The way along the side of a friend that is crossing in front, towards its rear. Empty if their paths only converge.
std::optional<Direction> way_behind(const Meeting& meeting, Direction normal) {
    const std::int32_t lengthwise = cos_between(normal.left(), meeting.their_way);
    if (cos_between(meeting.own_way, meeting.their_way) > Direction::one / 3 ||
        std::abs(lengthwise) < Direction::one / 2)
        return std::nullopt;
    return lengthwise > 0 ? -normal.left() : normal.left();
}

/// How a marching regiment treats a friend that it meets.
struct Encounter {
    /// The room that it leaves.
    Length margin = {};
    /// Where it goes instead of into the friend. If empty, it waits.
    std::optional<Direction> slide = std::nullopt;
};

Encounter encounter_with(const Regiment& regiment, const Regiment& other, Direction normal) {
    if (other.opponent) return {};
    if (!is_marching(other)) return {.slide = way_along(regiment, march_direction(regiment), other, normal)};
    const Meeting meeting(regiment, other);
    const auto way_past = [&] { return way_along(regiment, meeting.own_way, other, normal); };
    if (meeting.is_head_on()) return {.slide = way_past()};
    if (meeting.has_right_of_way()) return {};
    const auto behind = way_behind(meeting, normal);
    return {yielding_gap, !behind && overtakes(regiment, other) ? way_past() : behind};
}

bool may_slide(const Regiment& regiment) {
    return !regiment.route.in_gap_path() &&
           !within(regiment.position(), regiment.route.waypoints.back(), no_sliding_distance);
}

Point shortened(Point step, Length longest) {
    return within({}, step, longest) ? step : direction_to({}, step) * longest;
}

/// The push by which the regiment eases away from `other`. `gap` is negative by as much as they are too near.
Point push_from(const Regiment& regiment, const Regiment& other, Direction normal, Length gap) {
    if (claim_to_ground(regiment) > claim_to_ground(other)) {
        if (regiment.opponent || regiment.has_order(OrderKind::hold)) return {};
        gap += tolerated_overlap;
    }
    return gap < 0_m ? -normal * std::min(-gap / 2 + 1_cm, max_separation_push) : Point{};
}

}  // namespace

Point spaced_from_friends(const Battle& battle, const Regiment& regiment, Point wanted) {
    const Point stride = wanted - regiment.position();
    const bool marches = is_marching(regiment);
    Point step = stride;
    Point push;
    for (const auto& [index, between] : regiment.neighbours) {
        const Regiment& other = battle.regiments[index];
        if (between.gap > (marches ? out_of_touch_gap : 0_m) || !keeps_clear_of(regiment, other)) continue;
        const Encounter encounter = marches ? encounter_with(regiment, other, between.normal) : Encounter{};
        const Length gap = between.gap - encounter.margin;
        if (const Length lost = along(step, between.normal) - std::max(gap / 2, 0_m); marches && lost > 0_m) {
            step += -between.normal * lost;
            if (encounter.slide && may_slide(regiment)) step += *encounter.slide * lost;
        }
        push += push_from(regiment, other, between.normal, gap);
    }
    if (step != stride) step = shortened(step, distance({}, stride));
    return regiment.position() + step + shortened(push, max_separation_push);
}

}  // namespace sandtable::battle
