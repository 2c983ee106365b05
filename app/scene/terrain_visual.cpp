#include "app/scene/terrain_visual.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/scene/visual_noise.hpp"
#include "sim/core/hash.hpp"

namespace sandtable::app {
namespace {

constexpr float sample_spacing = 2 * half_field / (TerrainVisual::samples_a_side - 1);
constexpr float far_off = 30;

std::uint64_t fingerprint_of(const battle::Terrain& terrain) {
    Hasher hash;
    hash.add(terrain.hills.size(), terrain.woods.size());
    for (const battle::Hill& hill : terrain.hills) hash.add(hill.area.centre, hill.area.radius, hill.height);
    for (const Circle& wood : terrain.woods) hash.add(wood.centre, wood.radius);
    for (const battle::River& river : terrain.rivers) {
        hash.add(river.width, river.points.size());
        for (const Point point : river.points) hash.add(point);
        for (const battle::Ford& ford : river.fords) hash.add(ford.position, ford.width);
    }
    return hash.value();
}

float distance_to(const Segment& segment, glm::vec2 place) {
    const glm::vec2 from = to_metres(segment.from);
    const glm::vec2 way = to_metres(segment.to) - from;
    const float share = glm::dot(place - from, way) / std::max(glm::dot(way, way), 0.001F);
    return glm::distance(place, from + way * std::clamp(share, 0.0F, 1.0F));
}

float trodden_by(const battle::FordGeometry& ford, glm::vec2 place) {
    const glm::vec2 across = to_metres(ford.across * 1_m);
    const glm::vec2 offset = place - to_metres(ford.centre);
    const float inland = std::max(std::abs(glm::dot(offset, across)) - to_float(ford.river_width) / 2 - 1, 0.0F);
    // The ford narrows to a track, which wanders off and is lost in the grass.
    const float half_width = 0.5F + (to_float(ford.width) / 2 - 0.5F) * std::exp(-inland / 2.5F);
    const float wander = std::sin(glm::dot(offset, across) / 7) * inland / 7;
    const float aside = std::abs(glm::dot(offset, left_of(across)) - wander);
    return (1 - glm::smoothstep(half_width - 1, half_width + 2, aside)) * (1 - glm::smoothstep(0.0F, 48.0F, inland));
}

TerrainVisual::Sample sample_of(const battle::Battlefield& field, glm::vec2 place) {
    const battle::Terrain& terrain = field.terrain();
    TerrainVisual::Sample sample{to_float(terrain.height_at(to_point(place))), far_off, far_off, 0};
    for (const Circle& wood : terrain.woods) {
        sample.to_woods =
            std::min(sample.to_woods, glm::distance(place, to_metres(wood.centre)) - to_float(wood.radius));
    }
    for (const battle::River& river : terrain.rivers) {
        for (std::size_t i = 1; i < river.points.size(); ++i) {
            const float to_middle = distance_to({river.points[i - 1], river.points[i]}, place);
            sample.to_water = std::min(sample.to_water, to_middle - to_float(river.width) / 2);
        }
    }
    for (const battle::FordGeometry& ford : field.rivers().fords()) {
        sample.trodden = std::max(sample.trodden, trodden_by(ford, place));
    }
    return sample;
}

TerrainVisual::Sample sample_round_a_board(glm::vec2 place) {
    const glm::vec2 reach = glm::abs(place);
    const float beyond_board = std::max(reach.y, glm::dot(reach, heading(pi / 6))) - 66;
    TerrainVisual::Sample sample{0, far_off, glm::distance(place, {75, -72}) - 15, 0};
    for (const glm::vec2 wood : {glm::vec2(-76, 68), glm::vec2(72, 75), glm::vec2(-79, -72)})
        sample.to_woods = std::min(sample.to_woods, glm::distance(place, wood) - 22);
    // The grass in the middle is hidden, and gives the tiles their turf.
    sample.trodden = glm::smoothstep(-16.0F, -12.0F, beyond_board) * (1 - glm::smoothstep(3.0F, 9.0F, beyond_board));
    return sample;
}

glm::vec2 in_samples(glm::vec2 place) {
    return (glm::clamp(place, -half_field, half_field) + half_field) / sample_spacing;
}

}  // namespace

std::shared_ptr<const TerrainVisual> TerrainVisual::of(const battle::Battlefield& field,
                                                       std::shared_ptr<const TerrainVisual> known) {
    const std::uint64_t fingerprint = fingerprint_of(field.terrain());
    if (known && known->fingerprint_ == fingerprint) return known;
    auto land = sampled([&](glm::vec2 place) { return sample_of(field, place); });
    land->fingerprint_ = fingerprint;
    return land;
}

std::shared_ptr<const TerrainVisual> TerrainVisual::round_a_board() {
    static const std::shared_ptr<const TerrainVisual> land = [] {
        auto made = sampled(sample_round_a_board);
        std::erase_if(made->scenery_, [](const Scenery& piece) { return glm::length(piece.foot) < 66; });
        return made;
    }();
    return land;
}

std::shared_ptr<TerrainVisual> TerrainVisual::sampled(const std::function<Sample(glm::vec2)>& sample_at) {
    auto land = std::make_shared<TerrainVisual>();
    for (int row = 0; row < samples_a_side; ++row) {
        for (int column = 0; column < samples_a_side; ++column) {
            land->samples_.push_back(sample_at(glm::vec2(column, row) * sample_spacing - half_field));
        }
    }
    land->plant_trees();
    land->scatter_tufts_and_stones();
    return land;
}

const TerrainVisual::Sample& TerrainVisual::sample(int column, int row) const {
    const auto index = [](int along) { return static_cast<std::size_t>(std::min(along, samples_a_side - 1)); };
    return samples_[index(row) * samples_a_side + index(column)];
}

const TerrainVisual::Sample& TerrainVisual::soil_at(glm::vec2 place) const {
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
            VisualNoise chance(row, column);
            const float stagger = row % 2 == 0 ? 0.75F : 1.25F;
            const glm::vec2 place =
                (glm::vec2(column, row) + glm::vec2(stagger, 1) + chance.within(0.33F)) * spacing - half_field;
            const Sample& soil = soil_at(place);
            if (soil.to_woods > -0.4F || soil.to_water < 1) continue;
            // The tallest stand in the heart of the wood.
            const float size = chance.between(0.75F, 1.05F) + std::min(-soil.to_woods, 8.0F) * 0.035F;
            const auto kind = chance.between(0, 1) < 0.55F ? Scenery::Kind::conifer : Scenery::Kind::broadleaf;
            scenery_.push_back({kind, on_ground(place), size, chance.between(0, 1)});
        }
    }
}

void TerrainVisual::scatter_tufts_and_stones() {
    for (int clump = 0; clump < 900; ++clump) {
        VisualNoise chance(clump);
        const glm::vec2 middle = chance.within(half_field - 4);
        const Sample& soil = soil_at(middle);
        // Reeds crowd the banks. Elsewhere most clumps are passed over.
        const bool on_bank = soil.to_water < 3.5F;
        if (!on_bank && chance.between(0, 1) > 0.24F) continue;
        const bool stony = chance.between(0, 1) < (soil.height > 0 ? 0.6F : 0.16F);
        for (int piece = 0; piece < 4; ++piece) {
            const glm::vec2 place = middle + chance.within(stony ? 1.1F : 2.2F);
            if (const Sample& spot = soil_at(place); spot.to_water < 0.5F || spot.trodden > 0.3F || spot.to_woods < 0)
                continue;
            const float size = chance.between(0.6F, 1.2F) * (on_bank ? 1.4F : 1) / (stony && piece > 0 ? 2.0F : 1.0F);
            scenery_.push_back(
                {stony ? Scenery::Kind::stone : Scenery::Kind::tuft, on_ground(place), size, chance.between(0, 1)});
        }
    }
}

}  // namespace sandtable::app
