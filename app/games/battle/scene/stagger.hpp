#pragma once

#include <cstdint>

#include <glm/vec2.hpp>

namespace sandtable::app {

/// What a charge, a volley or a spell does to one figure for a few seconds. The figure always recovers.
struct Stagger {
    /// If two strike a figure at once, the later kind prevails.
    enum class Kind : std::uint8_t {
        none,
        /// Ducks behind his shield or his arms.
        cower,
        /// Is pushed back, and keeps his feet.
        shoved,
        /// Carries on into the enemy's ranks.
        surge,
        /// Flies through the air, lies, gets up and runs back.
        thrown,
        rearing,
        /// The horse rears, and its rider is thrown.
        unhorsed,
    };

    Kind kind = Kind::none;
    /// How far the figure is moved at the most. For `unhorsed`, only the rider is.
    glm::vec2 push{};
    /// It begins `delay` seconds after the game time `time`.
    float time = 0;
    float delay = 0;
};

/// A stagger at one moment. All is 0 before it and after it.
struct StaggerPose {
    glm::vec2 offset{};
    /// Metres above the ground.
    float lift = 0;
    /// How far the man has tipped over along the push: a right angle when he lies.
    float tilt = 0;
    // Each from 0 to 1.
    float cowering = 0;
    float running = 0;
    float rearing = 0;
    float out_of_saddle = 0;
};

/// `age` is the seconds since the stagger's `time`.
[[nodiscard]] StaggerPose stagger_pose(const Stagger& stagger, float age);

}  // namespace sandtable::app
