#include "app/scene/scene.hpp"

#include <span>

#include "app/scene/chance.hpp"

namespace sandtable::app {
namespace {

/// How far the picture trails the battle, in wall seconds, so that it always has a tick to glide towards.
constexpr float trail_s = 0.2F;

Troop ghost_of(const battle::Sighting& sighting, const battle::Rulebook& rules) {
    battle::Appearance look;
    look.id = sighting.id;
    look.type = sighting.type;
    look.pose = sighting.pose;
    look.models = sighting.models;
    Troop ghost = Troop::of(look, rules.units[sighting.type]);
    ghost.seen_at = sighting.time;
    return ghost;
}

}  // namespace

Scene::Scene(std::shared_ptr<const battle::View> view, std::shared_ptr<const Land> land)
    : view_(std::move(view)), land_(std::move(land)), time_(to_float(view_->time)) {
    take_roll_call();
}

void Scene::advance(std::shared_ptr<const battle::View> view, float seconds, float speed) {
    if (view != view_) {
        view_ = std::move(view);
        take_roll_call();
    }
    const float behind = to_float(view_->time) - time_;
    const float step = std::max(speed * 0.9F, behind / trail_s) * seconds;
    moving_ = step < behind;
    time_ = moving_ ? time_ + step : to_float(view_->time);
    const float share = moving_ ? step / behind : 1;
    for (Troop& troop : troops_) {
        moving_ = troop.catch_up(view_->type_of(troop.look), share, std::max(step, seconds)) || moving_;
    }
}

const Troop* Scene::find(battle::RegimentId id) const {
    const auto found = std::ranges::find_if(troops_, [&](const Troop& troop) { return troop.look.id == id; });
    return found == troops_.end() ? nullptr : &*found;
}

void Scene::take_roll_call() {
    std::vector<Troop> present;
    for (const battle::OwnRegiment& regiment : view_->own) {
        if (regiment.on_field()) present.push_back(follow(regiment));
    }
    for (const battle::Appearance& enemy : view_->seen) {
        if (enemy.on_field()) present.push_back(follow(enemy));
    }
    for (const battle::Sighting& sighting : view_->remembered) {
        if (!sighting.destroyed && !view_->armies[sighting.id.seat.index].broken)
            present.push_back(ghost_of(sighting, *view_->rules));
    }
    troops_ = std::move(present);
    take_muster();
}

Troop Scene::follow(const battle::Appearance& look) {
    const Troop* known = find(look.id);
    if (known == nullptr || known->seen_at) return Troop::of(look, view_->type_of(look));
    Troop troop = *known;
    troop.look = look;
    // The front rank takes the blows, and those behind step up.
    while (std::cmp_greater(troop.figures.size(), look.models)) {
        Chance chance(look.id.seat.index, look.id.number, troop.figures.size());
        const Footprint ground = Footprint::of(view_->formation_of(look));
        const glm::vec2 spot(chance.between(0.3F, 1.4F), chance.between(-1.1F, 1.1F));
        fallen_.push_back(
            {ground.at(ground.half_size * spot), chance.between(-pi, pi), look.id.seat, troop.is_mounted()});
        troop.figures.pop_back();
    }
    return troop;
}

void Scene::take_muster() {
    Muster muster{view_->time, {}};
    for (const battle::OwnRegiment& regiment : view_->own) {
        muster.strength[regiment.id.seat.index] +=
            to_float(battle::strength_of(view_->type_of(regiment), regiment.health, regiment.activity));
    }
    const auto second_of = [](const Muster& taken) { return taken.time.count / ticks_per_second; };
    const auto is_unchanged = [&](const Muster& taken) { return taken.strength == muster.strength; };
    if (musters_.size() > 1 && (second_of(musters_.back()) == second_of(muster) ||
                                std::ranges::all_of(std::span(musters_).last(2), is_unchanged))) {
        musters_.pop_back();
    }
    musters_.push_back(muster);
}

}  // namespace sandtable::app
