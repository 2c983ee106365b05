#include "app/games/battle/scene/remains.hpp"

#include <algorithm>

#include <glm/geometric.hpp>

#include "app/games/battle/scene/effect_timing.hpp"
#include "app/games/battle/scene/figure_places.hpp"
#include "app/games/battle/scene/unit_and_spell_styles.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

/// What killed a regiment's men, as far as a view tells.
struct DeathBlow {
    glm::vec2 from{};
    /// The men nearest to `from` die. Otherwise any may.
    bool strikes_nearest = false;
    float throws = 0;
    float time = 0;
    float delay = 0;
};

/// The hostile spell that is in the air over `place`, if any.
const battle::ProjectileEffect* spell_falling_on(const battle::View& view, Point place) {
    const auto found = std::ranges::find_if(view.effects, [&](const battle::ProjectileEffect& effect) {
        return effect.spell && view.rules->spells[*effect.spell].hostile && within(effect.to, place, 3_m) &&
               to_float(view.time) < impact_time(effect, *view.rules);
    });
    return found == view.effects.end() ? nullptr : &*found;
}

DeathBlow death_blow_to(const battle::View& view, battle::RegimentId victim, const Pose& pose) {
    if (const auto* cast = spell_falling_on(view, pose.position)) {
        const bool explodes = cast->spell && style_of(view.rules->spells[*cast->spell]) == SpellStyle::fire;
        return {to_metres(cast->to), true, explodes ? 3.5F : 0, to_float(cast->time), flight_time(*cast, *view.rules)};
    }

    DeathBlow death{.from = to_metres(pose.position) + heading(to_radians(pose.facing)) * 20.0F,
                    .time = to_float(view.time)};
    const battle::Blow* latest = nullptr;
    for (const battle::Blow& blow : view.blows) {
        if (blow.target == victim && (latest == nullptr || blow.time > latest->time)) latest = &blow;
    }
    const battle::VisibleRegiment* striker = latest != nullptr ? find_visible(view, latest->striker) : nullptr;
    // A viewer is not told the blows between two other armies, but sees who fights whom.
    const battle::VisibleRegiment* struck = find_visible(view, victim);
    if (striker == nullptr && struck != nullptr && struck->opponent) striker = find_visible(view, *struck->opponent);
    if (striker == nullptr) return death;
    death.from = to_metres(striker->pose.position);
    death.strikes_nearest = latest == nullptr || latest->weapon == battle::Weapon::melee;
    if (latest != nullptr && latest->modifiers[battle::Modifier::charge] > 150_percent) death.throws = 1.8F;
    return death;
}

}  // namespace

const battle::VisibleRegiment* find_visible(const battle::View& view, battle::RegimentId regiment) {
    const battle::VisibleRegiment* friendly = view.find_friend(regiment);
    return friendly != nullptr ? friendly : view.find_seen(regiment);
}

bool is_known_gone(const battle::View& view, battle::RegimentId regiment) {
    if (const battle::VisibleRegiment* known = find_visible(view, regiment)) return known->is_destroyed();
    const battle::Sighting* last = view.find_remembered(regiment);
    return last != nullptr && last->destroyed;
}

void Remains::add(const battle::View& view) {
    for (Headcount before : headcounts_) {
        const battle::VisibleRegiment* now = find_visible(view, before.regiment);
        if (is_known_gone(view, before.regiment)) {
            if (before.models <= most_men_slain_at_once) {
                add_corpses(view, before, 0);
            } else if (!before.fleeing) {
                drop_arms(view, before);
            }
        } else if (now != nullptr && now->on_field()) {
            // Men who have run for some seconds since the last view fell and dropped their arms where they broke.
            if (now->steady() || before.fleeing) before.pose = now->pose;
            add_corpses(view, before, now->models);
            if (!now->steady() && !before.fleeing) drop_arms(view, before);
        }
    }
    headcounts_.clear();
    const auto count = [&](const battle::VisibleRegiment& regiment) {
        if (regiment.on_field())
            headcounts_.push_back({regiment.id, regiment.type, regiment.pose, regiment.models, !regiment.steady()});
    };
    std::ranges::for_each(view.own, count);
    std::ranges::for_each(view.allies, count);
    std::ranges::for_each(view.seen, count);
}

void Remains::add_corpses(const battle::View& view, const Headcount& before, int survivors) {
    if (survivors >= before.models) return;
    const battle::UnitType& type = view.rules->units[before.type];
    const DeathBlow death = death_blow_to(view, before.regiment, before.pose);
    std::vector<glm::vec2> places = slot_places(type, before.pose, before.models);
    for (int figure = before.models; figure > survivors; --figure) {
        VisualNoise noise(before.regiment.seat.index, before.regiment.number, figure);
        // The aim wanders along the front, so that the dead do not all lie in one spot.
        const glm::vec2 across = left_of(heading(angle_towards(to_metres(before.pose.position), death.from)));
        const glm::vec2 aim = death.strikes_nearest ? death.from + across * noise.between(-3.5F, 3.5F)
                                                    : to_metres(before.pose.position) + noise.within(4);
        const auto victim =
            std::ranges::min_element(places, {}, [&](glm::vec2 place) { return glm::distance(place, aim); });
        corpses_.push_back({.regiment = before.regiment,
                            .shape = shape_of(type),
                            .stood = passable_towards(*view.field, to_metres(before.pose.position), *victim),
                            .facing = to_radians(before.pose.facing),
                            .fall_direction = angle_towards(death.from, *victim) + noise.between(-1.2F, 1.2F),
                            .thrown = death.throws * noise.between(0.7F, 1.3F) * (type.mounted ? 0.3F : 1) + 0.5F,
                            .time = death.time,
                            .delay = death.delay});
        places.erase(victim);
    }
}

void Remains::drop_arms(const battle::View& view, const Headcount& runaways) {
    const battle::UnitType& type = view.rules->units[runaways.type];
    const UnitShape shape = shape_of(type);
    const DeathBlow cause = death_blow_to(view, runaways.regiment, runaways.pose);
    const glm::vec2 centre = to_metres(runaways.pose.position);
    for (int figure = 0; const glm::vec2 place : slot_places(type, runaways.pose, runaways.models)) {
        VisualNoise noise(runaways.regiment.number, ++figure, arms_.size());
        // One piece for each man is enough to litter the ground.
        arms_.push_back({runaways.regiment.seat, shape, has_shield(shape) && figure % 2 == 0,
                         passable_towards(*view.field, centre, place + noise.within(1.1F)), noise.between(-pi, pi),
                         cause.time, cause.delay});
    }
}

}  // namespace sandtable::app
