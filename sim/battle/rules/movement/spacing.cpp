#include "sim/battle/rules/movement/spacing.hpp"

#include <algorithm>

#include "sim/battle/rules/movement/traffic.hpp"

namespace sandtable::battle {
namespace {

/// A marching regiment leaves this much room to a friend that has the right of way. The friend takes the room up, and
/// so edges the regiment aside without touching it.
#define yielding_gap (1_cm * K(YG, 25))
/// No step closes this wide a gap.
constexpr Length out_of_touch_gap = 1_m;
/// A regiment that stands its ground ignores a smaller overlap, and leaves it to the friend.
constexpr Length tolerated_overlap = 20_cm;

/// Of two friends that overlap, the one with the lower claim to its ground moves.
int claim_to_ground(const Regiment& regiment) {
    if (regiment.opponent) return 3;
    if (is_marching(regiment)) return 0;
    return regiment.has_order(OrderKind::hold) ? 2 : 1;
}

/// The way along the side of `other` that leads past its nearer end. A tie goes to the right, as in steering.
Direction way_along(const Regiment& regiment, const Regiment& other, Direction normal) {
    const bool is_on_the_left = along(other.position() - regiment.position(), march_direction(regiment).left()) >= 0_m;
    return is_on_the_left ? -normal.left() : normal.left();
}

Point shortened(Point step, Length longest) {
    return within({}, step, longest) ? step : direction_to({}, step) * longest;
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
        Length gap = between.gap;
        bool slides = marches && is_standing(other);
        if (marches && is_marching(other)) {
            slides = meet_head_on(regiment, other);
            if (!slides && has_right_of_way(other, regiment)) gap -= yielding_gap;
        }
        if (const Length lost = along(step, between.normal) - std::max(gap / 2, 0_m); marches && lost > 0_m) {
            step += -between.normal * lost;
            const bool is_nearly_there = within(regiment.position(), regiment.route.waypoints.back(), 1_cm * K(NEAR, 250));
            if (slides && !regiment.route.in_gap_path() && !is_nearly_there)
                step += way_along(regiment, other, between.normal) * lost;
        }
        if (claim_to_ground(regiment) > claim_to_ground(other)) {
            if (regiment.opponent || regiment.has_order(OrderKind::hold)) continue;
            gap += tolerated_overlap;
        }
        if (gap < 0_m) push += -between.normal * std::min(-gap / 2 + 1_cm, max_separation_push);
    }
    if (step != stride) step = shortened(step, distance({}, stride));
    return regiment.position() + step + shortened(push, max_separation_push);
}

}  // namespace sandtable::battle
