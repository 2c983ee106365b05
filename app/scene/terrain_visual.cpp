#include "app/scene/terrain_visual.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/scene/visual_noise.hpp"

namespace sandtable::app {
namespace {

constexpr float sample_spacing = 2 * half_field / (TerrainVisual::samples_per_side - 1);

glm::vec2 in_samples(glm::vec2 place) {
    return (glm::clamp(place, -half_field, half_field) + half_field) / sample_spacing;
}

}  // namespace

TerrainVisual::TerrainVisual(const std::function<Sample(glm::vec2)>& sample_at, std::uint64_t fingerprint)
    : fingerprint_(fingerprint) {
    for (int row = 0; row < samples_per_side; ++row) {
        for (int column = 0; column < samples_per_side; ++column)
            samples_.push_back(sample_at(glm::vec2(column, row) * sample_spacing - half_field));
    }
    plant_trees();
    scatter_tufts_and_stones();
}

void TerrainVisual::clear_scenery(float radius) {
    std::erase_if(scenery_, [radius](const SceneryObject& piece) { return glm::length(piece.foot) < radius; });
}

const TerrainVisual::Sample& TerrainVisual::sample(int column, int row) const {
    const auto index = [](int along) { return static_cast<std::size_t>(std::min(along, samples_per_side - 1)); };
    return samples_[index(row) * samples_per_side + index(column)];
}

const TerrainVisual::Sample& TerrainVisual::sample_at_place(glm::vec2 place) const {
    const glm::ivec2 cell(in_samples(place));
    return sample(cell.x, cell.y);
}

float TerrainVisual::height_at(glm::vec2 place) const {
    const glm::ivec2 cell(in_samples(place));
    const glm::vec2 share = glm::fract(in_samples(place));
    const auto along_row = [&](int row) {
        return glm::mix(sample(cell.x, row).height, sample(cell.x + 1, row).height, share.x);
    };
    return glm::mix(along_row(cell.y), along_row(cell.y + 1), share.y);
}

void TerrainVisual::plant_trees() {
    constexpr int rows = 46;
    constexpr float spacing = 2 * half_field / (rows + 1);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < rows; ++column) {
            VisualNoise noise(row, column);
            const float stagger = row % 2 == 0 ? 0.75F : 1.25F;
            const glm::vec2 place =
                (glm::vec2(column, row) + glm::vec2(stagger, 1) + noise.within(0.33F)) * spacing - half_field;
            const Sample& ground = sample_at_place(place);
            if (ground.to_woods > -0.4F || ground.to_water < 1) continue;
            // Trees are tallest in the middle of the wood.
            const float size = noise.between(0.75F, 1.05F) + std::min(-ground.to_woods, 8.0F) * 0.035F;
            const auto kind =
                noise.between(0, 1) < 0.55F ? SceneryObject::Kind::conifer : SceneryObject::Kind::broadleaf;
            scenery_.push_back({kind, on_ground(place), size, noise.between(0, 1)});
        }
    }
}

void TerrainVisual::scatter_tufts_and_stones() {
    for (int clump = 0; clump < 900; ++clump) {
        VisualNoise noise(clump);
        const glm::vec2 middle = noise.within(half_field - 4);
        const Sample& ground = sample_at_place(middle);
        // River banks keep every clump, as reeds. Elsewhere most clumps are skipped.
        const bool on_bank = ground.to_water < 3.5F;
        if (!on_bank && noise.between(0, 1) > 0.24F) continue;
        const bool stony = noise.between(0, 1) < (ground.height > 0 ? 0.6F : 0.16F);
        for (int piece = 0; piece < 4; ++piece) {
            const glm::vec2 place = middle + noise.within(stony ? 1.1F : 2.2F);
            if (const Sample& here = sample_at_place(place);
                here.to_water < 0.5F || here.trodden > 0.3F || here.to_woods < 0)
                continue;
            const float size = noise.between(0.6F, 1.2F) * (on_bank ? 1.4F : 1) / (stony && piece > 0 ? 2.0F : 1.0F);
            scenery_.push_back({stony ? SceneryObject::Kind::stone : SceneryObject::Kind::tuft, on_ground(place), size,
                                noise.between(0, 1)});
        }
    }
}

}  // namespace sandtable::app
