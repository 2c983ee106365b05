#include "app/games/battle/scene/battle_scene.hpp"

#include "app/games/battle/scene/battle_camera_director.hpp"
#include "app/games/battle/scene/duels.hpp"

namespace sandtable::app {
namespace {

/// How long the dust of a charge takes to settle.
constexpr float impact_lifetime_s = 3;

RegimentVisual ghost_of(const battle::Sighting& sighting, const battle::View& view) {
    battle::VisibleRegiment state;
    state.id = sighting.id;
    state.type = sighting.type;
    state.pose = sighting.pose;
    state.models = sighting.models;
    RegimentVisual ghost = RegimentVisual::of(state, view);
    ghost.seen_at = sighting.time;
    return ghost;
}

/// Estimates a regiment's bars before a hostile spell, for a scene that begins with the spell in the air.
void undo_spell(battle::VisibleRegiment& state, const battle::Spell& spell, const battle::View& view) {
    const battle::UnitType& type = view.type_of(state);
    const battle::Morale lost = view.rules->morale.loss_for(-spell.health, type) - spell.morale;
    state.health = std::min(state.health + share(-spell.health, type.full_health()), 100_percent);
    if (state.steady()) state.morale = std::min(state.morale + share(lost, type.morale), 100_percent);
}

}  // namespace

BattleScene::BattleScene(std::shared_ptr<const battle::View> view, std::shared_ptr<const TerrainVisual> terrain,
                         BattleStats past)
    : Scene(std::move(terrain)), view_(std::move(view)), clock_(to_float(view_->time)), stats_(std::move(past)) {
    sync_regiments(read_view());
    for (RegimentVisual& visual : regiments_) visual.settle(*view_);
}

void BattleScene::advance(const std::any& view, float seconds, float speed) {
    auto latest = std::any_cast<std::shared_ptr<const battle::View>>(view);
    if (latest->outcome && !view_->outcome) clock_.begin_aftermath();
    const bool is_new = std::exchange(view_, latest) != latest;
    const SceneClock::Step step = clock_.advance(to_float(view_->time), seconds, speed, has_ambient_motion());
    missiles_.advance(clock_, regiments_);
    if (is_new || withholding_) sync_regiments(is_new ? read_view() : 0);

    moving_ = clock_.is_running();
    for (RegimentVisual& visual : regiments_)
        moving_ = visual.catch_up(*view_, step.share, std::max(step.seconds, seconds)) || moving_;
    casualties_.advance(*view_, clock_);
    std::erase_if(impacts_, [&](const ChargeImpact& impact) { return clock_.age_of(impact.time) > impact_lifetime_s; });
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

std::size_t BattleScene::read_view() {
    stats_.add(*view_);
    casualties_.add_new(stats_.remains());
    return missiles_.add_new(*view_, clock_);
}

void BattleScene::sync_regiments(std::size_t new_missiles) {
    withholding_ = false;
    std::vector<battle::RegimentId> were_charging;
    for (const RegimentVisual& visual : regiments_) {
        if (visual.state.activity == battle::Activity::charging) were_charging.push_back(visual.state.id);
    }
    std::vector<RegimentVisual> present;
    const auto add = [&](const battle::VisibleRegiment& regiment) {
        if (regiment.on_field()) present.push_back(follow(regiment));
    };
    std::ranges::for_each(view_->own, add);
    std::ranges::for_each(view_->allies, add);
    std::ranges::for_each(view_->seen, add);
    for (const RegimentVisual& visual : regiments_) {
        if (!visual.seen_at && is_known_gone(*view_, visual.state.id)) follow_departed(visual, present);
    }
    for (const battle::Sighting& sighting : view_->remembered) {
        if (!sighting.destroyed && !view_->armies[sighting.id.seat.index].broken)
            present.push_back(ghost_of(sighting, *view_));
    }
    regiments_ = std::move(present);
    casualties_.lay_others(*view_, clock_);
    withholding_ = withholding_ || casualties_.has_doomed();
    pair_off(regiments_, *view_);
    start_staggers(were_charging, new_missiles);
}

RegimentVisual BattleScene::follow(battle::VisibleRegiment state) {
    const Missile* missile = missiles_.about_to_strike(state.id, *view_);
    withholding_ = withholding_ || missile != nullptr;
    const RegimentVisual* known = find(state.id);
    if (known == nullptr || known->seen_at || known->state.type != state.type) {
        state.models += casualties_.doomed_in(state.id, clock_);
        const auto spell = missile != nullptr ? missile->effect.spell : std::nullopt;
        if (spell && view_->rules->spells[*spell].hostile) undo_spell(state, view_->rules->spells[*spell], *view_);
        return RegimentVisual::of(state, *view_);
    }

    RegimentVisual visual = *known;
    casualties_.fell(visual, *view_, clock_);
    state.models += casualties_.doomed_in(state.id, clock_);
    if (missile != nullptr) {
        const battle::VisibleRegiment& before = known->state;
        state.models = std::min(state.models, before.models);
        state.health = before.health;
        state.morale = before.morale;
        state.enchantments = before.enchantments;
        if (!state.steady()) {
            state.activity = before.activity;
            state.pose = before.pose;
        }
    }
    visual.set_state(state);
    return visual;
}

void BattleScene::follow_departed(RegimentVisual visual, std::vector<RegimentVisual>& present) {
    casualties_.fell(visual, *view_, clock_);
    if (visual.figures.empty()) return;
    if (missiles_.about_to_strike(visual.state.id, *view_) == nullptr &&
        casualties_.doomed_in(visual.state.id, clock_) == 0) {
        casualties_.add_runaways(std::move(visual), clock_);
        return;
    }
    withholding_ = true;
    visual.state.models = static_cast<int>(visual.figures.size());
    present.push_back(std::move(visual));
}

void BattleScene::start_staggers(std::span<const battle::RegimentId> were_charging, std::size_t new_missiles) {
    const auto in_sight = [&](std::optional<battle::RegimentId> id) {
        const auto found = std::ranges::find_if(regiments_, [&](const RegimentVisual& visual) {
            return visual.state.id == id && !visual.seen_at && !visual.figures.empty();
        });
        return found == regiments_.end() ? nullptr : &*found;
    };
    for (const battle::RegimentId id : were_charging) {
        RegimentVisual* charger = in_sight(id);
        RegimentVisual* struck = charger != nullptr ? in_sight(charger->state.opponent) : nullptr;
        if (struck != nullptr && charger->state.activity == battle::Activity::fighting)
            impacts_.push_back(strike_with_charge(*charger, *struck, *view_));
    }
    for (const Missile& missile : std::span(missiles_.all()).last(new_missiles)) {
        if (RegimentVisual* target = in_sight(missile.target)) strike_with_missile(*target, missile.effect, *view_);
    }
}

}  // namespace sandtable::app
