#include "app/scene/banner_layout.hpp"

#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sandtable::app {
namespace {

/// Candidate positions, in banner sizes from straight above the unit. The last few are below it.
constexpr std::array<glm::vec2, 19> slots{{{0, 0},
                                           {-0.5F, 0},
                                           {0.5F, 0},
                                           {-1, 0},
                                           {1, 0},
                                           {0, -1},
                                           {-1, -1},
                                           {1, -1},
                                           {-2, 0},
                                           {2, 0},
                                           {0, -2},
                                           {-2, -1},
                                           {2, -1},
                                           {-1, -2},
                                           {1, -2},
                                           {0, 1},
                                           {-1, 1},
                                           {1, 1},
                                           {0, 2}}};

glm::vec2 offset_of(glm::vec2 slot, const Rect& figures, glm::vec2 size) {
    const glm::vec2 pitch = size + 3.0F;
    const float clearance = figures.size().y / 2 + 2;
    return slot * pitch + glm::vec2(0, (slot.y > 0 ? clearance : -clearance) - pitch.y / 2);
}

}  // namespace

float area_hidden(const Rect& box, const std::vector<Rect>& others) {
    float area = 0;
    for (const Rect& other : others) {
        const glm::vec2 shared = glm::max(glm::min(box.high, other.high) - glm::max(box.low, other.low), 0.0F);
        area += shared.x * shared.y;
    }
    return area;
}

bool BannerLayout::arrange(const Viewport& viewport, float seconds) {
    const std::vector<UnitScreenBox> units = viewport.scene->unit_screen_boxes(viewport);
    std::vector<Rect> figures;
    figures.reserve(units.size());
    for (const UnitScreenBox& unit : units) figures.push_back(unit.box);
    const glm::vec2 size =
        viewport.camera.pixels_per_metre({}) < 3.2F && viewport.area.size().x < 700 ? compact_size : full_size;
    const auto box_at = [size](glm::vec2 middle) { return Rect::at(glm::round(middle - size / 2.0F), size); };
    const std::vector<Rect> visible_area{viewport.area.grown(-4)};

    const std::vector<Placement> before = std::exchange(placements_, {});
    banners_.clear();
    std::vector<Rect> taken;
    bool sliding = false;
    for (std::size_t index = 0; index < units.size(); ++index) {
        const Rect& own = figures[index];
        if (!viewport.area.overlaps(own)) continue;
        const auto last = std::ranges::find(before, units[index].unit, &Placement::unit);
        Placement placement{units[index].unit, 0, {}};
        float least = std::numeric_limits<float>::max();
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            // A banner moves only if another slot is clearly better. Otherwise it would never settle.
            const float move_cost = last != before.end() && last->slot == slot ? 0 : 45;
            const float distance_cost = 3 * size.x * glm::length(slots[slot]);
            // Most slots lose on distance alone, which saves measuring their overlaps.
            if (distance_cost + move_cost >= least) continue;
            const Rect box = box_at(own.centre() + offset_of(slots[slot], own, size));
            const float cut_off = size.x * size.y - area_hidden(box, visible_area);
            const float cost = 12 * area_hidden(box, taken) + 3 * cut_off + 1.2F * area_hidden(box, figures) +
                               distance_cost + move_cost;
            if (cost >= least) continue;
            least = cost;
            placement.slot = slot;
        }
        const glm::vec2 goal = offset_of(slots[placement.slot], own, size);
        taken.push_back(box_at(own.centre() + goal).grown(1));
        const bool arrived = last == before.end() || glm::distance(last->offset, goal) < 0.5F;
        placement.offset = arrived ? goal : glm::mix(goal, last->offset, std::exp(-14 * seconds));
        sliding = sliding || !arrived;
        placements_.push_back(placement);
        const glm::vec2 reach = own.size() * 0.3F;
        banners_.push_back({placement.unit, box_at(own.centre() + placement.offset),
                            own.centre() + glm::clamp(placement.offset, -reach, reach)});
    }
    return sliding;
}

}  // namespace sandtable::app
