#include "sim/battle/bots/tactician/world_model.hpp"

#include <algorithm>

namespace sandtable::battle::tactics {
namespace {

UnitRole role_of(const UnitType& type) {
    if (type.bows) return UnitRole::bows;
    if (!type.spells.empty()) return UnitRole::caster;
    return type.mounted ? UnitRole::horse : UnitRole::foot;
}

RegimentInfo info_of(const View& view, const VisibleRegiment& regiment, const OwnRegiment* own) {
    const UnitType& type = view.type_of(regiment);
    return {.regiment = &regiment,
            .own = own,
            .type = &type,
            .place = regiment.pose.position,
            .role = role_of(type),
            .morale_left = std::max(type.morale * regiment.morale, Morale{1}),
            .morale_loss_rate = {}};
}

}  // namespace

void WorldModel::compute_pressures() {
    const MeleeRules& melee = rules().melee;
    for (const UnitType& striker : rules().units) {
        for (const UnitType& target : rules().units) {
            Health harm = striker.damage * share(1_s, melee.blow_interval) * melee.chance_to_hit(striker, target) *
                          melee.past_armour(striker, target);
            if (striker.spears && target.mounted) harm = harm * melee.spears_against_mounted;
            pressures_.push_back(std::clamp(rules().morale.loss_for(harm, target), Morale{1}, Morale{1'000'000}));
        }
    }
}

void WorldModel::update(const View& view) {
    view_ = &view;
    if (pressures_.empty()) compute_pressures();
    friends.clear();
    allies.clear();
    foes.clear();
    fleeing_foes.clear();
    for (const OwnRegiment& regiment : view.own) {
        if (regiment.steady()) friends.push_back(info_of(view, regiment, &regiment));
    }
    for (const OwnRegiment& regiment : view.allies) {
        if (regiment.steady()) allies.push_back(info_of(view, regiment, &regiment));
    }
    for (const VisibleRegiment& enemy : view.seen) {
        if (enemy.steady()) foes.push_back(info_of(view, enemy, nullptr));
        if (enemy.activity == Activity::fleeing) fleeing_foes.push_back(&enemy);
    }
    for (std::vector<RegimentInfo>* side : {&friends, &allies, &foes}) {
        for (RegimentInfo& striker : *side) {
            const auto& id = striker.regiment->opponent;
            RegimentInfo* struck = id ? find(*id) : nullptr;
            if (struck == nullptr) continue;
            striker.opponent = struck;
            struck->morale_loss_rate =
                std::min(struck->morale_loss_rate + pressure(striker, *struck), Morale{100'000'000});
            if (side != &foes) ++struck->attackers;
        }
    }
}

Point WorldModel::centre() const {
    const auto foot = middle_of(friends, [](const RegimentInfo& unit) { return unit.role == UnitRole::foot; });
    return foot ? *foot : middle_of(friends, [](const RegimentInfo&) { return true; }).value_or(Point{});
}

RegimentInfo* WorldModel::find(RegimentId id) {
    if (!view_->teams.same_team(id.seat, seat())) return find_regiment(foes, id);
    RegimentInfo* own = find_regiment(friends, id);
    return own != nullptr ? own : find_regiment(allies, id);
}

Morale WorldModel::pressure(const RegimentInfo& striker, const RegimentInfo& target) const {
    return pressures_[striker.regiment->type * rules().units.size() + target.regiment->type] *
           std::min(striker.type->front, striker.regiment->models);
}

Ratio WorldModel::odds(const RegimentInfo& unit, const RegimentInfo& enemy) const {
    // A regiment lasts for its morale divided by the pressure on it.
    const std::int64_t lasts = std::int64_t{unit.morale_left.count} * pressure(unit, enemy).count;
    const std::int64_t enemy_lasts = std::int64_t{enemy.morale_left.count} * pressure(enemy, unit).count;
    return scaled(100_percent, lasts - enemy_lasts, std::max(lasts + enemy_lasts, std::int64_t{1}));
}

RegimentInfo* find_regiment(std::vector<RegimentInfo>& units, RegimentId id) {
    const auto found = std::ranges::find_if(units, [&](const RegimentInfo& unit) { return unit.regiment->id == id; });
    return found == units.end() ? nullptr : &*found;
}

bool heads_for(const RegimentInfo& unit, Point place) {
    const Activity activity = unit.regiment->activity;
    return (activity == Activity::moving || activity == Activity::charging) &&
           angle_between(unit.regiment->pose.facing, bearing(unit.place, place)) < delta_degrees(35);
}

}  // namespace sandtable::battle::tactics
