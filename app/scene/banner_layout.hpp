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

/// Places each banner near its unit, where it hides no other banner and no figures.
class BannerLayout {
public:
    static constexpr glm::vec2 full_size{29, 20};
    /// A banner with no number, for a table so small that full banners would cover it.
    static constexpr glm::vec2 compact_size{14, 17};

    /// True while a banner is still sliding into place.
    bool arrange(const Viewport& viewport, float seconds);
    [[nodiscard]] const std::vector<UnitBanner>& banners() const { return banners_; }

private:
    struct Placement {
        UnitId unit;
        std::size_t slot = 0;
        /// From the middle of the unit to the middle of the banner.
        glm::vec2 offset;
    };

    std::vector<Placement> placements_;
    std::vector<UnitBanner> banners_;
};

/// The sum of the box's overlaps with each of `others`.
[[nodiscard]] float area_hidden(const Rect& box, const std::vector<Rect>& others);

}  // namespace sandtable::app
