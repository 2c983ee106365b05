#include "app/games/battle/scene/battle_scene.hpp"

#include "app/games/battle/scene/battle_director.hpp"

namespace sandtable::app {
namespace {

/// How far the picture trails the battle, in wall seconds, so that it always has a tick to glide towards.
constexpr float trail_s = 0.2F;

RegimentVisual ghost_of(const battle::Sighting& sighting, const battle::Rulebook& rules) {
    battle::VisibleRegiment look;
    look.id = sighting.id;
    look.type = sighting.type;
    look.pose = sighting.pose;
    look.models = sighting.models;
    RegimentVisual ghost = RegimentVisual::of(look, rules.units[sighting.type]);
    ghost.seen_at = sighting.time;
    return ghost;
}

}  // namespace

BattleScene::BattleScene(std::shared_ptr<const battle::View> view, std::shared_ptr<const TerrainVisual> land,
                         BattleStats past)
    : Scene(std::move(land)), view_(std::move(view)), time_(to_float(view_->time)), chronicle_(std::move(past)) {
    take_roll_call();
}

void BattleScene::advance(const std::any& view, float seconds, float speed) {
    if (auto latest = std::any_cast<std::shared_ptr<const battle::View>>(view); latest != view_) {
        view_ = std::move(latest);
        take_roll_call();
    }
    const float behind = to_float(view_->time) - time_;
    const float step = std::max(speed * 0.9F, behind / trail_s) * seconds;
    moving_ = step < behind;
    time_ = moving_ ? time_ + step : to_float(view_->time);
    const float share = moving_ ? step / behind : 1;
    for (RegimentVisual& troop : troops_) {
        moving_ = troop.catch_up(view_->type_of(troop.look), share, std::max(step, seconds)) || moving_;
    }
}

float BattleScene::home_yaw() const {
    const Viewer seat = viewer();
    return seat ? to_radians(view_->armies[seat->index].zone.facing) : Scene::home_yaw();
}

std::vector<UnitBounds> BattleScene::unit_bounds(const Viewport& viewport) const {
    std::vector<UnitBounds> all;
    all.reserve(troops_.size());
    for (const RegimentVisual& troop : troops_) all.push_back({unit_id(troop.look.id), bounds_of(viewport, troop)});
    return all;
}

std::optional<UnitId> BattleScene::unit_in_sight(std::string_view name) const {
    const auto id = battle::RegimentId::parse(name);
    const RegimentVisual* troop = id ? find(*id) : nullptr;
    return troop != nullptr && !troop->seen_at ? std::optional(unit_id(*id)) : std::nullopt;
}

std::shared_ptr<CameraDirector> BattleScene::make_director() const {
    return std::make_shared<BattleDirector>();
}

const RegimentVisual* BattleScene::find(battle::RegimentId id) const {
    const auto found = std::ranges::find_if(troops_, [&](const RegimentVisual& troop) { return troop.look.id == id; });
    return found == troops_.end() ? nullptr : &*found;
}

void BattleScene::take_roll_call() {
    std::vector<RegimentVisual> present;
    for (const battle::OwnRegiment& regiment : view_->own) {
        if (regiment.on_field()) present.push_back(follow(regiment));
    }
    for (const battle::VisibleRegiment& enemy : view_->seen) {
        if (enemy.on_field()) present.push_back(follow(enemy));
    }
    for (const battle::Sighting& sighting : view_->remembered) {
        if (!sighting.destroyed && !view_->armies[sighting.id.seat.index].broken)
            present.push_back(ghost_of(sighting, *view_->rules));
    }
    troops_ = std::move(present);
    chronicle_.add(*view_);
}

RegimentVisual BattleScene::follow(const battle::VisibleRegiment& look) const {
    const RegimentVisual* known = find(look.id);
    if (known == nullptr || known->seen_at || known->look.type != look.type)
        return RegimentVisual::of(look, view_->type_of(look));
    RegimentVisual troop = *known;
    troop.look = look;
    troop.figures.resize(std::min(troop.figures.size(), static_cast<std::size_t>(look.models)));
    return troop;
}

}  // namespace sandtable::app
