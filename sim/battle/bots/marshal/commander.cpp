#include "sim/battle/bots/marshal/commander.hpp"

#include <algorithm>

#include "sim/battle/bots/marshal/assignments.hpp"
#include "sim/battle/bots/marshal/lone_attacks.hpp"
#include "sim/battle/bots/marshal/precautions.hpp"

namespace sandtable::battle::marshal {
namespace {

using tactics::Stance;

/// A line that is further than this from its ground marches there in step.
constexpr Length near_its_ground = 15_m;
/// A line that is this near a ford goes on across it.
constexpr Length near_the_ford = 22_m;
constexpr Length across_the_ford = 8_m;
/// A standing line turns to an enemy that is further than this off its front.
constexpr AngleDelta widest_approach = delta_degrees(50);

bool is_in_melee(const tactics::WorldModel& world) {
    return std::ranges::any_of(world.foes, [](const tactics::RegimentInfo& foe) { return foe.attackers > 0; });
}

}  // namespace

Commander::Commander(Random random, bool is_careful)
    : tasks_(random, is_careful ? careful_weights() : tactics::Weights()), is_careful_(is_careful) {}

tactics::Plan Commander::choose_army_plan() {
    const tactics::WorldModel& world = tasks_.world();
    tactics::Plan usual = tasks_.choose_plan();
    const Point centre = world.centre();
    if (plan_.posture == Posture::cross && within(centre, plan_.ground.position, across_the_ford))
        plan_ = {.assignments = std::move(plan_.assignments)};

    if (plan_.posture == Posture::advance) return is_careful_ ? short_of_held_ford(world, usual) : usual;
    const Pose here{centre, bearing(centre, usual.objective)};
    if (plan_.posture == Posture::attack)
        return world.foes.empty() ? usual
                                  : tactics::Plan{Stance::fight, here, usual.objective, tactics::wording::close_in};
    if (is_in_melee(world))
        return {Stance::fight, here, usual.objective, tactics::wording::close_in, plan_.posture != Posture::cross};
    if (plan_.posture == Posture::keep_ground) return {Stance::stand, here, usual.objective, {}, true};

    Pose front = plan_.ground;
    if (plan_.posture == Posture::cross && !within(centre, plan_.ford, near_the_ford))
        front.position = plan_.ford + (plan_.ford - plan_.ground.position);
    const bool stands = plan_.posture == Posture::stand && within(centre, front.position, near_its_ground);
    if (stands && !world.foes.empty() && !within(usual.objective, front.position, near_its_ground)) {
        const Angle to_the_enemy = bearing(front.position, usual.objective);
        if (angle_between(front.facing, to_the_enemy) > widest_approach)
            front.facing = plan_.ground.facing = to_the_enemy;
    }
    return {stands ? Stance::stand : Stance::advance, front, usual.objective, plan_.wording, true};
}

std::vector<OrderRequest> Commander::decide(const View& view) {
    if (!tasks_.observe(view)) return {};
    army_plan_ = choose_army_plan();
    return tasks_.run(army_plan_,
                      {.first = [this](const tactics::BotContext& context) { carry_out(context, plan_.assignments); },
                       .veto = is_careful_ ? is_lone_attack : nullptr,
                       .after_attacks = is_careful_ ? regroup : nullptr,
                       .after_spells = is_careful_ ? protect_shooters : nullptr,
                       .forms_line = plan_.posture != Posture::keep_ground});
}

}  // namespace sandtable::battle::marshal
