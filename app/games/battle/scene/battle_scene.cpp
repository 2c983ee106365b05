#include "app/games/battle/scene/battle_scene.hpp"

#include "app/games/battle/scene/battle_camera_director.hpp"

namespace sandtable::app {
namespace {

/// How far the picture lags the simulation, in wall seconds, so that there is always a tick to interpolate towards.
constexpr float trail_s = 0.2F;

RegimentVisual ghost_of(const battle::Sighting& sighting, const battle::Rulebook& rules) {
    battle::VisibleRegiment state;
    state.id = sighting.id;
    state.type = sighting.type;
    state.pose = sighting.pose;
    state.models = sighting.models;
    RegimentVisual ghost = RegimentVisual::of(state, rules.units[sighting.type]);
    ghost.seen_at = sighting.time;
    return ghost;
}

}  // namespace

BattleScene::BattleScene(std::shared_ptr<const battle::View> view, std::shared_ptr<const TerrainVisual> terrain,
                         BattleStats past)
    : Scene(std::move(terrain)), view_(std::move(view)), time_(to_float(view_->time)), stats_(std::move(past)) {
    sync_regiments();
}

void BattleScene::advance(const std::any& view, float seconds, float speed) {
    if (auto latest = std::any_cast<std::shared_ptr<const battle::View>>(view); latest != view_) {
        view_ = std::move(latest);
        sync_regiments();
    }
    const float behind = to_float(view_->time) - time_;
    const float step = std::max(speed * 0.9F, behind / trail_s) * seconds;
    moving_ = step < behind;
    time_ = moving_ ? time_ + step : to_float(view_->time);
    const float share = moving_ ? step / behind : 1;
    for (RegimentVisual& visual : regiments_) {
        moving_ = visual.catch_up(view_->type_of(visual.state), share, std::max(step, seconds)) || moving_;
    }
}

float BattleScene::home_yaw() const {
    const Viewer seat = viewer();
    if (!seat) return Scene::home_yaw();
    // With three armies two zones lie at an angle, and their players get the nearest side of the table.
    return std::round(to_radians(view_->armies[seat->index].zone.facing) / (pi / 2)) * (pi / 2);
}

std::vector<UnitScreenBox> BattleScene::unit_screen_boxes(const Viewport& viewport) const {
    std::vector<UnitScreenBox> all;
    all.reserve(regiments_.size());
    for (const RegimentVisual& visual : regiments_)
        all.push_back({unit_id(visual.state.id), bounds_of(viewport, visual)});
    return all;
}

std::optional<UnitId> BattleScene::unit_in_sight(std::string_view name) const {
    const auto id = battle::RegimentId::parse(name);
    const RegimentVisual* visual = id ? find(*id) : nullptr;
    return visual != nullptr && !visual->seen_at ? std::optional(unit_id(*id)) : std::nullopt;
}

std::shared_ptr<CameraDirector> BattleScene::make_director() const {
    return std::make_shared<BattleCameraDirector>();
}

const RegimentVisual* BattleScene::find(battle::RegimentId id) const {
    const auto found =
        std::ranges::find_if(regiments_, [&](const RegimentVisual& visual) { return visual.state.id == id; });
    return found == regiments_.end() ? nullptr : &*found;
}

void BattleScene::sync_regiments() {
    std::vector<RegimentVisual> present;
    for (const battle::OwnRegiment& regiment : view_->own) {
        if (regiment.on_field()) present.push_back(follow(regiment));
    }
    for (const battle::OwnRegiment& ally : view_->allies) {
        if (ally.on_field()) present.push_back(follow(ally));
    }
    for (const battle::VisibleRegiment& enemy : view_->seen) {
        if (enemy.on_field()) present.push_back(follow(enemy));
    }
    for (const battle::Sighting& sighting : view_->remembered) {
        if (!sighting.destroyed && !view_->armies[sighting.id.seat.index].broken)
            present.push_back(ghost_of(sighting, *view_->rules));
    }
    regiments_ = std::move(present);
    stats_.add(*view_);
}

RegimentVisual BattleScene::follow(const battle::VisibleRegiment& state) const {
    const RegimentVisual* known = find(state.id);
    if (known == nullptr || known->seen_at || known->state.type != state.type)
        return RegimentVisual::of(state, view_->type_of(state));
    RegimentVisual visual = *known;
    visual.state = state;
    visual.figures.resize(std::min(visual.figures.size(), static_cast<std::size_t>(state.models)));
    return visual;
}

}  // namespace sandtable::app
