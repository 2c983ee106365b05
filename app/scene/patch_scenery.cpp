#include "app/scene/patch_scenery.hpp"

#include <cmath>
#include <tuple>

#include "app/scene/coverage_mask.hpp"

namespace sandtable::app {
namespace {

/// Drops objects evenly until at most `most` are left.
std::vector<SceneryObject> thinned_to(std::size_t most, std::vector<SceneryObject> objects) {
    if (objects.size() <= most) return objects;
    for (std::size_t kept = 0; kept < most; ++kept) objects[kept] = objects[kept * objects.size() / most];
    objects.resize(most);
    return objects;
}

bool is_on_table(glm::vec2 place) {
    return std::max(std::abs(place.x), std::abs(place.y)) < half_field - 0.5F;
}

/// Whether a small model can stand there.
bool is_free_ground(const TerrainVisual& terrain, glm::vec2 place) {
    return is_on_table(place) && terrain.sample_at_place(place).to_water > 0 &&
           terrain.patches().rocks.at(place).distance > 0;
}

/// A cell of the sample grid where a rock could stand.
struct RockSite {
    float radius = 0;
    int column = 0;
    int row = 0;
};

/// The largest first.
std::vector<RockSite> rock_sites(const DistanceField& rocks) {
    const float scale = std::max(std::sqrt(rocks.area(0) / 4000), 1.0F);
    std::vector<RockSite> sites;
    for (int row = 1; row < sample_grid::side - 1; ++row) {
        for (int column = 1; column < sample_grid::side - 1; ++column) {
            const float depth = -rocks.at(column, row).distance;
            // A wall that is thinner than a cell has only its ridge.
            if (depth < -0.3F || (depth < 0.3F && !rocks.is_ridge(column, row))) continue;
            const glm::vec2 place = glm::abs(sample_grid::place_of(column, row));
            const float room = std::min(depth, half_field - std::max(place.x, place.y)) + 0.4F;
            const float share = VisualNoise(row, column).between(0, 1);
            // Few sites allow a large rock, so that the sizes are mixed.
            const float wanted = (1.6F + depth * 0.12F) * (1 + 0.5F * std::pow(share, 60.0F) + 0.1F * share) * scale;
            sites.push_back({std::max(std::min(room, wanted), 0.75F), column, row});
        }
    }
    std::ranges::sort(sites, {}, [](const RockSite& site) { return std::tuple(-site.radius, site.row, site.column); });
    return sites;
}

SceneryObject::Kind rock_kind(float depth, bool is_ridge, float chance) {
    using enum SceneryObject::Kind;
    // A narrow wall has only small rocks, which must still be taller than a man.
    if (is_ridge && depth < 1.6F) return chance < 0.65F ? spire : crag;
    if (depth < 1.6F) return chance < 0.3F ? crag : boulder;
    if (chance < 0.1F + 0.03F * depth) return spire;
    return chance < 0.5F + 0.04F * depth ? crag : boulder;
}

void add_stake_rows(const TerrainVisual& terrain, std::size_t index, float scale, std::vector<SceneryObject>& stakes) {
    const DistanceField& field = terrain.patches().stakes;
    const GroundPatch& patch = field.patches()[index];
    const glm::vec2 ahead = heading(patch.facing);
    const glm::vec2 depth = patch.span_along(ahead);
    const glm::vec2 width = patch.span_along(left_of(ahead));
    const int rows = std::max(static_cast<int>(std::lround((depth.y - depth.x) / (3 * scale))), 1);
    const int files = std::max(static_cast<int>(std::lround((width.y - width.x) / (1.9F * scale))), 1);
    for (int row = 0; row < rows; ++row) {
        const float along = glm::mix(depth.x, depth.y, (static_cast<float>(row) + 0.5F) / static_cast<float>(rows));
        // Every other row is one shorter, and stands in the gaps.
        for (int file = row % 2; file < files; ++file) {
            const float share = (static_cast<float>(file) + (row % 2 == 0 ? 0.5F : 0)) / static_cast<float>(files);
            const glm::vec2 place = ahead * along + left_of(ahead) * glm::mix(width.x, width.y, share);
            // Where belts overlap, only one of them has stakes.
            const DistanceField::Cell cell = field.at(place);
            if (cell.distance > 0.25F || cell.patch != static_cast<float>(index) || !is_free_ground(terrain, place))
                continue;
            VisualNoise noise(index, row, file);
            stakes.push_back({SceneryObject::Kind::stakes, terrain.on_ground(place + noise.within(0.14F)),
                              noise.between(0.92F, 1.08F) * std::min(scale, 1.4F), noise.between(0, 1),
                              patch.facing + noise.between(-0.09F, 0.09F)});
        }
    }
}

}  // namespace

std::vector<SceneryObject> rocks_of(const TerrainVisual& terrain) {
    const DistanceField& field = terrain.patches().rocks;
    if (field.empty()) return {};
    std::vector<SceneryObject> rocks;
    CoverageMask filled;
    for (const auto [radius, column, row] : rock_sites(field)) {
        if (filled.covers(column, row)) continue;
        VisualNoise noise(column, row);
        const glm::vec2 place = sample_grid::place_of(column, row);
        filled.cover(place, radius * 1.12F);
        rocks.push_back({rock_kind(-field.at(column, row).distance, field.is_ridge(column, row), noise.between(0, 1)),
                         terrain.on_ground(place + noise.within(0.15F)), radius, noise.between(0, 1),
                         noise.between(0, 2 * pi)});
        // The rest are the smallest, and the ground under them is painted as rock.
        if (rocks.size() == max_rock_models) break;
    }
    return rocks;
}

std::vector<SceneryObject> scree_of(const TerrainVisual& terrain) {
    const DistanceField& field = terrain.patches().rocks;
    if (field.empty()) return {};
    std::vector<SceneryObject> stones;
    for (int attempt = 0; attempt < 24000; ++attempt) {
        VisualNoise noise(attempt, 2);
        const glm::vec2 place = noise.within(half_field);
        const float distance = field.at(place).distance;
        if (distance > noise.between(0.2F, 2.8F) || !is_free_ground(terrain, place)) continue;
        stones.push_back({SceneryObject::Kind::stone, terrain.on_ground(place),
                          noise.between(0.5F, 1.3F) / (1 + distance * 0.35F), noise.between(0, 1)});
    }
    return thinned_to(max_scree_models, std::move(stones));
}

std::vector<SceneryObject> reeds_of(const TerrainVisual& terrain) {
    const DistanceField& field = terrain.patches().marsh;
    if (field.empty()) return {};
    std::vector<SceneryObject> reeds;
    for (int clump = 0; clump < 2600; ++clump) {
        VisualNoise noise(clump, 3);
        const glm::vec2 middle = noise.within(half_field);
        const DistanceField::Cell cell = field.at(middle);
        // Reeds are thickest along the edge. A ploughed field has hardly any further in.
        const float chance =
            cell.distance > -2 ? glm::mix(1.0F, 0.3F, cell.ploughed) : glm::mix(0.55F, 0.015F, cell.ploughed);
        if (cell.distance > 0.5F || noise.between(0, 1) > chance) continue;
        for (int tuft = 0; tuft < 4; ++tuft) {
            const glm::vec2 place = middle + noise.within(1.2F);
            if (field.at(place).distance > 0.2F || terrain.patches().stakes.at(place).distance < 1 ||
                !is_free_ground(terrain, place))
                continue;
            reeds.push_back({SceneryObject::Kind::reeds, terrain.on_ground(place),
                             noise.between(0.7F, 1.15F) * (1 - 0.25F * cell.ploughed), noise.between(0, 1)});
        }
    }
    return thinned_to(max_reed_models, std::move(reeds));
}

std::vector<SceneryObject> stakes_of(const TerrainVisual& terrain) {
    const DistanceField& field = terrain.patches().stakes;
    const float scale = std::max(std::sqrt(field.area(0.25F) / (5.2F * max_stake_models)), 1.0F);
    std::vector<SceneryObject> stakes;
    for (std::size_t index = 0; index < field.patches().size(); ++index) add_stake_rows(terrain, index, scale, stakes);
    return thinned_to(max_stake_models, std::move(stakes));
}

}  // namespace sandtable::app
