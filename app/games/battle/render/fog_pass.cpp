#include "app/games/battle/render/fog_pass.hpp"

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

std::vector<Wedge> wedges_of(const battle::View& view) {
    std::vector<Wedge> wedges;
    for (const battle::OwnRegiment& regiment : view.own) {
        if (!regiment.on_field()) continue;
        const glm::vec4 eye(to_metres(regiment.pose.position), 0, 0);
        const std::vector<glm::vec2> rim = sight_outline(*view.field, regiment.pose.position);
        for (std::size_t ray = 0; ray < rim.size(); ++ray)
            wedges.push_back({eye, {rim[ray], rim[(ray + 1) % rim.size()]}});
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
