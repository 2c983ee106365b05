#include "app/games/battle/scene/stagger.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/input/coordinates.hpp"

namespace sandtable::app {
namespace {

/// From 0 to 1 over `seconds`, fast at first, as a body slides to a stop.
float slide(float age, float seconds) {
    const float left = 1 - std::clamp(age / seconds, 0.0F, 1.0F);
    return 1 - left * left;
}

/// Rises from 0 to 1 by `risen`, and returns to 0 between `held` and `ended`.
float rise_and_fall(float age, float risen, float held, float ended) {
    return glm::smoothstep(0.0F, risen, age) * (1 - glm::smoothstep(held, ended, age));
}

/// When a thrown man starts to rise. Those who fly further lie longer, so the men do not all rise together.
float time_down(glm::vec2 push) {
    return 1.1F + 0.3F * glm::length(push);
}

StaggerPose thrown_pose(glm::vec2 push, float age) {
    constexpr float flight_s = 0.8F;
    const float distance = glm::length(push);
    const float rises = time_down(push);
    const float flown = std::clamp(age / flight_s, 0.0F, 1.0F);
    return {.offset = push * slide(age, flight_s * 1.4F) * (1 - glm::smoothstep(rises + 0.6F, rises + 2.2F, age)),
            .lift = 1.9F * std::min(distance, 4.5F) * flown * (1 - flown),
            .tilt = pi / 2 * rise_and_fall(age, 0.5F, rises, rises + 0.7F),
            .running = rise_and_fall(age - rises - 0.6F, 0.3F, 1.2F, 1.6F)};
}

}  // namespace

StaggerPose stagger_pose(const Stagger& stagger, float age) {
    using enum Stagger::Kind;
    constexpr float longest_s = 7;
    age -= stagger.delay;
    if (age <= 0 || age > longest_s) return {};
    switch (stagger.kind) {
        case none: return {};
        case cower: {
            const float share = rise_and_fall(age, 0.25F, 1.2F, 2);
            return {.offset = stagger.push * share, .cowering = share};
        }
        case shoved:
            return {.offset = stagger.push * slide(age, 0.6F) * (1 - glm::smoothstep(1.4F, 3.6F, age)),
                    .tilt = 0.4F * std::min(glm::length(stagger.push), 1.0F) * rise_and_fall(age, 0.15F, 0.3F, 1),
                    .cowering = 0.6F * rise_and_fall(age, 0.15F, 0.7F, 1.4F),
                    .running = 0.5F * rise_and_fall(age, 0.1F, 0.4F, 0.8F)};
        case surge:
            return {.offset = stagger.push * slide(age, 0.4F * glm::length(stagger.push) + 0.2F) *
                              (1 - glm::smoothstep(1.8F, 4.6F, age)),
                    .running = 1 - glm::smoothstep(0.6F, 1.4F, age)};
        case thrown: return thrown_pose(stagger.push, age);
        case rearing:
            return {.offset = stagger.push * rise_and_fall(age, 1, 1.6F, 3.4F),
                    .rearing = rise_and_fall(age, 0.35F, 0.9F, 1.6F)};
        case unhorsed: {
            StaggerPose pose = thrown_pose(stagger.push, age - 0.3F);
            pose.rearing = rise_and_fall(age, 0.35F, 1.2F, 2);
            pose.out_of_saddle =
                rise_and_fall(age - 0.5F, 0.6F, time_down(stagger.push) + 1.4F, time_down(stagger.push) + 2);
            return pose;
        }
    }
    return {};
}

}  // namespace sandtable::app
