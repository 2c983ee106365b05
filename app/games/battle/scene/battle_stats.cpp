#include "app/games/battle/scene/battle_stats.hpp"

#include <span>

#include "app/games/battle/scene/regiment_visual.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

/// The front rank takes the blows, and those behind step up.
Fallen fallen_from(const battle::View& view, const battle::VisibleRegiment& regiment, int figure) {
    VisualNoise chance(regiment.id.seat.index, regiment.id.number, figure);
    const Footprint ground = Footprint::of(view.formation_of(regiment));
    const glm::vec2 spot(chance.between(0.3F, 1.4F), chance.between(-1.1F, 1.1F));
    const UnitShape arm = shape_of(view.type_of(regiment));
    return {ground.at(ground.half_size * spot), chance.between(-pi, pi), regiment.id.seat,
            arm == UnitShape::horse || arm == UnitShape::lance};
}

}  // namespace

void BattleStats::add(const battle::View& view) {
    count_the_fallen(view);
    take_muster(view);
}

std::shared_ptr<const MatchStats> BattleStats::with(const std::any& view) const {
    auto next = std::make_shared<BattleStats>(*this);
    next->add(*std::any_cast<const std::shared_ptr<const battle::View>&>(view));
    return next;
}

void BattleStats::count_the_fallen(const battle::View& view) {
    const std::vector<Headcount> before = std::exchange(standing_, {});
    const auto count = [&](const battle::VisibleRegiment& regiment) {
        if (!regiment.on_field()) return;
        standing_.push_back({regiment.id, regiment.models});
        const auto known = std::ranges::find(before, regiment.id, &Headcount::regiment);
        if (known == before.end()) return;
        for (int figure = known->models; figure > regiment.models; --figure)
            fallen_.push_back(fallen_from(view, regiment, figure));
    };
    std::ranges::for_each(view.own, count);
    std::ranges::for_each(view.seen, count);
}

void BattleStats::take_muster(const battle::View& view) {
    StrengthSample muster{view.time, {}};
    for (const battle::OwnRegiment& regiment : view.own) {
        muster.strength[regiment.id.seat.index] +=
            to_float(battle::strength_of(view.type_of(regiment), regiment.health, regiment.activity));
    }
    const auto second_of = [](const StrengthSample& taken) { return taken.time.count / ticks_per_second; };
    const auto is_unchanged = [&](const StrengthSample& taken) { return taken.strength == muster.strength; };
    if (musters_.size() > 1 && (second_of(musters_.back()) == second_of(muster) ||
                                std::ranges::all_of(std::span(musters_).last(2), is_unchanged))) {
        musters_.pop_back();
    }
    musters_.push_back(muster);
    greatest_strength_ = std::max(greatest_strength_, std::ranges::max(muster.strength));
}

}  // namespace sandtable::app
