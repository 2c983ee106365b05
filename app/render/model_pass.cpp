#include "app/render/model_pass.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/render/scenery_meshes.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t detail_count = 2;
/// What scenery fades towards on tinted ground.
constexpr Colour dulled_scenery = rgb(0x2C332D);

/// Trees and stakes shrink near a clearing.
float scale_near(std::span<const glm::vec2> clearings, const SceneryObject& piece) {
    if (!piece.is_tree() && piece.kind != SceneryObject::Kind::stakes) return 1;
    float nearest = 100;
    for (const glm::vec2 clearing : clearings)
        nearest = std::min(nearest, glm::distance(glm::vec2(piece.foot), clearing));
    return piece.is_tree() ? 0.22F + 0.78F * glm::smoothstep(4.5F, 9.5F, nearest)
                           : 0.6F + 0.4F * glm::smoothstep(3.5F, 6.0F, nearest);
}

/// Trees shrink where they would hide a tint.
float scale_under(const GroundTint* tint, const SceneryObject& piece) {
    if (tint == nullptr || !piece.is_tree()) return 1;
    return 1 - 0.65F * glm::smoothstep(0.05F, 0.5F, tint->cover_at(piece.foot));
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

ModelPass::ModelPass(const std::filesystem::path& shaders)
    : program_(shaders, "model", "model"),
      batches_((SceneryObject::kinds + unit_shape_count * figure_part_count) * detail_count) {}

template <class BuildMesh>
void ModelPass::add_instance(std::size_t model, MeshDetail detail, const BuildMesh& build,
                             const ModelTransform& transform, const JointPose& pose, const ModelLook& look) {
    Batch& batch = batches_[model * detail_count + std::to_underlying(detail)];
    if (!batch.mesh) batch.mesh = build().mesh(sizeof(Instance));
    batch.instances.push_back({{transform.origin, look.fogged},
                               {transform.forward, look.ghost},
                               {transform.up, look.soiled},
                               look.colour,
                               pose,
                               {look.ground, 0}});
}

void ModelPass::begin(const Viewport& viewport, std::span<const glm::vec2> clearings, float fine_mesh_threshold) {
    for (Batch& batch : batches_) batch.instances.clear();
    for (const SceneryObject& piece : viewport.scene->terrain().scenery()) {
        const auto detail = detail_at(piece.foot, viewport, fine_mesh_threshold);
        // From afar, only the baked shadow of a tuft or a stone would be visible.
        if (!detail || (detail == MeshDetail::coarse && piece.is_decoration())) continue;
        const MeshDetail chosen = *detail;
        const float size = piece.size * std::min(scale_near(clearings, piece), scale_under(ground_tint_.get(), piece));
        const Colour shade = ground_tint_ ? shade_of(piece).mixed(dulled_scenery, 0.6F) : shade_of(piece);
        add_instance(std::to_underlying(piece.kind), chosen, [&] { return build_scenery_mesh(piece.kind, chosen); },
                     ModelTransform::standing(piece.foot, piece.facing, size), {}, {.colour = shade, .fogged = 1});
    }
}

void ModelPass::add_figure(UnitShape shape, MeshDetail detail, const UprightFigure& figure) {
    // The hand moves forward as the weapon swings down.
    const JointPose pose{{figure.leg_swing, -figure.leg_swing, figure.weapon_swing, 0},
                         {figure.weapon_swing * 0.2F, 0, 0, 0}};
    add(FigurePart::soldier, shape, detail, ModelTransform::standing(figure.foot, figure.facing, figure.size), pose,
        {.colour = figure.colour, .ground = {figure.foot.z, 0, 0}, .fogged = figure.fogged});
}

void ModelPass::add(FigurePart part, UnitShape shape, MeshDetail detail, const ModelTransform& transform,
                    const JointPose& pose, const ModelLook& look) {
    add_instance(
        SceneryObject::kinds + std::to_underlying(part) * unit_shape_count + std::to_underlying(shape), detail,
        [&] { return build_figure_mesh(part, shape, detail); }, transform, pose, look);
}

void ModelPass::draw_batches(std::span<const Batch> batches) {
    for (const Batch& batch : batches) {
        if (batch.mesh) batch.mesh->draw(std::span(batch.instances));
    }
}

void ModelPass::draw(const glm::mat4& world_to_clip, const gpu::Texture& sight) const {
    program_.use();
    program_.set("world_to_clip", world_to_clip);
    program_.set("sight", 2, sight);
    program_.set("as_shadow", 0);
    draw_batches(batches_);
}

void ModelPass::draw_shadows(const glm::mat4& world_to_clip) const {
    program_.use();
    program_.set("world_to_clip", world_to_clip);
    program_.set("as_shadow", 1);
    // The scenery's shadows are baked into the ground's texture.
    draw_batches(std::span(batches_).subspan(SceneryObject::kinds * detail_count));
}

}  // namespace sandtable::app
