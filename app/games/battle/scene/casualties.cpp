#include "app/games/battle/scene/casualties.hpp"

#include <algorithm>
#include <span>

#include <glm/geometric.hpp>

#include "app/games/battle/scene/figure_places.hpp"

namespace sandtable::app {
namespace {

bool is_due(const FallenSoldier& corpse, const SceneClock& clock) {
    return clock.age_of(corpse.time) >= corpse.delay;
}

}  // namespace

void Casualties::add_new(const Remains& remains) {
    const auto fresh = std::span(remains.corpses()).subspan(doomed_.size() + corpses_.size());
    doomed_.insert(doomed_.end(), fresh.begin(), fresh.end());
}

void Casualties::fell(RegimentVisual& visual, const battle::View& view, const SceneClock& clock) {
    std::erase_if(doomed_, [&](FallenSoldier corpse) {
        if (corpse.regiment != visual.state.id || !is_due(corpse, clock) || visual.figures.empty()) return false;
        const Figure figure = visual.remove_figure_near(corpse.stood, view.type_of(visual.state));
        const StaggerPose stagger = stagger_pose(figure.stagger, clock.age_of(figure.stagger.time));
        corpse.stood = passable_towards(*view.field, corpse.stood, figure.position + stagger.offset);
        corpse.facing = figure.facing;
        lay(corpse, view);
        return true;
    });
}

void Casualties::lay_others(const battle::View& view, const SceneClock& clock) {
    std::erase_if(doomed_, [&](const FallenSoldier& corpse) {
        if (!is_due(corpse, clock)) return false;
        lay(corpse, view);
        return true;
    });
}

void Casualties::lay(FallenSoldier corpse, const battle::View& view) {
    const glm::vec2 lands = corpse.stood + heading(corpse.fall_direction) * corpse.thrown;
    corpse.thrown = glm::distance(corpse.stood, passable_towards(*view.field, corpse.stood, lands));
    corpses_.push_back(corpse);
}

void Casualties::add_runaways(RegimentVisual visual, const SceneClock& clock) {
    battle::VisibleRegiment state = visual.state;
    // A regiment that routs out of a fight has not yet turned to run.
    if (state.steady()) state.pose.facing = state.pose.facing + quarter_turn + quarter_turn;
    state.activity = battle::Activity::fleeing;
    state.models = static_cast<int>(visual.figures.size());
    state.enchantments.clear();
    visual.set_state(state);
    for (Figure& figure : visual.figures) figure.duel.reset();
    runaways_.push_back({std::move(visual), clock.time()});
}

void Casualties::advance(const battle::View& view, const SceneClock& clock) {
    for (Runaways& runaways : runaways_) {
        const float before = std::exchange(runaways.age, clock.age_of(runaways.time));
        const float seconds = std::clamp(runaways.age - before, 0.0F, Runaways::lifetime_s);
        Pose& pose = runaways.visual.state.pose;
        const glm::vec2 from = to_metres(pose.position);
        const float speed = runaways.visual.is_mounted() ? 5 : 3;
        pose.position =
            to_point(passable_towards(*view.field, from, from + heading(to_radians(pose.facing)) * speed * seconds));
        runaways.visual.catch_up(view, 1, seconds);
    }
    std::erase_if(runaways_, [](const Runaways& runaways) { return runaways.age > Runaways::lifetime_s; });
}

int Casualties::doomed_in(battle::RegimentId regiment, const SceneClock& clock) const {
    return static_cast<int>(std::ranges::count_if(
        doomed_, [&](const FallenSoldier& corpse) { return corpse.regiment == regiment && !is_due(corpse, clock); }));
}

}  // namespace sandtable::app
