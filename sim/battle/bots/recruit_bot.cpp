#include "sim/battle/bots/recruit_bot.hpp"

#include <algorithm>

#include "sim/battle/bots/common/basic_orders.hpp"
#include "sim/battle/bots/common/goal_orders.hpp"
#include "sim/battle/bots/tactician/spell_selection.hpp"

namespace sandtable::battle {
namespace recruit {
namespace {

constexpr Ticks reaction_time = 6_s;
constexpr Ticks between_glances = 4_s;
constexpr Ticks least_patience = 120_s;
constexpr Ticks most_patience = 140_s;
constexpr Length shortest_opening = 53_m;
constexpr Length longest_opening = 59_m;
constexpr Length least_spacing = 550_cm;
constexpr Length most_spacing = 650_cm;
constexpr Length from_the_water = 6_m;
/// A waiting regiment attacks an enemy that comes this near to its place.
constexpr Length guard_radius = 21_m;
constexpr Length longest_walk = 30_m;
/// To archers, an enemy in melee seems this much further away.
constexpr Length melee_handicap_to_bows = 20_m;

/// A regiment does not think again while its target is in sight. Cavalry follows a runaway across the whole field.
bool is_set_on_its_target(const View& view, const tactics::RegimentInfo& unit) {
    const auto* attack = unit.order<AttackOrder>();
    const VisibleRegiment* target = attack != nullptr ? view.find_seen(attack->target) : nullptr;
    return target != nullptr && !unit.type->bows && (target->steady() || unit.type->mounted);
}

}  // namespace
}  // namespace recruit

RecruitBot::RecruitBot(Random random)
    : bored_at_{random.between(recruit::least_patience.count, recruit::most_patience.count)},
      opening_march_{random.between(recruit::shortest_opening.count, recruit::longest_opening.count)},
      spacing_{random.between(recruit::least_spacing.count, recruit::most_spacing.count)},
      hunt_(random),
      attention_({recruit::reaction_time, recruit::between_glances, 1}) {}

std::vector<OrderRequest> RecruitBot::decide(const View& view) {
    world_.update(view);
    if (world_.friends.empty()) return {};
    hunt_.update(world_);
    if (is_battle_joined(world_)) bored_at_ = std::min(bored_at_, view.time);
    is_waiting_ = view.time < bored_at_ || (goal_rewards_waiting(world_) && !is_battle_joined(world_));
    if (is_waiting_ && (goal_ != goal_place(world_) || !formation_.has_place_for_all(world_))) form_rank();
    plan_.update(view.time, intent());
    for (const tactics::RegimentInfo& unit : world_.friends) attention_.want(*unit.own, order_for(unit), view.time);
    return attention_.take(view.time);
}

void RecruitBot::form_rank() {
    goal_ = goal_place(world_);
    const Point enemy = enemy_centre(world_);
    // An army that need only survive has no reason to march.
    const Length march = goal_rewards_waiting(world_) ? 0_m : opening_march_;
    formation_.reset(goal_ ? Pose{goal_->centre, bearing(goal_->centre, enemy)}
                           : post_towards(world_, enemy, march, recruit::from_the_water).pose);
    std::vector<const tactics::RegimentInfo*> everyone;
    for (const tactics::RegimentInfo& unit : world_.friends) everyone.push_back(&unit);
    formation_.add_rank(world_, std::move(everyone), 0_m, spacing_);
}

std::string_view RecruitBot::intent() const {
    if (is_waiting_ && goal_) return "Stand everyone on the goal, and hit whatever comes.";
    if (is_waiting_) return "Put everyone in one tight rank, and let them come to us.";
    if (world_.view().seen.empty()) return "They must be somewhere. Everyone go and look.";
    return "Everyone at the nearest enemy, and chase any that run.";
}

std::optional<OrderRequest> RecruitBot::order_for(const tactics::RegimentInfo& unit) {
    if (tactics::is_casting(unit)) return std::nullopt;
    if (auto spell = spell_order(world_, unit, is_waiting_ ? 0_m : recruit::longest_walk)) return spell;
    if (auto errand = goal_order(world_, unit)) return errand;
    if (unit.opponent != nullptr) return std::nullopt;
    return is_waiting_ ? formation_.order_for(world_, unit, recruit::guard_radius, "Get in line") : charge(unit);
}

std::optional<OrderRequest> RecruitBot::charge(const tactics::RegimentInfo& unit) {
    const View& view = world_.view();
    if (recruit::is_set_on_its_target(view, unit)) return std::nullopt;
    const VisibleRegiment* nearest = nullptr;
    Length least;
    for (const VisibleRegiment& enemy : view.seen) {
        if (!can_attack(world_, unit, enemy) || (!enemy.steady() && !world_.foes.empty())) continue;
        Length way = distance(unit.place, enemy.pose.position) + target_handicap(world_, unit, enemy);
        if (unit.type->bows && enemy.opponent) way += recruit::melee_handicap_to_bows;

        if (nearest != nullptr && way >= least) continue;
        nearest = &enemy;
        least = way;
    }
    return nearest != nullptr ? attack_order(*unit.own, nearest->id, "Get them") : hunt_.order_for(world_, unit);
}

}  // namespace sandtable::battle
