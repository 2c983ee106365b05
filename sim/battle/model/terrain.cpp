#include "sim/battle/model/terrain.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

bool covers(const Circle& circle, Point point) {
    return within(circle.centre, point, circle.radius);
}

/// The profile has a rounded top and meets the plain with no step.
Length height_of(const Hill& hill, Point point) {
    const Ratio out = scaled(100_percent, distance_squared(hill.area.centre, point), squared(hill.area.radius));
    const Ratio in = 100_percent - out;
    return hill.height * in * in * (100_percent + out);
}

}  // namespace

bool Terrain::on_hill(Point point) const {
    return std::ranges::any_of(hills, [&](const Hill& hill) { return covers(hill.area, point); });
}

Length Terrain::height_at(Point point) const {
    Length height;
    for (const Hill& hill : hills) {
        if (covers(hill.area, point)) height = std::max(height, height_of(hill, point));
    }
    return height;
}

std::string ford_id(FordIndex ford) {
    return "ford-" + std::to_string(ford + 1);
}

}  // namespace sandtable::battle
