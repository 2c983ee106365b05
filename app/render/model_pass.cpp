#include "app/render/model_pass.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/render/miniature_meshes.hpp"
#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

using battle::Activity;

constexpr std::array details{Detail::coarse, Detail::fine};

float stride_of(const RegimentVisual& troop, float beat) {
    const float pace = troop.is_mounted() ? 1.3F : 1;
    switch (troop.look.activity) {
        case Activity::moving: return 0.45F * std::sin(beat * 6 * pace);
        case Activity::charging:
        case Activity::fleeing: return 0.75F * std::sin(beat * 10 * pace);
        case Activity::fighting: return 0.2F * std::sin(beat * 3);
        default: return 0;
    }
}

/// How far the weapon is tipped forward.
float stroke_of(const RegimentVisual& troop, float beat) {
    const bool has_pole = troop.arm == UnitShape::spear || troop.arm == UnitShape::lance;
    switch (troop.look.activity) {
        case Activity::fighting:
            return has_pole ? 1.2F + 0.25F * std::sin(beat * 5) : 0.45F + 0.75F * std::sin(beat * 5);
        case Activity::charging: return has_pole ? 1.45F : 0.7F;
        case Activity::shooting: return -0.6F;
        case Activity::casting: return 0.4F + 0.25F * std::sin(beat * 4);
        case Activity::fleeing: return -0.9F;
        case Activity::moving: return 0.12F + 0.06F * std::sin(beat * 6);
        default: return troop.look.braced ? 1.1F : 0;
    }
}

/// Trees shrink round a regiment, so that woods never hide what the viewer can see.
float room_to_grow(std::span<const RegimentVisual> troops, const Scenery& tree) {
    float nearest = 100;
    for (const RegimentVisual& troop : troops)
        nearest = std::min(nearest, glm::distance(glm::vec2(tree.foot), troop.footprint.centre));
    return 0.22F + 0.78F * glm::smoothstep(4.5F, 9.5F, nearest);
}

/// Empty if it is out of the picture.
std::optional<Detail> detail_at(glm::vec3 place, const Camera& camera, const Rect& area, float fine_from) {
    const auto pixel = camera.to_screen(place);
    const float scale = camera.pixels_a_metre(place);
    if (!pixel || !area.grown(scale * 8).contains(*pixel)) return std::nullopt;
    return scale > fine_from ? Detail::fine : Detail::coarse;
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

ModelPass::ModelPass(const std::filesystem::path& shaders) : program_(shaders, "model", "model") {
    for (std::size_t shape = 0; shape < Scenery::kinds + unit_shape_count; ++shape) {
        for (const Detail detail : details) {
            const MeshBuilder model = shape < Scenery::kinds
                                          ? sculpt_scenery(static_cast<Scenery::Kind>(shape), detail)
                                          : sculpt_figure(static_cast<UnitShape>(shape - Scenery::kinds), detail);
            batches_.push_back({model.mesh(sizeof(Instance)), {}});
        }
    }
}

std::vector<ModelPass::Instance>& ModelPass::instances_of(std::size_t shape, Detail detail) {
    return batches_[shape * details.size() + std::to_underlying(detail)].instances;
}

void ModelPass::start_with_scenery(const TerrainVisual& land, std::span<const RegimentVisual> troops,
                                   const Camera& camera, const Rect& area, float fine_from) {
    for (Batch& batch : batches_) batch.instances.clear();
    for (const Scenery& piece : land.scenery()) {
        const auto detail = detail_at(piece.foot, camera, area, fine_from);
        // From afar, the painted shadow of a tuft or a stone is all that would show of it.
        if (!detail || (detail == Detail::coarse && !piece.is_tree())) continue;
        const float size = piece.size * (piece.is_tree() ? room_to_grow(troops, piece) : 1);
        instances_of(std::to_underlying(piece.kind), *detail)
            .push_back({piece.foot, piece.variety * 40, shade_of(piece), size, 1});
    }
}

void ModelPass::gather(const TerrainVisual& land, std::span<const Guard> guards, const Camera& camera, const Rect& area,
                       float fine_from) {
    start_with_scenery(land, {}, camera, area, fine_from);
    for (const Guard& guard : guards) {
        instances_of(Scenery::kinds + std::to_underlying(guard.arm), Detail::fine)
            .push_back({guard.foot, guard.facing, colour_of(guard.seat).mixed(white, 0.1F), guard.size, 0, guard.stride,
                        guard.stroke});
    }
}

void ModelPass::gather(const BattleScene& scene, const Camera& camera, const Rect& area, float fine_from) {
    start_with_scenery(scene.land(), scene.troops(), camera, area, fine_from);
    for (const RegimentVisual& troop : scene.troops()) {
        if (const auto detail = detail_at(scene.land().on_ground(troop.footprint.centre), camera, area, fine_from))
            add_figures(scene, troop, *detail);
    }
}

void ModelPass::add_figures(const BattleScene& scene, const RegimentVisual& troop, Detail detail) {
    const TerrainVisual& land = scene.land();
    const Colour army = colour_of(troop.look.id.seat);
    const bool disordered = troop.look.activity == Activity::fighting || troop.look.activity == Activity::fleeing;
    for (int figure = 0; const glm::vec2 position : troop.figures) {
        VisualNoise chance(troop.look.id.number, figure++);
        // Ranks keep step on the march, and lose it in a fight.
        const float beat = scene.time() + static_cast<float>(troop.look.id.number) +
                           chance.between(0, disordered || troop.is_mounted() ? 6 : 0.12F);
        const float stride = stride_of(troop, beat);
        const float height = land.height_at(position);
        instances_of(Scenery::kinds + std::to_underlying(troop.arm), detail)
            .push_back({.foot = {position, height + std::abs(stride) * 0.12F},
                        .facing = troop.footprint.facing + chance.between(-1, 1) * (disordered ? 0.45F : 0.06F),
                        .livery = troop.seen_at ? army.mixed(white, 0.45F).faded(0.4F)
                                                : army.mixed(black, chance.between(0, 0.1F)),
                        .size = chance.between(0.98F, 1.08F),
                        .stride = stride,
                        .stroke = stroke_of(troop, beat),
                        .slope = {land.height_at(position + glm::vec2(1, 0)) - height,
                                  land.height_at(position + glm::vec2(0, 1)) - height, 0, 0}});
    }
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
