#include "sim/battle/rules/deployment.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "sim/battle/rules/combat/damage.hpp"
#include "sim/battle/rules/movement/neighbours.hpp"
#include "sim/battle/rules/orders/order_queue.hpp"
#include "sim/battle/rules/vision/visibility.hpp"

namespace sandtable::battle {
namespace {

template <class AnyBattle>
auto regiments_of(AnyBattle& battle, Seat seat) {
    const Army& army = battle.armies[seat.index];
    return std::span(battle.regiments).subspan(army.first, static_cast<std::size_t>(army.regiments));
}

/// Puts each undeployed regiment as near to its suggested position as the others allow.
bool find_room_for_the_rest(Battle& battle, Seat seat) {
    const auto formation = [](const Regiment& regiment) {
        return regiment.type->formation(regiment.pose, regiment.models());
    };
    std::vector<Box> taken;
    for (const Regiment& regiment : regiments_of(battle, seat)) {
        if (regiment.deployed && regiment.on_field()) taken.push_back(formation(regiment));
    }
    bool all_fit = true;
    for (Regiment& regiment : regiments_of(battle, seat)) {
        if (regiment.deployed) continue;
        const auto pose = nearest_free_pose({battle.armies[seat.index].zone, battle.field->barriers(), taken},
                                            *regiment.type, regiment.suggested_pose);
        all_fit = all_fit && pose.has_value();
        regiment.pose = regiment.suggested_pose = pose.value_or(regiment.suggested_pose);
        taken.push_back(formation(regiment));
    }
    return all_fit;
}

/// A pose for each regiment of `roster`. The reinforcements form a line of their own, and so leave no gaps.
std::vector<Pose> suggested_poses(const Zone& zone, const Rulebook& rules, const Roster& roster) {
    std::vector<Pose> poses(roster.size());
    for (const bool arrives_later : {false, true}) {
        std::vector<std::size_t> members;
        std::vector<UnitIndex> types;
        for (std::size_t i = 0; i < roster.size(); ++i) {
            if (roster[i].arrives_at.has_value() != arrives_later) continue;
            members.push_back(i);
            types.push_back(roster[i].type);
        }
        const std::vector<Pose> line = battle_line(zone, rules, types);
        for (std::size_t i = 0; i < members.size(); ++i) poses[members[i]] = line[i];
    }
    return poses;
}

/// Gives each sighting to the whole team of the army that made it. The latest counts.
void add_past_sightings(const Battle& battle, const RegimentSpec& spec, Regiment& regiment) {
    for (const PastSighting& past : spec.sightings) {
        if (regiment.team.has(past.by)) continue;
        const Ticks time = battle.time - past.age;
        for (const Seat seat : battle.teams.members_of(past.by)) {
            auto& known = regiment.sightings[seat.index];
            if (known && known->time >= time) continue;
            // The editor may have changed the regiment's type or health since.
            known = Sighting{regiment.id,
                             spec.type,
                             past.pose,
                             std::min(past.models, regiment.type->models),
                             time,
                             past.fleeing,
                             past.destroyed && spec.is_lost()};
        }
    }
}

}  // namespace

Regiment create_regiment(const Battle& battle, RegimentId id, const RegimentSpec& spec, Pose in_line,
                         std::uint64_t seed) {
    Regiment regiment;
    regiment.id = id;
    regiment.type_index = spec.type;
    regiment.type = &battle.rules->units[spec.type];
    regiment.random = Random(seed, id.seat.index << 32U | static_cast<std::uint64_t>(id.number));
    regiment.health = std::max(regiment.type->full_health() * spec.health, Health{1});
    regiment.reset_morale(regiment.type->morale * spec.morale);
    regiment.has_rallied = spec.has_rallied;
    regiment.spell_ready_at = battle.time + spec.spell_ready_in;
    regiment.deployed = regiment.fixed_start = spec.position || spec.is_lost() || spec.arrives_at;
    regiment.pose = {spec.position.value_or(in_line.position), spec.facing.value_or(in_line.facing)};
    regiment.suggested_pose = regiment.pose;
    regiment.order = spec.first_order;
    regiment.queued = spec.queued;
    regiment.seen_by = regiment.team = battle.teams.team_of(id.seat);
    regiment.name = spec.name;
    regiment.arrives_at = spec.arrives_at;
    if (spec.is_unannounced && !spec.arrives_at) regiment.arrives_at = battle.time;
    for (const auto& [spell, time_left] : spec.spells)
        regiment.enchantments.push_back({spell, battle.time + time_left});
    add_past_sightings(battle, spec, regiment);
    if (spec.arrives_at) regiment.condition = FightingStatus::not_arrived;
    regiment.history = std::make_shared<const std::vector<GivenOrder>>();
    if (spec.is_lost()) remove_from_field(regiment, {});
    return regiment;
}

BattleSetup setup_from_map(const Map& map, std::size_t seats, std::shared_ptr<const Rulebook> rules,
                           std::shared_ptr<const Battlefield> field) {
    BattleSetup setup{
        map.rules_or(std::move(rules)), std::move(field), {}, 0, map.teams(), map.goals, map.time_limit, map.briefing};
    for (std::size_t seat = 0; seat < seats; ++seat) {
        ArmySpec army = seat < map.armies.size() ? map.armies[seat] : ArmySpec();
        if (army.regiments.empty()) {
            for (const UnitIndex type : setup.rules->standard_army) army.regiments.push_back({type});
        }
        setup.armies.push_back({std::move(army.regiments), false, std::move(army.name), army.stance});
    }
    return setup;
}

Result<Battle> create_battle(const BattleSetup& setup) {
    Battle battle;
    battle.rules = setup.rules;
    battle.field = setup.field;
    battle.teams = setup.teams;
    for (const Goal& goal : setup.goals) battle.goals.push_back({goal});
    battle.time_limit = setup.time_limit;
    battle.briefing = setup.briefing;
    for (Seat seat; seat.index < setup.armies.size(); ++seat.index) {
        const auto& [roster, auto_advances, name, stance] = setup.armies[seat.index];
        const Zone zone = zone_of(seat, setup.armies.size(), setup.teams);
        const auto size = static_cast<int>(roster.size());
        const auto first = static_cast<RegimentIndex>(battle.regiments.size());
        battle.armies.push_back({zone, first, size, size, false, auto_advances, {}, name, stance});

        const std::vector<Pose> line = suggested_poses(zone, *setup.rules, roster);
        for (std::size_t i = 0; i < roster.size(); ++i) {
            battle.regiments.push_back(
                create_regiment(battle, {seat, static_cast<int>(i) + 1}, roster[i], line[i], setup.seed));
            if (roster[i].arrives_at) battle.reinforcements.push_back(battle.regiments.back().id);
        }
        if (!find_room_for_the_rest(battle, seat)) {
            return refuse(
                error::bad_file,
                fmt::format("The zone of seat {} has too little dry ground for its {} regiments. Give them x and y, "
                            "field fewer, or move the {}.",
                            seat.number(), roster.size(),
                            battle.field->rocks().empty() ? "river" : "rocks or the river"));
        }
    }
    return battle;
}

void deploy(Battle& battle, const Placement& placement) {
    Regiment& regiment = battle[placement.regiment];
    regiment.pose = placement.pose;
    regiment.deployed = true;
    // If the zone is too full, a regiment starts overlapping its friends, and they push apart.
    find_room_for_the_rest(battle, placement.regiment.seat);
}

void deploy_the_rest(Battle& battle, Seat seat) {
    for (Regiment& regiment : regiments_of(battle, seat)) regiment.deployed = true;
}

bool is_deployed(const Battle& battle, Seat seat) {
    return std::ranges::all_of(regiments_of(battle, seat), &Regiment::deployed);
}

void begin(Battle& battle) {
    battle.stage = BattleStage::battle;
    rebuild_neighbours(battle);
    rebuild_visibility(battle);
    for (Regiment& regiment : battle.regiments) {
        regiment.deployed = true;
        if (regiment.on_field()) give_first_orders(battle, regiment);
    }
}

void give_first_orders(Battle& battle, Regiment& regiment) {
    std::vector<Order> queued = std::exchange(regiment.queued, {});
    if (const auto first = std::exchange(regiment.order, std::nullopt)) give_order(battle, regiment.id, *first);
    for (Order& order : queued) {
        order.queue = true;
        give_order(battle, regiment.id, order);
    }
}

}  // namespace sandtable::battle
