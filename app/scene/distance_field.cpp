#include "app/scene/distance_field.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include <glm/geometric.hpp>

namespace sandtable::app {
namespace {

/// The first and last column or row of a span of metres, widened by the field's reach.
glm::ivec2 cells_near(glm::vec2 span) {
    return sample_grid::nearest_to(span + glm::vec2(-DistanceField::reach, DistanceField::reach));
}

/// Lowers `distances`, one row of the grid at `y`, to the distance from an edge.
void measure_edge(glm::vec2 from, glm::vec2 to, float y, std::vector<float>& distances) {
    constexpr float reach = DistanceField::reach;
    if (y < std::min(from.y, to.y) - reach || y > std::max(from.y, to.y) + reach) return;
    const float run = to.x - from.x;
    const float rise = to.y - from.y;
    // Only the part of the edge that is within reach of the row matters.
    const auto x_at = [&](float height) { return from.x + run * std::clamp((height - from.y) / rise, 0.0F, 1.0F); };
    const glm::vec2 ends =
        std::abs(rise) < 0.01F ? glm::vec2(from.x, to.x) : glm::vec2(x_at(y - reach), x_at(y + reach));
    const glm::ivec2 columns = cells_near({std::min(ends.x, ends.y), std::max(ends.x, ends.y)});
    const float length_squared = std::max(run * run + rise * rise, 0.0001F);
    for (int column = columns.x; column <= columns.y; ++column) {
        const float east = sample_grid::place_of(column, 0).x - from.x;
        const float north = y - from.y;
        const float share = std::clamp((east * run + north * rise) / length_squared, 0.0F, 1.0F);
        const glm::vec2 gap(east - run * share, north - rise * share);
        float& distance = distances[static_cast<std::size_t>(column)];
        distance = std::min(distance, std::sqrt(gap.x * gap.x + gap.y * gap.y));
    }
}

/// Fills one row of the grid with the signed distances to a polygon.
void measure_polygon(const std::vector<glm::vec2>& corners, float y, std::vector<float>& distances) {
    std::ranges::fill(distances, DistanceField::reach);
    std::vector<float> crossings;
    for (glm::vec2 last = corners.back(); const glm::vec2 to : corners) {
        const glm::vec2 from = std::exchange(last, to);
        measure_edge(from, to, y, distances);
        if ((from.y > y) != (to.y > y)) crossings.push_back(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
    }
    std::ranges::sort(crossings);
    std::size_t passed = 0;
    for (int column = 0; column < sample_grid::side; ++column) {
        while (passed < crossings.size() && crossings[passed] < sample_grid::place_of(column, 0).x) ++passed;
        if (passed % 2 == 1) distances[static_cast<std::size_t>(column)] *= -1;
    }
}

}  // namespace

glm::vec2 GroundPatch::span_along(glm::vec2 way) const {
    if (corners.empty()) return glm::dot(centre, way) + glm::vec2(-radius, radius);
    glm::vec2 span(std::numeric_limits<float>::max(), std::numeric_limits<float>::lowest());
    for (const glm::vec2 corner : corners)
        span = {std::min(span.x, glm::dot(corner, way)), std::max(span.y, glm::dot(corner, way))};
    return span;
}

DistanceField::DistanceField(std::vector<GroundPatch> patches)
    : patches_(std::move(patches)), cells_(patches_.empty() ? 0 : sample_grid::count) {
    for (std::size_t index = 0; index < patches_.size(); ++index) add(index);
}

void DistanceField::add(std::size_t index) {
    const GroundPatch& patch = patches_[index];
    const bool is_polygon = !patch.corners.empty();
    const glm::ivec2 columns = cells_near(patch.span_along({1, 0}));
    const glm::ivec2 rows = cells_near(patch.span_along({0, 1}));
    std::vector<float> to_polygon(sample_grid::side);
    for (int row = rows.x; row <= rows.y; ++row) {
        if (is_polygon) measure_polygon(patch.corners, sample_grid::place_of(0, row).y, to_polygon);
        for (int column = columns.x; column <= columns.y; ++column) {
            Cell& cell = cells_[sample_grid::index_of(column, row)];
            if (cell.distance <= -reach) continue;
            const float distance = is_polygon
                                       ? to_polygon[static_cast<std::size_t>(column)]
                                       : glm::distance(sample_grid::place_of(column, row), patch.centre) - patch.radius;
            if (distance < cell.distance)
                cell = {std::max(distance, -reach), patch.facing, patch.ploughed, static_cast<float>(index)};
        }
    }
}

bool DistanceField::is_ridge(int column, int row) const {
    const float sideways = at(column - 1, row).distance + at(column + 1, row).distance;
    const float lengthways = at(column, row - 1).distance + at(column, row + 1).distance;
    return std::max(sideways, lengthways) - 2 * at(column, row).distance > sample_grid::spacing * 0.6F;
}

float DistanceField::area(float margin) const {
    const auto covered = std::ranges::count_if(cells_, [margin](const Cell& cell) { return cell.distance < margin; });
    return static_cast<float>(covered) * sample_grid::spacing * sample_grid::spacing;
}

}  // namespace sandtable::app
