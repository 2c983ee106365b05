#include "sim/battle/bots/marshal/commander.hpp"

#include <algorithm>

#include "sim/battle/bots/marshal/assignments.hpp"
#include "sim/battle/bots/marshal/precautions.hpp"

namespace sandtable::battle::marshal {
namespace {

using tactics::Stance;

/// A line that is further than this from its ground marches there in step.
constexpr Length near_its_ground = 15_m;
/// A line that is this near a ford goes on across it.
constexpr Length near_the_ford = 22_m;
constexpr Length across_the_ford = 8_m;

bool is_in_melee(const tactics::WorldModel& world) {
    return std::ranges::any_of(world.foes, [](const tactics::RegimentInfo& foe) { return foe.attackers > 0; });
}

}  // namespace

Commander::Commander(Random random, bool is_careful)
    : random_(random),
      is_careful_(is_careful),
      weights_(tactics::Weights().varied(random_)),
      planner_({random_.between(weights_.least_patience.count, weights_.most_patience.count)}) {}

tactics::Plan Commander::choose_army_plan() {
    tactics::Plan usual = planner_.decide(world_, search_, weights_);
    const Point centre = world_.centre();
    if (plan_.posture == Posture::cross && within(centre, plan_.ground.position, across_the_ford))
        plan_ = {.assignments = std::move(plan_.assignments)};

    if (plan_.posture == Posture::advance) return is_careful_ ? short_of_held_ford(world_, usual) : usual;
    const Pose here{centre, bearing(centre, usual.objective)};
    if (plan_.posture == Posture::attack)
        return world_.foes.empty() ? usual
                                   : tactics::Plan{Stance::fight, here, usual.objective, tactics::purpose::close_in};
    if (is_in_melee(world_))
        return {Stance::fight, here, usual.objective, tactics::purpose::close_in, plan_.posture != Posture::cross};
    if (plan_.posture == Posture::keep_ground) return {Stance::stand, here, usual.objective, {}, true};

    Pose front = plan_.ground;
    if (plan_.posture == Posture::cross && !within(centre, plan_.ford, near_the_ford))
        front.position = plan_.ford + (plan_.ford - plan_.ground.position);
    const bool stands = plan_.posture == Posture::stand && within(centre, front.position, near_its_ground);
    if (stands && !world_.foes.empty() && !within(usual.objective, front.position, near_its_ground)) {
        const Angle to_the_enemy = bearing(front.position, usual.objective);
        if (angle_between(front.facing, to_the_enemy) > delta_degrees(50))
            front.facing = plan_.ground.facing = to_the_enemy;
    }
    return {stands ? Stance::stand : Stance::advance, front, usual.objective, plan_.purpose, true};
}

std::vector<OrderRequest> Commander::decide(const View& view) {
    world_.update(view);
    if (world_.friends.empty()) return {};
    search_.update(world_, random_);
    orders_.begin(view.time);
    choices_.resize(static_cast<std::size_t>(view.own.back().id.number) + 1);
    army_plan_ = choose_army_plan();
    const tactics::BotContext context{world_, army_plan_, weights_, orders_, choices_};

    brace_spears(context);
    carry_out(context, plan_.assignments);
    keep_fighting(context);
    pursue_goals(context);
    if (is_careful_) regroup_rallied(context);
    assign_attacks(context);
    shelter_shooters(context);
    cast_spells(context);
    if (is_careful_) keep_casters_from_arrows(context);
    direct_shooters(context);
    send_scouts(context, search_);
    if (plan_.posture != Posture::keep_ground) form_line(context);
    return orders_.take();
}

}  // namespace sandtable::battle::marshal
