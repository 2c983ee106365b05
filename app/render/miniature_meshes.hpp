#pragma once

#include "app/render/mesh_builder.hpp"
#include "app/scene/unit_style.hpp"

namespace sandtable::app {

/// The models that a unit is made of. Each faces along x, and is a little oversized to be recognisable from afar.
enum class FigurePart : std::uint8_t {
    /// Stands on the origin. Its angles turn the left leg, the right leg and what the right and the left hand hold. Its
    /// shifts move the right and the left hand.
    soldier,
    /// The same, with nothing in his hands.
    unarmed,
    /// Stands on the origin. Its angles turn the two forelegs and the two hind legs. Its shifts move the head and the
    /// tail.
    horse,
    /// These two are as a soldier holds them.
    weapon,
    shield,
    /// A pole with a flag that flies to the left. Its two shifts wave the flag.
    standard,
};
inline constexpr std::size_t figure_part_count = 6;

inline constexpr float hip_height = 0.85F;
/// A rider sits this much higher than a man on foot stands.
inline constexpr float saddle_height = 0.85F;
/// The x and z of the joint of a horse's hind legs.
inline constexpr glm::vec2 horse_hip{-0.68F, 1.1F};
/// Where a soldier at rest holds his weapon and his shield.
inline constexpr glm::vec3 weapon_grip{0.28F, -0.38F, 1.15F};
inline constexpr glm::vec3 shield_grip{0.28F, 0.3F, 1.08F};

[[nodiscard]] MeshBuilder build_figure_mesh(FigurePart part, UnitShape shape, MeshDetail detail);

}  // namespace sandtable::app
