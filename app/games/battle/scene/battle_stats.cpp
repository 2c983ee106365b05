#include "app/games/battle/scene/battle_stats.hpp"

#include <span>

#include "app/games/battle/scene/battle_chance_model.hpp"
#include "app/games/battle/scene/regiment_visual.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

/// The corpse lies at the front rank, which takes the blows.
Corpse corpse_of(const battle::View& view, const battle::VisibleRegiment& regiment, int figure) {
    VisualNoise noise(regiment.id.seat.index, regiment.id.number, figure);
    const GroundRect ground = GroundRect::of(view.formation_of(regiment));
    const glm::vec2 offset(noise.between(0.3F, 1.4F), noise.between(-1.1F, 1.1F));
    const UnitShape shape = shape_of(view.type_of(regiment));
    return {ground.at(ground.half_size * offset), noise.between(-pi, pi), regiment.id.seat,
            shape == UnitShape::horse || shape == UnitShape::lance};
}

}  // namespace

void BattleStats::add(const battle::View& view) {
    add_corpses(view);
    sample_strength(view);
    sample_chances(view);
    note_names(view);
}

std::shared_ptr<const MatchStats> BattleStats::with(const std::any& view) const {
    auto next = std::make_shared<BattleStats>(*this);
    next->add(*std::any_cast<const std::shared_ptr<const battle::View>&>(view));
    return next;
}

void BattleStats::add_corpses(const battle::View& view) {
    const std::vector<Headcount> before = std::exchange(headcounts_, {});
    const auto count = [&](const battle::VisibleRegiment& regiment) {
        if (!regiment.on_field()) return;
        headcounts_.push_back({regiment.id, regiment.models});
        const auto known = std::ranges::find(before, regiment.id, &Headcount::regiment);
        if (known == before.end()) return;
        for (int figure = known->models; figure > regiment.models; --figure)
            corpses_.push_back(corpse_of(view, regiment, figure));
    };
    std::ranges::for_each(view.own, count);
    std::ranges::for_each(view.allies, count);
    std::ranges::for_each(view.seen, count);
}

void BattleStats::sample_strength(const battle::View& view) {
    StrengthSample sample{view.time, {}};
    const auto count = [&](const battle::OwnRegiment& regiment) {
        sample.strength[regiment.id.seat.index] +=
            to_float(battle::strength_of(view.type_of(regiment), regiment.health, regiment.activity));
    };
    std::ranges::for_each(view.own, count);
    std::ranges::for_each(view.allies, count);
    const auto second_of = [](const StrengthSample& taken) { return taken.time.count / ticks_per_second; };
    const auto is_unchanged = [&](const StrengthSample& taken) { return taken.strength == sample.strength; };
    if (strength_samples_.size() > 1 && (second_of(strength_samples_.back()) == second_of(sample) ||
                                         std::ranges::all_of(std::span(strength_samples_).last(2), is_unchanged))) {
        strength_samples_.pop_back();
    }
    strength_samples_.push_back(sample);
    greatest_strength_ = std::max(greatest_strength_, std::ranges::max(sample.strength));
}

void BattleStats::sample_chances(const battle::View& view) {
    constexpr Ticks interval = 5_s;
    if (!chance_samples_.empty() && chance_samples_.back().time == view.time) chance_samples_.pop_back();
    if (chance_samples_.empty() || view.outcome ||
        view.time.count / interval.count > chance_samples_.back().time.count / interval.count)
        chance_samples_.push_back({view.time, battle_chances(view)});
}

void BattleStats::note_names(const battle::View& view) {
    for (const battle::VisibleRegiment& enemy : view.seen) {
        if (!enemy.name.empty() && scenario_name(enemy.id).empty()) named_enemies_.push_back({enemy.id, enemy.name});
    }
}

std::string BattleStats::scenario_name(battle::RegimentId enemy) const {
    const auto found = std::ranges::find(named_enemies_, enemy, &NamedRegiment::regiment);
    return found == named_enemies_.end() ? "" : found->name;
}

}  // namespace sandtable::app
