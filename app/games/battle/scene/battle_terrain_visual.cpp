#include "app/games/battle/scene/battle_terrain_visual.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "sim/core/hash.hpp"

namespace sandtable::app {

namespace {

static_assert(half_field == battle::field_half_size.amount());

void add_to_fingerprint(Hasher& hash, const battle::Area& area) {
    hash.add(area.circle.centre, area.circle.radius, area.points.size());
    for (const Point point : area.points) hash.add(point);
}

std::uint64_t fingerprint_of(const battle::Terrain& terrain) {
    Hasher hash;
    hash.add(terrain.hills.size(), terrain.woods.size(), terrain.marshes.size(), terrain.rocks.size(),
             terrain.stakes.size());
    for (const battle::Hill& hill : terrain.hills) hash.add(hill.area.centre, hill.area.radius, hill.height);
    for (const auto* areas : {&terrain.woods, &terrain.marshes, &terrain.rocks}) {
        for (const battle::Area& area : *areas) add_to_fingerprint(hash, area);
    }
    for (const battle::Stakes& stakes : terrain.stakes) {
        add_to_fingerprint(hash, stakes.area);
        hash.add(stakes.facing);
    }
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
    // The ford narrows to a winding track that fades into the grass.
    const float half_width = 0.5F + (to_float(ford.width) / 2 - 0.5F) * std::exp(-inland / 2.5F);
    const float wander = std::sin(glm::dot(offset, across) / 7) * inland / 7;
    const float aside = std::abs(glm::dot(offset, left_of(across)) - wander);
    return (1 - glm::smoothstep(half_width - 1, half_width + 2, aside)) * (1 - glm::smoothstep(0.0F, 48.0F, inland));
}

TerrainVisual::Sample sample_of(const battle::Battlefield& field, glm::vec2 place) {
    const battle::Terrain& terrain = field.terrain();
    TerrainVisual::Sample sample{to_float(terrain.height_at(to_point(place))), TerrainVisual::far_distance,
                                 TerrainVisual::far_distance, 0};
    const Point point = to_point(place);
    for (const battle::Area& wood : terrain.woods) {
        if (!wood.is_polygon() && within(wood.circle.centre, point, wood.circle.radius + 8_m))
            sample.to_woods = std::min(sample.to_woods, to_float(wood.signed_distance(point)));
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

GroundPatch patch_of(const battle::Area& area, float facing = 0) {
    GroundPatch patch{
        .centre = to_metres(area.circle.centre), .radius = to_float(area.circle.radius), .facing = facing};
    for (const Point point : area.points) patch.corners.push_back(to_metres(point));
    return patch;
}

/// A large polygon of marsh is drawn as a ploughed field, with furrows along its longest edge.
GroundPatch marsh_patch_of(const battle::Area& area) {
    GroundPatch patch = patch_of(area);
    const float square_metres = std::abs(static_cast<float>(area.signed_double_size())) / 2e6F;
    patch.ploughed = glm::smoothstep(700.0F, 1100.0F, square_metres);
    Length longest;
    for (std::size_t i = 0; i < area.points.size(); ++i) {
        const auto [from, to] = area.edge(i);
        if (distance(from, to) <= longest) continue;
        longest = distance(from, to);
        patch.facing = to_radians(bearing(from, to));
    }
    return patch;
}

PatchDistances patch_distances_of(const battle::Terrain& terrain) {
    const auto field_of = [](const auto& features, const auto& to_patch) {
        std::vector<GroundPatch> patches(features.size());
        std::ranges::transform(features, patches.begin(), to_patch);
        return DistanceField(std::move(patches));
    };
    const auto plain = [](const battle::Area& area) { return patch_of(area); };
    std::vector<battle::Area> polygon_woods = terrain.woods;
    std::erase_if(polygon_woods, [](const battle::Area& wood) { return !wood.is_polygon(); });
    return {field_of(polygon_woods, plain), field_of(terrain.marshes, marsh_patch_of), field_of(terrain.rocks, plain),
            field_of(terrain.stakes,
                     [](const battle::Stakes& stakes) { return patch_of(stakes.area, to_radians(stakes.facing)); })};
}

}  // namespace

std::shared_ptr<const TerrainVisual> terrain_of(const battle::Battlefield& field,
                                                const std::shared_ptr<const TerrainVisual>& known) {
    const std::uint64_t fingerprint = fingerprint_of(field.terrain());
    if (known && known->fingerprint() == fingerprint) return known;
    return std::make_shared<const TerrainVisual>([&](glm::vec2 place) { return sample_of(field, place); }, fingerprint,
                                                 patch_distances_of(field.terrain()));
}

}  // namespace sandtable::app
