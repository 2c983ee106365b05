#include "sim/battle/bots/tactician/world_model.hpp"

#include <algorithm>

namespace sandtable::battle::tactics {
namespace {

UnitRole arm_of(const UnitType& type) {
    if (type.bows) return UnitRole::bows;
    if (!type.spells.empty()) return UnitRole::caster;
    return type.mounted ? UnitRole::horse : UnitRole::foot;
}

RegimentInfo piece_of(const View& view, const VisibleRegiment& regiment, const OwnRegiment* own) {
    const UnitType& type = view.type_of(regiment);
    return {.look = &regiment,
            .own = own,
            .type = &type,
            .place = regiment.pose.position,
            .arm = arm_of(type),
            .nerve = std::max(type.morale * regiment.morale, Morale{1}),
            .strain = {}};
}

}  // namespace

void WorldModel::tabulate_pressures() {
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

void WorldModel::survey(const View& view) {
    view_ = &view;
    if (pressures_.empty()) tabulate_pressures();
    friends.clear();
    foes.clear();
    runaways.clear();
    for (const OwnRegiment& regiment : view.own) {
        if (regiment.steady()) friends.push_back(piece_of(view, regiment, &regiment));
    }
    for (const VisibleRegiment& enemy : view.seen) {
        if (enemy.steady()) foes.push_back(piece_of(view, enemy, nullptr));
        if (enemy.activity == Activity::fleeing) runaways.push_back(&enemy);
    }
    for (std::vector<RegimentInfo>* side : {&friends, &foes}) {
        for (RegimentInfo& striker : *side) {
            const auto& id = striker.look->opponent;
            RegimentInfo* struck = id ? piece_named(id->seat == view.viewer ? friends : foes, *id) : nullptr;
            if (struck == nullptr) continue;
            striker.opponent = struck;
            struck->strain = std::min(struck->strain + pressure(striker, *struck), Morale{100'000'000});
            if (side == &friends) ++struck->claims;
        }
    }
}

Morale WorldModel::pressure(const RegimentInfo& striker, const RegimentInfo& target) const {
    return pressures_[striker.look->type * rules().units.size() + target.look->type] *
           std::min(striker.type->front, striker.look->models);
}

Ratio WorldModel::odds(const RegimentInfo& piece, const RegimentInfo& enemy) const {
    // Each side's morale over the pressure on it is how long it lasts.
    const std::int64_t lasts = std::int64_t{piece.nerve.count} * pressure(piece, enemy).count;
    const std::int64_t enemy_lasts = std::int64_t{enemy.nerve.count} * pressure(enemy, piece).count;
    return scaled(100_percent, lasts - enemy_lasts, std::max(lasts + enemy_lasts, std::int64_t{1}));
}

RegimentInfo* piece_named(std::vector<RegimentInfo>& pieces, RegimentId id) {
    const auto found = std::ranges::find_if(pieces, [&](const RegimentInfo& piece) { return piece.look->id == id; });
    return found == pieces.end() ? nullptr : &*found;
}

bool heads_for(const RegimentInfo& piece, Point place) {
    const Activity activity = piece.look->activity;
    return (activity == Activity::moving || activity == Activity::charging) &&
           angle_between(piece.look->pose.facing, bearing(piece.place, place)) < delta_degrees(35);
}

}  // namespace sandtable::battle::tactics
