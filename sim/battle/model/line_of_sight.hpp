#pragma once

#include <cstdint>

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::battle {

/// Whether a line of sight is clear, or why it is not.
enum class SightLine : std::uint8_t { clear, too_long, wooded, rocky };

/// Whether a regiment at `eye` sees one at `target`. `from_hill` is `on_hill(eye)`, which the rules have cached. For
/// `wood_hint`, see `WoodsGeometry::line_is_open`.
[[nodiscard]] inline SightLine sight_line(const Battlefield& field, Point eye, bool from_hill, Point target,
                                          std::size_t& wood_hint) {
    if (!within(eye, target, from_hill ? hill_sight_range : base_sight_range)) return SightLine::too_long;
    if (field.rocks_block_sight(eye, target)) return SightLine::rocky;
    return field.woods().line_is_open(eye, target, wood_hint) ? SightLine::clear : SightLine::wooded;
}

[[nodiscard]] inline SightLine sight_line(const Battlefield& field, Point eye, bool from_hill, Point target) {
    std::size_t wood_hint = 0;
    return sight_line(field, eye, from_hill, target, wood_hint);
}

}  // namespace sandtable::battle
