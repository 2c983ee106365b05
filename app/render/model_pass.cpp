#include "app/render/model_pass.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/render/miniature_meshes.hpp"

namespace sandtable::app {
namespace {

constexpr std::array details{MeshDetail::coarse, MeshDetail::fine};

/// Trees and stakes shrink near a clearing.
float scale_near(std::span<const glm::vec2> clearings, const SceneryObject& piece) {
    if (!piece.is_tree() && piece.kind != SceneryObject::Kind::stakes) return 1;
    float nearest = 100;
    for (const glm::vec2 clearing : clearings)
        nearest = std::min(nearest, glm::distance(glm::vec2(piece.foot), clearing));
    return piece.is_tree() ? 0.22F + 0.78F * glm::smoothstep(4.5F, 9.5F, nearest)
                           : 0.6F + 0.4F * glm::smoothstep(3.5F, 6.0F, nearest);
}

Colour shade_of(const SceneryObject& piece) {
    switch (piece.kind) {
        case SceneryObject::Kind::broadleaf: return rgb(0x5A8A3C).mixed(rgb(0xA5A544), piece.variety * piece.variety);
        case SceneryObject::Kind::conifer: return rgb(0x2F5D3F).mixed(rgb(0x477548), piece.variety);
        case SceneryObject::Kind::tuft: return rgb(0x6F9A45).mixed(rgb(0xC4C068), piece.variety);
        case SceneryObject::Kind::stone: return rgb(0x8A8A7C).mixed(rgb(0xA8A391), piece.variety);
        case SceneryObject::Kind::reeds: return rgb(0x6E8F42).mixed(rgb(0xC9BC6A), piece.variety);
        case SceneryObject::Kind::stakes: return rgb(0x94784F).mixed(rgb(0xB39C70), piece.variety);
        case SceneryObject::Kind::boulder:
        case SceneryObject::Kind::crag:
        case SceneryObject::Kind::spire: return rgb(0x84888A).mixed(rgb(0xB8B1A0), piece.variety);
    }
    std::unreachable();
}

}  // namespace

std::optional<MeshDetail> detail_at(glm::vec3 place, const Viewport& viewport, float fine_mesh_threshold) {
    const auto pixel = viewport.camera.to_screen(place);
    const float scale = viewport.camera.pixels_per_metre(place);
    if (!pixel || !viewport.area.grown(scale * 8).contains(*pixel)) return std::nullopt;
    return scale > fine_mesh_threshold ? MeshDetail::fine : MeshDetail::coarse;
}

ModelPass::ModelPass(const std::filesystem::path& shaders) : program_(shaders, "model", "model") {
    for (std::size_t shape = 0; shape < SceneryObject::kinds + unit_shape_count; ++shape) {
        for (const MeshDetail detail : details) {
            const MeshBuilder model =
                shape < SceneryObject::kinds
                    ? build_scenery_mesh(static_cast<SceneryObject::Kind>(shape), detail)
                    : build_figure_mesh(static_cast<UnitShape>(shape - SceneryObject::kinds), detail);
            batches_.push_back({model.mesh(sizeof(ModelInstance)), {}});
        }
    }
}

std::vector<ModelInstance>& ModelPass::instances_of(std::size_t shape, MeshDetail detail) {
    return batches_[shape * details.size() + std::to_underlying(detail)].instances;
}

void ModelPass::begin(const Viewport& viewport, std::span<const glm::vec2> clearings, float fine_mesh_threshold) {
    for (Batch& batch : batches_) batch.instances.clear();
    for (const SceneryObject& piece : viewport.scene->terrain().scenery()) {
        const auto detail = detail_at(piece.foot, viewport, fine_mesh_threshold);
        // From afar, only the baked shadow of a tuft or a stone would be visible.
        if (!detail || (detail == MeshDetail::coarse && piece.is_decoration())) continue;
        const float size = piece.size * scale_near(clearings, piece);
        instances_of(std::to_underlying(piece.kind), *detail)
            .push_back({piece.foot, piece.facing, shade_of(piece), size, 1});
    }
}

void ModelPass::add_figure(UnitShape shape, MeshDetail detail, const ModelInstance& figure) {
    instances_of(SceneryObject::kinds + std::to_underlying(shape), detail).push_back(figure);
}

void ModelPass::draw(const glm::mat4& world_to_clip, const gpu::Texture& sight) const {
    program_.use();
    program_.set("world_to_clip", world_to_clip);
    program_.set("sight", 2, sight);
    program_.set("as_shadow", 0);
    for (const Batch& batch : batches_) batch.mesh.draw(std::span(batch.instances));
}

void ModelPass::draw_shadows(const glm::mat4& world_to_clip) const {
    program_.use();
    program_.set("world_to_clip", world_to_clip);
    program_.set("as_shadow", 1);
    // The scenery's shadows are baked into the ground's texture.
    for (const Batch& batch : std::span(batches_).subspan(SceneryObject::kinds * details.size()))
        batch.mesh.draw(std::span(batch.instances));
}

}  // namespace sandtable::app
