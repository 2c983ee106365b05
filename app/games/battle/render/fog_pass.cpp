#include "app/games/battle/render/fog_pass.hpp"

#include <glm/geometric.hpp>
#include <glm/vec4.hpp>

#include "app/games/battle/scene/sight_and_route_probes.hpp"
#include "app/platform/gl.hpp"

namespace sandtable::app {
namespace {

constexpr int map_side = 192;

/// One triangle of a regiment's field of view.
struct Wedge {
    glm::vec4 eye;
    /// Both far corners.
    glm::vec4 rim;
};

gpu::Mesh wedge_mesh() {
    // Each vertex holds barycentric weights for the wedge's three points.
    const std::array<glm::vec4, 3> corners{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    const std::array<std::uint32_t, 3> indices{0, 1, 2};
    return {std::span<const glm::vec4>(corners), indices, sizeof(Wedge)};
}

/// Carries a ray that ends on rocks some way into them, so that the rocks in sight are lit and the fog starts behind
/// them.
glm::vec2 extended_into_rocks(const battle::RockGeometry& rocks, glm::vec2 eye, glm::vec2 end) {
    constexpr int most_metres = 10;
    const glm::vec2 step = glm::normalize(end - eye);
    for (int metres = 0; metres < most_metres && rocks.shapes().covers(to_point(end + step)); ++metres) end += step;
    return end;
}

void add_wedges(std::vector<Wedge>& wedges, const battle::Battlefield& field, Point position) {
    const glm::vec2 eye = to_metres(position);
    std::vector<glm::vec2> rim = sight_outline(field, position);
    if (!field.rocks().empty()) {
        for (glm::vec2& end : rim) end = extended_into_rocks(field.rocks(), eye, end);
    }
    for (std::size_t ray = 0; ray < rim.size(); ++ray)
        wedges.push_back({{eye, 0, 0}, {rim[ray], rim[(ray + 1) % rim.size()]}});
}

/// Allies share their sight.
std::vector<Wedge> wedges_of(const battle::View& view) {
    std::vector<Wedge> wedges;
    for (const auto* regiments : {&view.own, &view.allies}) {
        for (const battle::OwnRegiment& regiment : *regiments) {
            if (regiment.on_field()) add_wedges(wedges, *view.field, regiment.pose.position);
        }
    }
    return wedges;
}

}  // namespace

FogPass::FogPass(const std::filesystem::path& shaders)
    : fill_(shaders, "fog_wedge", "fog_wedge"),
      blur_(shaders, "whole_field_quad", "fog_blur"),
      wedge_(wedge_mesh()),
      square_(gpu::Mesh::square()),
      sharp_(map_side, gpu::Texture::Format::byte) {}

const gpu::Texture* FogPass::sight_map(const BattleScene& scene) {
    const battle::View& view = scene.view();
    // The terrain is public, so there is no fog while players study it before the battle.
    if (!view.viewer || view.stage == battle::BattleStage::deployment) return nullptr;
    auto& map = maps_[view.viewer->index];
    if (!map) map = SightMap{{map_side, gpu::Texture::Format::byte}, nullptr};
    if (std::exchange(map->drawn_for, scene.shared_view()) == scene.shared_view()) return &map->texture;

    glDisable(GL_BLEND);
    sharp_.begin();
    fill_.use();
    const std::vector<Wedge> wedges = wedges_of(view);
    wedge_.draw(std::span(wedges));
    map->texture.begin();
    blur_.use();
    blur_.set("sharp", 0, sharp_);
    square_.draw();
    return &map->texture;
}

}  // namespace sandtable::app
