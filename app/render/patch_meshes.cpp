#include "app/render/patch_meshes.hpp"

#include <array>
#include <utility>

#include <glm/geometric.hpp>

namespace sandtable::app {
namespace {

constexpr std::size_t rock_sides = 6;
using RockRing = std::array<glm::vec3, rock_sides>;

/// An uneven ring, `level` of the way up a rock. Higher rings lean and tilt more.
RockRing rock_ring(SceneryObject::Kind kind, float level, float radius, float twist) {
    VisualNoise noise(std::to_underlying(kind), static_cast<int>(level * 100));
    RockRing ring;
    for (std::size_t side = 0; side < rock_sides; ++side) {
        const float turn = (static_cast<float>(side) + twist + noise.between(-0.22F, 0.22F)) / rock_sides;
        const glm::vec2 place = heading(2 * pi * turn) * radius * noise.between(0.8F, 1.16F);
        const float height = level * (1 + 0.3F * place.x) + noise.between(-0.06F, 0.06F);
        ring[side] = {place + glm::vec2(0.16F, 0.06F) * level, height * rock_height(kind)};
    }
    return ring;
}

/// A facet is darker near the ground, and some that face the sky have moss.
void add_facet(MeshBuilder& model, glm::vec3 a, glm::vec3 b, glm::vec3 c, VisualNoise& noise) {
    const float level = glm::normalize(glm::cross(b - a, c - a)).z;
    const float paleness = glm::smoothstep(-0.2F, 1.0F, (a.z + b.z + c.z) / 3) * noise.between(0.8F, 1);
    const bool is_mossy = level > 0.6F && noise.between(0, 1) < 0.3F;
    model.add_triangle(a, b, c, {rgb(0xB4B2B0).mixed(white, paleness).mixed(rgb(0xBCD088), is_mossy ? 0.6F : 0), true});
}

}  // namespace

void add_rock(MeshBuilder& model, SceneryObject::Kind kind, MeshDetail detail) {
    // The lowest ring is underground, so that a rock on a slope does not float.
    std::vector<RockRing> rings{rock_ring(kind, -0.25F, 1.08F, 0)};
    if (detail == MeshDetail::fine) rings.push_back(rock_ring(kind, 0.34F, 0.98F, 0.1F));
    rings.push_back(rock_ring(kind, 0.76F, kind == SceneryObject::Kind::spire ? 0.72F : 0.84F, 0.25F));
    rings.push_back(rock_ring(kind, 0.93F, kind == SceneryObject::Kind::spire ? 0.42F : 0.58F, 0.5F));
    VisualNoise noise(std::to_underlying(kind));
    for (std::size_t side = 0; side < rock_sides; ++side) {
        const std::size_t next = (side + 1) % rock_sides;
        for (std::size_t upper = 1; upper < rings.size(); ++upper) {
            add_facet(model, rings[upper - 1][side], rings[upper - 1][next], rings[upper][side], noise);
            add_facet(model, rings[upper - 1][next], rings[upper][next], rings[upper][side], noise);
        }
        add_facet(model, rings.back()[side], rings.back()[next], {0.2F, 0.06F, rock_height(kind) * 0.97F}, noise);
    }
}

void add_reeds(MeshBuilder& model, MeshDetail detail) {
    constexpr Material blade{white, true};
    constexpr Material bulrush{rgb(0x5A3820)};
    const bool is_fine = detail == MeshDetail::fine;
    VisualNoise noise(4);
    for (int stem = 0; stem < (is_fine ? 6 : 3); ++stem) {
        const glm::vec2 way = heading(static_cast<float>(stem) * 2.4F);
        const glm::vec3 foot(way * 0.18F, 0);
        const glm::vec3 tip(way * noise.between(0.3F, 0.7F), noise.between(1, 1.6F));
        model.add_lathe(foot, tip, 3, {{0, is_fine ? 0.1F : 0.22F, blade}, {1, 0}});
        if (is_fine && stem % 3 == 0)
            model.add_lathe(foot, tip, 3, {{0.72F, 0.07F, bulrush}, {0.98F, 0.06F, bulrush}, {1.02F, 0}});
    }
}

void add_stakes(MeshBuilder& model, MeshDetail detail) {
    constexpr Material pole{white, true};
    constexpr Material cut_wood{rgb(0xFFEFC4)};
    for (const auto& [foot, point] : stake_poles) {
        if (detail == MeshDetail::fine) {
            model.add_lathe(foot, point, 4, {{0, 0.15F, pole}, {0.7F, 0.14F, cut_wood}, {1, 0}});
        } else {
            model.add_lathe(foot, point, 3, {{0, 0.17F, pole}, {0.62F, 0.2F, cut_wood}, {1, 0}});
        }
    }
}

}  // namespace sandtable::app
