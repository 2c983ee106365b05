#pragma once

#include <string>

#include "app/scene/colour.hpp"
#include "app/ui/painter.hpp"
#include "sim/battle/playtest/heat_maps.hpp"

namespace sandtable::app {

/// Turns amounts of one kind of heat into colours, on the field and in pictures alike.
class HeatScale {
public:
    /// The height that `draw_legend` needs.
    static constexpr float legend_height = 42;

    /// Reaches the hottest place of all the seats together. Each kind has a least range, so that a little heat stays
    /// faint.
    HeatScale(const playtest::HeatMaps& heat, playtest::HeatKind kind);

    /// The scale that fits both, for comparing two playtests.
    [[nodiscard]] HeatScale covering(const HeatScale& other) const { return other.top_ > top_ ? other : *this; }

    [[nodiscard]] playtest::HeatKind kind() const { return kind_; }
    /// The amount with the brightest colour.
    [[nodiscard]] float top() const { return top_; }
    /// Clear for no heat, then `hue`, and nearly white at the top.
    [[nodiscard]] Colour colour_of(float amount, Colour hue) const;
    /// "seconds a game within 4 m".
    [[nodiscard]] std::string unit() const;

    /// Draws the unit, a strip of the colours of each hue, and the amounts.
    void draw_legend(const ui::Painter& painter, Rect box, std::span<const Colour> hues) const;

private:
    playtest::HeatKind kind_;
    float top_;
};

}  // namespace sandtable::app
