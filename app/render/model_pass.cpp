#include "app/render/model_pass.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/render/miniature_meshes.hpp"

namespace sandtable::app {
namespace {

constexpr std::array details{Detail::coarse, Detail::fine};

/// The share of its full size that a tree has, so near to a clearing.
float room_to_grow(std::span<const glm::vec2> clearings, const Scenery& tree) {
    float nearest = 100;
    for (const glm::vec2 clearing : clearings)
        nearest = std::min(nearest, glm::distance(glm::vec2(tree.foot), clearing));
    return 0.22F + 0.78F * glm::smoothstep(4.5F, 9.5F, nearest);
}

Colour shade_of(const Scenery& piece) {
    switch (piece.kind) {
        case Scenery::Kind::broadleaf: return rgb(0x5A8A3C).mixed(rgb(0xA5A544), piece.variety * piece.variety);
        case Scenery::Kind::conifer: return rgb(0x2F5D3F).mixed(rgb(0x477548), piece.variety);
        case Scenery::Kind::tuft: return rgb(0x6F9A45).mixed(rgb(0xC4C068), piece.variety);
        case Scenery::Kind::stone: return rgb(0x8A8A7C).mixed(rgb(0xA8A391), piece.variety);
    }
    std::unreachable();
}

}  // namespace

std::optional<Detail> detail_at(glm::vec3 place, const Viewport& viewport, float fine_from) {
    const auto pixel = viewport.camera.to_screen(place);
    const float scale = viewport.camera.pixels_a_metre(place);
    if (!pixel || !viewport.area.grown(scale * 8).contains(*pixel)) return std::nullopt;
    return scale > fine_from ? Detail::fine : Detail::coarse;
}

ModelPass::ModelPass(const std::filesystem::path& shaders) : program_(shaders, "model", "model") {
    for (std::size_t shape = 0; shape < Scenery::kinds + unit_shape_count; ++shape) {
        for (const Detail detail : details) {
            const MeshBuilder model = shape < Scenery::kinds
                                          ? sculpt_scenery(static_cast<Scenery::Kind>(shape), detail)
                                          : sculpt_figure(static_cast<UnitShape>(shape - Scenery::kinds), detail);
            batches_.push_back({model.mesh(sizeof(ModelInstance)), {}});
        }
    }
}

std::vector<ModelInstance>& ModelPass::instances_of(std::size_t shape, Detail detail) {
    return batches_[shape * details.size() + std::to_underlying(detail)].instances;
}

void ModelPass::begin(const Viewport& viewport, std::span<const glm::vec2> clearings, float fine_from) {
    for (Batch& batch : batches_) batch.instances.clear();
    for (const Scenery& piece : viewport.scene->terrain().scenery()) {
        const auto detail = detail_at(piece.foot, viewport, fine_from);
        // From afar, the painted shadow of a tuft or a stone is all that would show of it.
        if (!detail || (detail == Detail::coarse && !piece.is_tree())) continue;
        const float size = piece.size * (piece.is_tree() ? room_to_grow(clearings, piece) : 1);
        instances_of(std::to_underlying(piece.kind), *detail)
            .push_back({piece.foot, piece.variety * 40, shade_of(piece), size, 1});
    }
}

void ModelPass::add_figure(UnitShape shape, Detail detail, const ModelInstance& figure) {
    instances_of(Scenery::kinds + std::to_underlying(shape), detail).push_back(figure);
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
    // The scenery's shadows are part of the painted ground.
    for (const Batch& batch : std::span(batches_).subspan(Scenery::kinds * details.size()))
        batch.mesh.draw(std::span(batch.instances));
}

}  // namespace sandtable::app
