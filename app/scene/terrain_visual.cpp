#include "app/scene/terrain_visual.hpp"

#include <iterator>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/scene/coverage_mask.hpp"
#include "app/scene/patch_scenery.hpp"

namespace sandtable::app {

TerrainVisual::TerrainVisual(const std::function<Sample(glm::vec2)>& sample_at, std::uint64_t fingerprint,
                             PatchDistances patches)
    : fingerprint_(fingerprint), patches_(std::move(patches)) {
    for (int row = 0; row < sample_grid::side; ++row) {
        for (int column = 0; column < sample_grid::side; ++column) {
            Sample& added = samples_.emplace_back(sample_at(sample_grid::place_of(column, row)));
            if (!patches_.polygon_woods.empty())
                added.to_woods = std::min(added.to_woods, patches_.polygon_woods.at(column, row).distance);
        }
    }
    plant_trees();
    plant_trees_along_edges();
    scatter_tufts_and_stones();
    for (const auto scenery_of : {rocks_of, scree_of, reeds_of, stakes_of})
        std::ranges::copy(scenery_of(*this), std::back_inserter(scenery_));
}

void TerrainVisual::clear_scenery(float radius) {
    std::erase_if(scenery_, [radius](const SceneryObject& piece) { return glm::length(piece.foot) < radius; });
}

const TerrainVisual::Sample& TerrainVisual::sample(int column, int row) const {
    return samples_[sample_grid::index_of(column, row)];
}

const TerrainVisual::Sample& TerrainVisual::sample_at_place(glm::vec2 place) const {
    const glm::ivec2 cell(sample_grid::coordinates_of(place));
    return sample(cell.x, cell.y);
}

float TerrainVisual::height_at(glm::vec2 place) const {
    const glm::ivec2 cell(sample_grid::coordinates_of(place));
    const glm::vec2 share = glm::fract(sample_grid::coordinates_of(place));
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
            if (sample_at_place(place).to_woods <= -0.4F) plant_tree(place, noise);
        }
    }
}

/// The grid of trees leaves gaps along a straight edge, and can miss a narrow strip altogether.
void TerrainVisual::plant_trees_along_edges() {
    const DistanceField& woods = patches_.polygon_woods;
    if (woods.empty()) return;
    constexpr float least_gap = 2.6F;
    CoverageMask crowded;
    for (const SceneryObject& tree : scenery_) crowded.cover(tree.foot, least_gap);
    // The margin keeps trees off the table's frame.
    constexpr int margin = 5;
    for (int row = margin; row < sample_grid::side - margin; ++row) {
        for (int column = margin; column < sample_grid::side - margin; ++column) {
            const float depth = -woods.at(column, row).distance;
            if (depth < 0 || depth > 1.6F || crowded.covers(column, row)) continue;
            if (depth < 0.8F && !woods.is_ridge(column, row)) continue;
            VisualNoise noise(row, column, 1);
            const glm::vec2 place = sample_grid::place_of(column, row) + noise.within(0.35F);
            crowded.cover(place, least_gap * noise.between(1, 1.25F));
            plant_tree(place, noise);
        }
    }
}

void TerrainVisual::plant_tree(glm::vec2 place, VisualNoise& noise) {
    const Sample& ground = sample_at_place(place);
    if (ground.to_water < 1 || patches_.rocks.at(place).distance < 1) return;
    // Trees are tallest in the middle of the wood.
    const float size = noise.between(0.75F, 1.05F) + std::min(-ground.to_woods, 8.0F) * 0.035F;
    const auto kind = noise.between(0, 1) < 0.55F ? SceneryObject::Kind::conifer : SceneryObject::Kind::broadleaf;
    scenery_.push_back({kind, on_ground(place), size, noise.between(0, 1)});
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
            if (std::min({patches_.marsh.at(place).distance, patches_.rocks.at(place).distance,
                          patches_.stakes.at(place).distance - 1.5F}) < 0.5F)
                continue;
            const float size = noise.between(0.6F, 1.2F) * (on_bank ? 1.4F : 1) / (stony && piece > 0 ? 2.0F : 1.0F);
            scenery_.push_back({stony ? SceneryObject::Kind::stone : SceneryObject::Kind::tuft, on_ground(place), size,
                                noise.between(0, 1)});
        }
    }
}

}  // namespace sandtable::app
