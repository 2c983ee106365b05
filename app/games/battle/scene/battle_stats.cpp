#include "app/games/battle/scene/battle_stats.hpp"

#include <span>

#include "app/games/battle/scene/battle_chance_model.hpp"

namespace sandtable::app {

void BattleStats::add(const battle::View& view) {
    remains_.add(view);
    sample_strength(view);
    sample_chances(view);
    note_names(view);
}

std::shared_ptr<const MatchStats> BattleStats::with(const std::any& view) const {
    auto next = std::make_shared<BattleStats>(*this);
    next->add(*std::any_cast<const std::shared_ptr<const battle::View>&>(view));
    return next;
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
