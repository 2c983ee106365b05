#include "sim/battle/bots/tactician/world_model.hpp"

#include <algorithm>

namespace sandtable::battle::tactics {
namespace {

Arm arm_of(const UnitType& type) {
    if (type.bows) return Arm::bows;
    if (!type.spells.empty()) return Arm::caster;
    return type.mounted ? Arm::horse : Arm::foot;
}

Piece piece_of(const View& view, const Appearance& regiment, const OwnRegiment* own) {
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

void Situation::tabulate_pressures() {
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

void Situation::survey(const View& view) {
    view_ = &view;
    if (pressures_.empty()) tabulate_pressures();
    friends.clear();
    foes.clear();
    runaways.clear();
    for (const OwnRegiment& regiment : view.own) {
        if (regiment.in_good_order()) friends.push_back(piece_of(view, regiment, &regiment));
    }
    for (const Appearance& enemy : view.seen) {
        if (enemy.in_good_order()) foes.push_back(piece_of(view, enemy, nullptr));
        if (enemy.activity == Activity::fleeing) runaways.push_back(&enemy);
    }
    for (std::vector<Piece>* side : {&friends, &foes}) {
        for (Piece& striker : *side) {
            const auto& id = striker.look->opponent;
            Piece* struck = id ? piece_named(id->seat == view.viewer ? friends : foes, *id) : nullptr;
            if (struck == nullptr) continue;
            striker.opponent = struck;
            struck->strain = std::min(struck->strain + pressure(striker, *struck), Morale{100'000'000});
            if (side == &friends) ++struck->claims;
        }
    }
}

Morale Situation::pressure(const Piece& striker, const Piece& target) const {
    return pressures_[striker.look->type * rules().units.size() + target.look->type] *
           std::min(striker.type->front, striker.look->models);
}

Ratio Situation::odds(const Piece& piece, const Piece& enemy) const {
    // Each side's morale over the pressure on it is how long it lasts.
    const std::int64_t lasts = std::int64_t{piece.nerve.count} * pressure(piece, enemy).count;
    const std::int64_t enemy_lasts = std::int64_t{enemy.nerve.count} * pressure(enemy, piece).count;
    return scaled(100_percent, lasts - enemy_lasts, std::max(lasts + enemy_lasts, std::int64_t{1}));
}

Piece* piece_named(std::vector<Piece>& pieces, RegimentId id) {
    const auto found = std::ranges::find_if(pieces, [&](const Piece& piece) { return piece.look->id == id; });
    return found == pieces.end() ? nullptr : &*found;
}

bool heads_for(const Piece& piece, Point place) {
    const Activity activity = piece.look->activity;
    return (activity == Activity::moving || activity == Activity::charging) &&
           angle_between(piece.look->pose.facing, bearing(piece.place, place)) < turn_of(35);
}

}  // namespace sandtable::battle::tactics
