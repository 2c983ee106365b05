#include "sim/battle/rules/edit_validation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/rules/movement/free_position.hpp"

namespace sandtable::battle {
namespace {

Result<> check_army(const Battle& battle, Seat seat, std::string_view argument) {
    if (seat.index >= battle.armies.size()) {
        return refuse(error::bad_argument,
                      fmt::format("{} must be from 1 to {} in this match.", argument, battle.armies.size()));
    }
    if (!battle.armies[seat.index].broken) return {};
    return refuse(error::bad_argument, fmt::format("{}'s army is broken, and out of the match. Name another {}.",
                                                   capitalised(seat.colour()), argument));
}

Result<const Regiment*> regiment_on_field(const Battle& battle, RegimentId id) {
    if (id.seat.index >= battle.armies.size() || id.number < 1 || id.number > battle.armies[id.seat.index].regiments)
        return refuse(error::unknown_regiment, fmt::format("There is no regiment {}.", id.text()));
    if (battle[id].on_field()) return &battle[id];
    return refuse(error::bad_argument,
                  fmt::format("{} {}. Name one that is on the field.", id.text(),
                              battle[id].condition == FightingStatus::gone ? "is destroyed" : "has not arrived"));
}

Result<Point> room_for(const Battle& battle, const Box& formation, RegimentId id) {
    if (const auto place = find_free_position(battle, formation, id)) return *place;
    return refuse(error::bad_argument, fmt::format("There is no dry, free ground anywhere near {}. Pick another place.",
                                                   place_text(formation.centre)));
}

/// Victory is not checked until the battle begins, so each army must keep a regiment until then.
Result<> check_can_be_spared(const Battle& battle, const Regiment& regiment) {
    const auto stays = [&](const Regiment& other) {
        return other.on_field() && other.id != regiment.id && other.id.seat == regiment.id.seat;
    };
    if (battle.stage == BattleStage::battle || std::ranges::any_of(battle.regiments, stays)) return {};
    return refuse(error::bad_argument,
                  fmt::format("{} is the last of its army, which needs one to begin the battle. Spawn another first.",
                              regiment.id.text()));
}

Result<Edit> check(const Battle& battle, Spawn spawn) {
    if (const auto known = check_army(battle, spawn.seat, "seat"); !known) return pass_on(known);
    if (spawn.type >= battle.rules->units.size())
        return refuse(error::bad_argument, "This match's rules have no such unit_type.");
    const Army& army = battle.armies[spawn.seat.index];
    if (army.regiments >= max_regiments_per_army) {
        return refuse(error::bad_argument,
                      fmt::format("An army may have {} regiments, lost ones included, and {}'s has. Move or restore "
                                  "one that it has on the field.",
                                  max_regiments_per_army, spawn.seat.colour()));
    }
    const UnitType& type = battle.rules->units[spawn.type];
    const Angle facing = spawn.facing.value_or(army.zone.facing);
    const auto place = room_for(battle, type.formation({spawn.place, facing}, type.models), {});
    if (!place) return pass_on(place);
    return Edit{Spawn{spawn.seat, spawn.type, *place, facing}};
}

Result<Edit> check(const Battle& battle, Relocate move) {
    const auto found = regiment_on_field(battle, move.regiment);
    if (!found) return pass_on(found);
    const Regiment& regiment = **found;
    const Pose wanted{move.place.value_or(regiment.position()), move.facing.value_or(regiment.pose.facing)};
    const auto place = room_for(battle, regiment.type->formation(wanted, regiment.models()), regiment.id);
    if (!place) return pass_on(place);
    return Edit{Relocate{regiment.id, *place, wanted.facing}};
}

Result<Edit> check(const Battle& battle, const Adjust& adjust) {
    const auto found = regiment_on_field(battle, adjust.regiment);
    if (!found) return pass_on(found);
    const Regiment& regiment = **found;
    const auto because = [&](std::string_view cause) {
        return refuse(error::bad_argument, fmt::format("{} {}", regiment.id.text(), cause));
    };
    if (adjust.spell_ready_in && regiment.type->spells.empty())
        return because("knows no spells. Leave spell_cooldown_s out.");
    if (adjust.morale == Ratio{} && battle.stage == BattleStage::deployment)
        return because("cannot flee before the battle has begun. Give a morale of 1 or more.");
    if (adjust.morale > Ratio{} && regiment.fleeing() && !inside(regiment.position(), marching_limit))
        return because("is fleeing too near the edge to rally there. Move it further in first.");
    if (adjust.health == Ratio{}) {
        if (const auto spared = check_can_be_spared(battle, regiment); !spared) return pass_on(spared);
    }
    return Edit{adjust};
}

Result<Edit> check(const Battle& battle, Remove remove) {
    const auto found = regiment_on_field(battle, remove.regiment);
    if (!found) return pass_on(found);
    if (const auto spared = check_can_be_spared(battle, **found); !spared) return pass_on(spared);
    return Edit{remove};
}

std::unexpected<Refusal> is_over() {
    return refuse(error::wrong_phase, "The match is over.");
}

}  // namespace

Result<Edit> check_edit(const Battle& battle, const Edit& edit) {
    if (battle.stage == BattleStage::finished) return is_over();
    return std::visit([&](const auto& change) { return check(battle, change); }, edit.change);
}

Result<> check_ending(const Battle& battle, const EndMatch& ending) {
    if (battle.stage == BattleStage::finished) return is_over();
    return ending.winner ? check_army(battle, *ending.winner, "winner_seat") : Result<>();
}

}  // namespace sandtable::battle
