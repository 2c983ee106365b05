#include "app/games/battle/scene/missiles.hpp"

#include <algorithm>

#include "app/games/battle/scene/effect_timing.hpp"

namespace sandtable::app {
namespace {

/// An effect names no regiment, so its ends are matched to the nearest. `reach` allows for the march since then.
std::optional<battle::RegimentId> regiment_nearest(const battle::View& view, Point place, Length reach) {
    std::optional<battle::RegimentId> nearest;
    const auto consider = [&](const auto& regiment) {
        if (const Length away = distance(regiment.pose.position, place); away <= reach) {
            reach = away;
            nearest = regiment.id;
        }
    };
    // A regiment that the missile has destroyed still stands there in the picture.
    std::ranges::for_each(view.remembered, consider);
    std::ranges::for_each(view.own, consider);
    std::ranges::for_each(view.allies, consider);
    std::ranges::for_each(view.seen, consider);
    return nearest;
}

}  // namespace

std::size_t Missiles::add_new(const battle::View& view, const SceneClock& clock) {
    const std::size_t known = missiles_.size();
    for (const battle::ProjectileEffect& effect : view.effects) {
        if (seen_until_ && effect.time <= *seen_until_) continue;
        const Length reach = 1_m + Length::from(4 * (view.time - effect.time).amount());
        missiles_.push_back({effect, regiment_nearest(view, effect.from, reach),
                             regiment_nearest(view, effect.to, reach), to_metres(effect.to),
                             flight_time(effect, *view.rules), clock.age_of(to_float(effect.time))});
    }
    seen_until_ = view.time;
    return missiles_.size() - known;
}

void Missiles::advance(const SceneClock& clock, std::span<const RegimentVisual> regiments) {
    for (Missile& missile : missiles_) {
        missile.age = clock.age_of(to_float(missile.effect.time));
        if (missile.age >= missile.flight_s) continue;
        for (const RegimentVisual& visual : regiments) {
            if (visual.state.id == missile.target && !visual.seen_at) missile.to = visual.footprint.centre;
        }
    }
    std::erase_if(missiles_, [](const Missile& missile) { return missile.age > to_float(battle::effect_lifetime); });
}

const Missile* Missiles::about_to_strike(battle::RegimentId target, const battle::View& view) const {
    const auto found = std::ranges::find_if(missiles_, [&](const Missile& missile) {
        const bool has_struck = missile.effect.spell || view.time >= missile.effect.time + battle::arrow_flight;
        return missile.target == target && has_struck && missile.age < missile.flight_s;
    });
    return found == missiles_.end() ? nullptr : &*found;
}

}  // namespace sandtable::app
