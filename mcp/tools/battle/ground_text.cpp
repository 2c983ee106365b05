#include "mcp/tools/battle/ground_text.hpp"

#include <cstdlib>
#include <vector>

#include <fmt/format.h>

#include "sim/battle/model/charge_ground.hpp"
#include "sim/battle/model/facing_arc.hpp"
#include "sim/battle/model/order.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

constexpr std::size_t max_corners_in_text = 12;

std::string marsh_rule(const Rulebook& rules) {
    return fmt::format("Marsh: speed x {:g}, and no charge into, out of or across it.",
                       rules.ground.marsh_speed.amount());
}

std::string rocks_rule() {
    return "Rocks: impassable, and any rock on the line blocks sight, bows and spells. Regiments find their way round.";
}

std::string stakes_rule(const Rulebook& rules) {
    return fmt::format(
        "Stakes: speed x {:g}. A charge that comes from within {} degrees of their facing gets no bonus against a "
        "regiment in them or up to {:g} m behind them; a charge from their side or rear is unharmed.",
        rules.ground.stakes_speed.amount(), flank_begins_degrees, stakes_shelter.amount());
}

/// Drops the corner that makes the smallest triangle with its neighbours, until few enough are left.
std::vector<Point> main_corners(std::vector<Point> corners) {
    const auto importance = [&](std::size_t i) {
        const Point before = corners[(i + corners.size() - 1) % corners.size()];
        return std::abs(cross(corners[i] - before, corners[(i + 1) % corners.size()] - before));
    };
    while (corners.size() > max_corners_in_text) {
        std::size_t least = 0;
        for (std::size_t i = 1; i < corners.size(); ++i) {
            if (importance(i) < importance(least)) least = i;
        }
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(least));
    }
    return corners;
}

}  // namespace

std::string ground_rules_text(const Rulebook& rules) {
    return fmt::format("{} {} {}", marsh_rule(rules), rocks_rule(), stakes_rule(rules));
}

std::string ground_notes(const Terrain& terrain, const Rulebook& rules) {
    std::string notes;
    const auto add = [&](const std::string& rule) { notes += (notes.empty() ? "" : " ") + rule; };
    if (!terrain.marshes.empty()) add(marsh_rule(rules));
    if (!terrain.rocks.empty()) add(rocks_rule());
    if (!terrain.stakes.empty()) add(stakes_rule(rules));
    return notes;
}

std::string area_text(const Area& area) {
    if (!area.is_polygon())
        return fmt::format("{} radius {:.0f}", place_text(area.circle.centre), area.circle.radius.amount());
    std::string text = area.points.size() > max_corners_in_text ? "roughly with corners" : "with corners";
    for (const Point corner : main_corners(area.points)) text += " " + place_text(corner);
    return text;
}

}  // namespace sandtable::mcp
