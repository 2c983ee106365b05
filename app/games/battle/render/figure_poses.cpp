#include "app/games/battle/render/figure_poses.hpp"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

#include "app/games/battle/scene/duels.hpp"

namespace sandtable::app {
namespace {

using battle::Activity;

/// How much of a run a regiment's gait is: 0 at rest and 1 at full tilt.
float gait_of(Activity activity) {
    return activity == Activity::charging || activity == Activity::fleeing ? 1
           : activity == Activity::moving                                  ? 0.5F
                                                                           : 0;
}

float effort_of(const RegimentVisual& visual, const Figure& figure, const PoseInputs& inputs) {
    const float gait = glm::mix(gait_of(visual.last_activity), gait_of(visual.state.activity), visual.blend);
    return std::max({gait * (1 - inputs.stillness), figure.hurry * 0.5F, inputs.stagger.running});
}

/// Rises from 0 at `from` to 1 at `peak`, and falls to 0 at `to`.
float pulse(float at, float from, float peak, float to) {
    return glm::smoothstep(from, peak, at) * (1 - glm::smoothstep(peak, to, at));
}

SoldierPose guard_pose(UnitShape shape) {
    const glm::vec3 weapon = has_pole(shape) ? glm::vec3(-0.25F, 0.35F, 1.3F) : glm::vec3(0.05F, 0.2F, 0.2F);
    return {.lean = 0.1F, .step = {0, -0.05F}, .legs = {-0.35F, 0.3F}, .right = weapon, .left = {0.15F, 0.15F, 0}};
}

/// He winds up, strikes, recovers, and then takes his opponent's blow on his shield.
SoldierPose duel_pose(UnitShape shape, const Duel& duel, const PoseInputs& inputs) {
    SoldierPose guard = guard_pose(shape);
    const float cycles = duel_cycles(duel, inputs.time);
    if (!duel.strikes) {
        const float urge = std::sin(cycles * 2 * pi);
        guard.step.x = 0.1F * urge;
        guard.right = {0, 0.25F + 0.2F * urge, has_pole(shape) ? 0.55F : 0.15F * urge};
        return guard;
    }
    const bool thrusts = has_pole(shape);
    const SoldierPose wound_up{.lean = -0.18F,
                               .twist = -0.5F,
                               .step = {-0.12F, 0},
                               .legs = {-0.3F, 0.2F},
                               .right = thrusts ? glm::vec3(-0.75F, 0.5F, 1.6F) : glm::vec3(-0.25F, 0.85F, -1.2F),
                               .left = {0.2F, 0.2F, 0}};
    const SoldierPose struck{.lean = 0.38F,
                             .twist = 0.45F,
                             .step = {0.4F, -0.12F},
                             .legs = {0.6F, -0.55F},
                             .right = thrusts ? glm::vec3(0.15F, 0.45F, 1.25F) : glm::vec3(0.45F, 0.35F, 1),
                             .left = {-0.15F, -0.05F, 0.1F}};
    const SoldierPose parrying{.lean = -0.28F,
                               .twist = -0.25F,
                               .step = {-0.28F, -0.1F},
                               .legs = {-0.55F, 0.45F},
                               .right = has_shield(shape) ? guard.right : glm::vec3(0.2F, 0.6F, 0.1F),
                               .left = {0.25F, 0.5F, -0.25F}};
    const float phase = glm::fract(cycles);
    const float parry = duel.reach > 0 ? pulse(phase, blow_moment + 0.38F, blow_moment + 0.53F, 1) : 0;
    return guard.mixed(wound_up, pulse(phase, 0, blow_moment - 0.09F, blow_moment))
        .mixed(struck, pulse(phase, blow_moment - 0.09F, blow_moment, blow_moment + 0.3F))
        .mixed(parrying, parry);
}

/// He looses, lowers his bow, nocks an arrow, draws, and holds until the next volley.
SoldierPose shooting_pose(const PoseInputs& inputs) {
    constexpr SoldierPose lowered{.legs = {-0.2F, 0.2F}, .right = {0, -0.2F, 0}, .left = {0, -0.2F, 0}};
    constexpr SoldierPose nocked{
        .lean = 0.15F, .legs = {-0.3F, 0.3F}, .right = {0, -0.15F, pi / 2}, .left = {0, -0.15F, 0}};
    constexpr SoldierPose drawn{.lean = -0.55F,
                                .twist = -0.1F,
                                .legs = {-0.4F, 0.35F},
                                .right = {-0.45F, 0.2F, pi / 2},
                                .left = {0.15F, 0.2F, 0}};
    constexpr SoldierPose loosed{
        .lean = -0.45F, .legs = {-0.4F, 0.35F}, .right = {0.2F, 0.2F, 0}, .left = {0.2F, 0.2F, 0}};
    const float done = inputs.since_shot / inputs.reload + inputs.variety * 0.08F;
    return loosed.mixed(lowered, glm::smoothstep(0.08F, 0.22F, done))
        .mixed(nocked, glm::smoothstep(0.42F, 0.55F, done))
        .mixed(drawn, glm::smoothstep(0.7F, 0.88F, done));
}

SoldierPose fleeing_pose(const PoseInputs& inputs) {
    const float swing = std::sin((inputs.time + inputs.variety) * 12);
    // Some pump their arms, and some throw them up.
    const glm::vec2 reach = inputs.variety < 0.3F ? glm::vec2(0.15F * swing, 0.85F) : glm::vec2(0.5F * swing, 0.05F);
    return {.lean = 0.45F + 0.25F * inputs.variety,
            .twist = 0.2F * swing,
            .right = {reach.x - 0.2F, reach.y, 0},
            .left = {-reach.x - 0.2F, reach.y, 0}};
}

SoldierPose activity_pose(const RegimentVisual& visual, Activity activity, const PoseInputs& inputs) {
    const bool pole = has_pole(visual.shape);
    const float sway = std::sin(inputs.time * 1.3F + inputs.variety * 40);
    if (activity == Activity::fleeing) return fleeing_pose(inputs);
    if (inputs.is_cheering) {
        const float jump = std::abs(std::sin(inputs.time * 4 + inputs.variety * 9));
        return {.lean = -0.15F, .step = {0, 0.2F * jump}, .right = {0, 0.55F + 0.4F * jump, 0}, .left = {0, 0.6F, 0}};
    }
    switch (activity) {
        case Activity::fighting: return guard_pose(visual.shape);
        case Activity::shooting: return shooting_pose(inputs);
        case Activity::moving: return {.lean = 0.06F, .right = {0, 0.05F, 0.1F + 0.04F * sway}};
        case Activity::charging:
            return {.lean = 0.3F,
                    .right = pole ? glm::vec3(0.1F, 0.2F, 1.12F) : glm::vec3(0, 0.8F, 0.1F + 0.3F * sway),
                    .left = {0.15F, 0.2F, -0.25F}};
        case Activity::casting:
            return {.lean = -0.15F,
                    .right = {0.15F, 0.7F + 0.12F * std::sin(inputs.time * 5), 0.3F},
                    .left = {0.25F, 0.75F, 0}};
        default: break;
    }
    if (!visual.state.braced) return {.lean = 0.02F * sway, .twist = 0.05F * sway, .right = {0, 0, 0.03F * sway}};
    return {.lean = 0.25F,
            .step = {0, -0.2F},
            .legs = {-0.7F, 0.7F},
            .right = {0.15F, -0.1F, 0.85F + 0.2F * inputs.variety},
            .left = {0.15F, 0.05F, -0.2F}};
}

/// An archer who is not shooting keeps his hand on the string.
SoldierPose with_both_hands_on_bow(SoldierPose pose) {
    pose.left = pose.right = {pose.right.x, pose.right.y, 0};
    return pose;
}

}  // namespace

SoldierPose SoldierPose::mixed(const SoldierPose& other, float share) const {
    if (share <= 0) return *this;
    return {glm::mix(lean, other.lean, share), glm::mix(twist, other.twist, share), glm::mix(step, other.step, share),
            glm::mix(legs, other.legs, share), glm::mix(right, other.right, share), glm::mix(left, other.left, share)};
}

SoldierPose sprawled_pose(UnitShape shape, float variety) {
    const SoldierPose pose{.legs = {-0.45F * variety, 0.3F},
                           .right = {-0.2F, 0.9F * variety, 0.2F * variety - 0.2F},
                           .left = {-0.1F, 0.7F - variety, 0}};
    return shape == UnitShape::bow ? with_both_hands_on_bow(pose) : pose;
}

SoldierPose soldier_pose(const RegimentVisual& visual, const Figure& figure, const PoseInputs& inputs) {
    constexpr SoldierPose cowering{.lean = 0.3F,
                                   .step = {0, -0.3F},
                                   .legs = {-0.85F, 0.85F},
                                   .right = {0, 0.5F, -0.3F},
                                   .left = {-0.05F, 0.95F, -1.3F}};
    SoldierPose pose = activity_pose(visual, visual.state.activity, inputs);
    if (visual.blend < 1) pose = pose.mixed(activity_pose(visual, visual.last_activity, inputs), 1 - visual.blend);
    // A charger keeps his weapon levelled for as long as he carries on.
    const float surging = figure.stagger.kind == Stagger::Kind::surge ? inputs.stagger.running : 0;
    if (figure.duel) pose = pose.mixed(duel_pose(visual.shape, *figure.duel, inputs), figure.engagement);
    if (surging > 0) pose = pose.mixed(activity_pose(visual, Activity::charging, inputs), surging);
    pose = pose.mixed(cowering, inputs.stagger.cowering);
    if (visual.shape == UnitShape::bow && visual.state.steady() && visual.state.activity != Activity::shooting)
        pose = with_both_hands_on_bow(pose);

    if (visual.is_mounted()) {
        pose.step = {};
        pose.legs = glm::vec2(-0.35F);
    } else if (const float effort = effort_of(visual, figure, inputs); effort > 0) {
        // Men march in step, and run out of step.
        const bool marches = visual.state.activity == Activity::moving;
        const float stride =
            std::sin(marches ? inputs.time * 6 + inputs.variety * 0.7F + static_cast<float>(visual.key())
                             : (inputs.time + inputs.variety) * 12);
        pose.legs = glm::mix(pose.legs, glm::vec2(stride, -stride) * 0.9F * effort, std::min(effort * 2, 1.0F));
        pose.step.y += std::abs(stride) * 0.14F * effort;
    }
    const float flung = std::min(inputs.stagger.tilt * inputs.stagger.tilt, 1.0F);
    return flung > 0 ? pose.mixed(sprawled_pose(visual.shape, inputs.variety), flung) : pose;
}

HorsePose horse_pose(const RegimentVisual& visual, const Figure& figure, const PoseInputs& inputs) {
    const float time = inputs.time + inputs.variety * 20;
    // A rider on the ground runs without his horse.
    const float effort = effort_of(visual, figure, inputs) * (1 - inputs.stagger.out_of_saddle);
    const float gallop = glm::smoothstep(0.5F, 1.0F, effort);
    const float trot = std::sin(time * 8) * std::min(effort, 0.5F) * (1 - gallop);
    const float beat = time * 11;
    const glm::vec4 galloping = glm::sin(beat + glm::vec4(0, 0.7F, 2.7F, 3.4F)) * 0.85F * gallop;
    // A horse that stands paws the ground, tosses its head and swishes its tail.
    const float pawing = std::max(std::sin(time * 0.9F) * 4 - 3, 0.0F) * (0.35F + 0.25F * std::sin(time * 9));
    const float toss = std::sin(time * 1.1F) * std::sin(time * 2.3F);

    float rearing = inputs.stagger.rearing;
    // In a duel it rises a little before every other blow.
    if (figure.duel && figure.duel->strikes)
        rearing = std::max(rearing,
                           0.4F * figure.engagement * (1 - gallop) *
                               pulse(glm::fract(duel_cycles(*figure.duel, inputs.time) / 2 + 0.15F), 0, 0.17F, 0.3F));
    const float pitch = 0.11F * std::sin(beat + 1) * gallop - 0.9F * rearing;
    const float flail = 0.35F * std::sin(time * 13);
    return {pitch,
            (0.16F + 0.14F * std::sin(beat + 2.5F)) * gallop + std::abs(trot) * 0.16F,
            {glm::vec4(trot - pawing, -trot, -trot, trot) + galloping +
                 glm::vec4(flail - 0.5F, -flail - 0.5F, 0.8F, 0.6F) * rearing,
             {0.22F * gallop - 0.2F * rearing + 0.06F * toss, -0.2F * gallop - 0.12F * toss,
              -0.35F * gallop + 0.1F * toss, 0.55F * gallop}}};
}

}  // namespace sandtable::app
