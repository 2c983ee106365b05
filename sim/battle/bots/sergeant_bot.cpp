#include "sim/battle/bots/sergeant_bot.hpp"

#include <algorithm>

#include "sim/battle/bots/common/basic_orders.hpp"
#include "sim/battle/bots/common/goal_orders.hpp"
#include "sim/battle/bots/tactician/spell_selection.hpp"
#include "sim/battle/model/facing_arc.hpp"

namespace sandtable::battle {
namespace sergeant {
namespace {

using tactics::RegimentInfo;
using tactics::UnitRole;
using tactics::WorldModel;

constexpr Ticks reaction_time = 4_s;
constexpr Ticks between_glances = 3_s;
constexpr Ticks least_patience = 100_s;
constexpr Ticks most_patience = 130_s;
constexpr Length shortest_stage = 30_m;
constexpr Length longest_stage = 36_m;
constexpr Length least_spacing = 12_m;
constexpr Length most_spacing = 14_m;
constexpr Length between_the_wings = 78_m;
constexpr Length cavalry_behind = 12_m;
constexpr Length second_rank_behind = 10_m;
constexpr Length from_the_water = 6_m;
/// The next stage begins when the infantry is this near to the end of the last, or is this late.
constexpr Length nearly_there = 8_m;
constexpr Ticks longest_stage_time = 35_s;
/// A regiment in rank attacks an enemy that comes this near to its place. Shooters keep to theirs.
constexpr Length guard_radius = 8_m;
constexpr Length shooters_guard_radius = 5_m;
/// A marching army attacks an enemy on foot that is this near.
constexpr Length attack_distance = 15_m;
constexpr Length bracing_distance = 35_m;
constexpr Length longest_walk = 12_m;

// A target seems nearer or further by these amounts.
constexpr Length present_target_appeal = 8_m;
constexpr Length shooters_appeal_to_horse = 12_m;

constexpr Length taken_handicap = 10_m;
constexpr Length across_handicap = 30_m;
constexpr Length crowded_handicap = 30_m;
constexpr Length screened_handicap = 25_m;
constexpr Length melee_handicap_to_bows = 20_m;

/// It watches only the ground in front of its spears.
std::optional<OrderRequest> brace(const WorldModel& world, const RegimentInfo& unit) {
    if (!unit.type->spears) return std::nullopt;
    const bool sees_horse_coming = std::ranges::any_of(world.foes, [&](const RegimentInfo& foe) {
        return foe.type->mounted && foe.is_free() && within(foe.place, unit.place, bracing_distance) &&
               heads_for(foe, unit.place) && arc_struck(unit.regiment->pose, foe.place) == Arc::front;
    });
    if (!sees_horse_coming) return std::nullopt;
    return OrderRequest{.regiment = unit.own->id.text(), .kind = OrderKind::hold, .reason = "Brace for horse"};
}

/// How many of the team are fighting the enemy, or will get to it before this regiment does.
int claims_on(const WorldModel& world, const RegimentInfo& unit, const RegimentInfo& foe) {
    return foe.attackers + static_cast<int>(std::ranges::count_if(world.friends, [&](const RegimentInfo& other) {
               return other.is_free() && other.is_attacking(foe) &&
                      distance_squared(other.place, foe.place) < distance_squared(unit.place, foe.place);
           }));
}

Length cost_of_target(const WorldModel& world, const RegimentInfo& unit, const RegimentInfo& foe) {
    Length cost = distance(unit.place, foe.place) + target_handicap(world, unit, *foe.regiment);
    if (unit.is_attacking(foe)) cost -= present_target_appeal;
    if (unit.role == UnitRole::bows) return foe.opponent != nullptr ? cost + melee_handicap_to_bows : cost;
    const int claims = claims_on(world, unit, foe);
    cost += crowded_handicap * std::max(claims - 1, 0) +
            screened_handicap * enemies_in_the_way(world, unit.place, foe.place);
    if (world.field().barriers().lie_across({unit.place, foe.place})) cost += across_handicap;
    if (unit.role != UnitRole::horse) return claims > 0 ? cost + taken_handicap : cost;
    return foe.fights_by_hand() ? cost : cost - shooters_appeal_to_horse;
}

const RegimentInfo* target_for(const WorldModel& world, const RegimentInfo& unit) {
    const RegimentInfo* best = nullptr;
    Length least;
    for (const RegimentInfo& foe : world.foes) {
        const Length cost = cost_of_target(world, unit, foe);
        if ((best != nullptr && cost >= least) || !can_attack(world, unit, *foe.regiment)) continue;
        best = &foe;
        least = cost;
    }
    return best;
}

}  // namespace
}  // namespace sergeant

SergeantBot::SergeantBot(Random random)
    : patience_{random.between(sergeant::least_patience.count, sergeant::most_patience.count)},
      stage_length_{random.between(sergeant::shortest_stage.count, sergeant::longest_stage.count)},
      spacing_{random.between(sergeant::least_spacing.count, sergeant::most_spacing.count)},
      hunt_(random),
      attention_({sergeant::reaction_time, sergeant::between_glances, 2}) {}

std::vector<OrderRequest> SergeantBot::decide(const View& view) {
    world_.update(view);
    if (world_.friends.empty()) return {};
    hunt_.update(world_);
    choose_drill();
    plan_.update(view.time, intent());
    for (const tactics::RegimentInfo& unit : world_.friends) attention_.want(*unit.own, order_for(unit), view.time);
    return attention_.take(view.time);
}

void SergeantBot::choose_drill() {
    const Point centre = army_centre(world_);
    const Point enemy = enemy_centre(world_);
    const bool waits_for_a_goal = goal_rewards_waiting(world_);
    const bool has_arrived =
        drill_ == Drill::march && !waits_for_a_goal && within(centre, enemy, sergeant::attack_distance);
    const bool has_broken_ranks = drill_ == Drill::attack || drill_ == Drill::search;
    const bool enemy_holds_the_goal = !waits_for_a_goal && goal_place(world_);
    if (is_battle_joined(world_) || has_arrived || enemy_holds_the_goal || (has_broken_ranks && !waits_for_a_goal)) {
        drill_ = world_.foes.empty() ? Drill::search : Drill::attack;
        return;
    }
    if (waits_for_a_goal) {
        const auto goal = goal_place(world_);
        const bool is_formed = drill_ == Drill::stand && (!goal || goal->centre == formation_.post().position);
        const Point post = goal ? goal->centre : centre;
        if (!is_formed || !formation_.has_place_for_all(world_)) form_ranks({post, bearing(post, enemy)});
        drill_ = Drill::stand;
        return;
    }
    if (drill_ == Drill::stand) patience_ -= 1_s;
    const bool is_stage_over = drill_ == Drill::stand
                                   ? patience_ <= 0_s
                                   : within(centre, formation_.post().position, sergeant::nearly_there) ||
                                         world_.view().time - formed_at_ > sergeant::longest_stage_time;
    if (!is_stage_over && formation_.has_place_for_all(world_)) return;
    const Post post = post_towards(world_, enemy, stage_length_,
                                   patience_ > 0_s ? std::optional(sergeant::from_the_water) : std::nullopt);
    drill_ = post.is_covered ? Drill::stand : Drill::march;
    form_ranks(post.pose);
}

void SergeantBot::form_ranks(Pose post) {
    std::vector<const tactics::RegimentInfo*> infantry;
    std::vector<const tactics::RegimentInfo*> cavalry;
    std::vector<const tactics::RegimentInfo*> shooters;
    for (const tactics::RegimentInfo& unit : world_.friends)
        (!unit.fights_by_hand() ? shooters : unit.type->mounted ? cavalry : infantry).push_back(&unit);
    // The drill book puts a pair of cavalry regiments on the wings, and has no better place than the rear for more.
    const Length between_horse = cavalry.size() == 2 && !infantry.empty() ? sergeant::between_the_wings : spacing_;
    formation_.reset(post);
    formation_.add_rank(world_, cavalry, infantry.empty() ? 0_m : sergeant::cavalry_behind, between_horse);
    formation_.add_rank(world_, shooters, infantry.empty() && cavalry.empty() ? 0_m : sergeant::second_rank_behind,
                        spacing_);
    formation_.add_rank(world_, infantry, 0_m, spacing_);
    formed_at_ = world_.view().time;
}

std::string_view SergeantBot::intent() const {
    if (drill_ == Drill::march) return "Advance in two ranks, with the infantry in front.";
    if (drill_ == Drill::attack)
        return "The infantry takes the enemy in front of it. The horse rides down their shooters.";
    if (drill_ == Drill::search) return "Break ranks, and search the field for what is left of them.";
    if (goal_place(world_)) return "Form two ranks on the goal, and hold it.";
    if (goal_rewards_waiting(world_)) return "Form two ranks, and stand fast until the time is up.";
    return "Stand fast on firm ground, and let them wade to us.";
}

std::optional<OrderRequest> SergeantBot::order_for(const tactics::RegimentInfo& unit) {
    if (tactics::is_casting(unit)) return std::nullopt;
    if (auto spell = spell_order(world_, unit, drill_ == Drill::attack ? sergeant::longest_walk : 0_m)) return spell;
    if (auto errand = goal_order(world_, unit)) return errand;
    if (unit.opponent != nullptr) return std::nullopt;
    if (auto hold = sergeant::brace(world_, unit)) return hold;
    return drill_ == Drill::march || drill_ == Drill::stand ? keep_rank(unit) : attack(unit);
}

std::optional<OrderRequest> SergeantBot::keep_rank(const tactics::RegimentInfo& unit) const {
    auto order = formation_.order_for(world_, unit,
                                      unit.fights_by_hand() ? sergeant::guard_radius : sergeant::shooters_guard_radius,
                                      drill_ == Drill::march ? "Keep in step" : "Stand fast");
    const auto speed_of = [](const tactics::RegimentInfo& each) { return each.type->speed; };
    if (order && unit.type->mounted)
        order->max_speed = speed_of(*std::ranges::min_element(world_.friends, {}, speed_of)) * 130_percent;
    return order;
}

std::optional<OrderRequest> SergeantBot::attack(const tactics::RegimentInfo& unit) {
    const tactics::RegimentInfo* foe = sergeant::target_for(world_, unit);
    if (foe == nullptr) return hunt_.order_for(world_, unit);
    const bool is_raid = unit.role == tactics::UnitRole::horse && !foe->fights_by_hand();
    OrderRequest order =
        attack_order(*unit.own, foe->regiment->id, is_raid ? "Ride down the shooters" : "Take the enemy in front");
    order.pursue = false;
    return order;
}

}  // namespace sandtable::battle
