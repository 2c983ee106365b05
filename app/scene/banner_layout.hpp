#pragma once

#include <vector>

#include "app/scene/viewport.hpp"

namespace sandtable::app {

/// Where a unit's banner is drawn on the screen.
struct UnitBanner {
    UnitId unit;
    Rect box;
    /// Where its pole meets the unit.
    glm::vec2 foot;
};

/// Places each banner near its unit, where it hides no other banner and no figures, and keeps it there for as long as
/// it can.
class BannerLayout {
public:
    static constexpr glm::vec2 full_size{29, 20};
    /// For a camera so far away that a full banner would be larger than its regiment.
    static constexpr glm::vec2 small_size{21, 14};
    /// A banner with no number, for a table so small that full banners would cover it.
    static constexpr glm::vec2 compact_size{13, 14};

    /// A layout whose banners do not shrink with distance, for a still picture that must be read.
    [[nodiscard]] static BannerLayout at_full_size() {
        BannerLayout layout;
        layout.shrinks_ = false;
        return layout;
    }

    /// True while a banner is still sliding into place, or is about to.
    bool arrange(const Viewport& viewport, float seconds);
    [[nodiscard]] const std::vector<UnitBanner>& banners() const { return banners_; }

private:
    struct Placement {
        UnitId unit;
        std::size_t slot = 0;
        /// From the middle of the unit to the middle of the banner.
        glm::vec2 offset{};
        /// How long another slot has been clearly better.
        float crowded_s = 0;
    };

    void choose_size(const Viewport& viewport);

    bool shrinks_ = true;
    glm::vec2 size_ = small_size;
    std::vector<Placement> placements_;
    std::vector<UnitBanner> banners_;
};

/// The sum of the box's overlaps with each of `others`.
[[nodiscard]] float area_hidden(const Rect& box, const std::vector<Rect>& others);

}  // namespace sandtable::app
