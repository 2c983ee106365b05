#include "app/scene/banner_layout.hpp"

#include <limits>
#include <optional>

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

Rect box_at(glm::vec2 middle, glm::vec2 size) {
    return Rect::at(glm::round(middle - size / 2.0F), size);
}

/// What one banner should keep clear of.
struct BannerObstacles {
    const std::vector<Rect>& banners;
    const std::vector<Rect>& figures;
    const std::vector<Rect>& visible_area;
};

/// The slot that hides least and is nearest. A banner that has a slot leaves it only for a clearly better one, and is
/// still slower to cross to the other side of its unit.
std::size_t best_slot(const Rect& own, glm::vec2 size, std::optional<std::size_t> held,
                      const BannerObstacles& obstacles) {
    const float area = size.x * size.y;
    std::size_t best = 0;
    float least = std::numeric_limits<float>::max();
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        float cost = 3 * size.x * glm::length(slots[slot]);
        if (held && slot != *held) cost += (slots[slot].y > 0) == (slots[*held].y > 0) ? 0.3F * area : 0.7F * area;
        // Most slots lose on distance alone, which saves measuring their overlaps.
        if (cost >= least) continue;
        const Rect box = box_at(own.centre() + offset_of(slots[slot], own, size), size);
        cost += 12 * area_hidden(box, obstacles.banners) + 3 * (area - area_hidden(box, obstacles.visible_area)) +
                1.2F * area_hidden(box, obstacles.figures);
        if (cost >= least) continue;
        least = cost;
        best = slot;
    }
    return best;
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

void BannerLayout::choose_size(const Viewport& viewport) {
    const float scale = viewport.camera.pixels_per_metre({viewport.camera.ground_under(viewport.area.centre()), 0});
    // The two limits differ, so that a camera that hovers near them does not make the banners flicker.
    const bool is_near = !shrinks_ || scale > (size_ == full_size ? 6.5F : 7.5F);
    size_ = is_near ? full_size : scale < 3.2F && viewport.area.size().x < 700 ? compact_size : small_size;
}

bool BannerLayout::arrange(const Viewport& viewport, float seconds) {
    constexpr float patience_s = 0.8F;
    choose_size(viewport);
    const std::vector<UnitScreenBox> units = viewport.scene->unit_screen_boxes(viewport);
    const std::vector<Placement> before = std::exchange(placements_, {});
    const auto box_of = [&](const Rect& own, std::size_t slot) {
        return box_at(own.centre() + offset_of(slots[slot], own, size_), size_);
    };
    // Every banner holds its last slot until its own turn, so that one that moves does not drive others out of theirs.
    std::vector<Rect> figures;
    std::vector<Rect> taken;
    for (const UnitScreenBox& unit : units) {
        const auto last = std::ranges::find(before, unit.unit, &Placement::unit);
        figures.push_back(unit.box);
        taken.push_back(last == before.end() ? Rect{} : box_of(unit.box, last->slot).grown(1));
    }
    const std::vector<Rect> visible_area{viewport.area.grown(-4)};

    banners_.clear();
    bool sliding = false;
    for (std::size_t index = 0; index < units.size(); ++index) {
        const Rect& own = figures[index];
        taken[index] = {};
        if (!viewport.area.overlaps(own)) continue;
        const auto last = std::ranges::find(before, units[index].unit, &Placement::unit);
        const bool is_new = last == before.end();
        Placement placement = is_new ? Placement{units[index].unit} : *last;
        const std::size_t best = best_slot(own, size_, is_new ? std::nullopt : std::optional(placement.slot),
                                           {taken, figures, visible_area});
        placement.crowded_s = best == placement.slot ? 0 : placement.crowded_s + seconds;
        // A banner waits for a passing regiment to go by, unless it cannot be read.
        const bool is_covered = area_hidden(box_of(own, placement.slot), taken) > 0.3F * size_.x * size_.y;
        if (is_new || is_covered || placement.crowded_s > patience_s)
            placement = {placement.unit, best, placement.offset};

        const glm::vec2 goal = offset_of(slots[placement.slot], own, size_);
        taken[index] = box_of(own, placement.slot).grown(1);
        const bool arrived = is_new || glm::distance(placement.offset, goal) < 0.5F;
        placement.offset = arrived ? goal : glm::mix(goal, placement.offset, std::exp(-9 * seconds));
        sliding = sliding || !arrived || best != placement.slot;
        placements_.push_back(placement);
        const glm::vec2 reach = own.size() * 0.3F;
        banners_.push_back({placement.unit, box_at(own.centre() + placement.offset, size_),
                            own.centre() + glm::clamp(placement.offset, -reach, reach)});
    }
    return sliding;
}

}  // namespace sandtable::app
