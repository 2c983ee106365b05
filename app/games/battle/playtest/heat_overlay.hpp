#pragma once

#include <memory>
#include <vector>

#include "app/games/battle/playtest/heat_field.hpp"
#include "app/games/battle/playtest/heat_scale.hpp"
#include "app/render/ground_tint.hpp"

namespace sandtable::app {

/// One kind of heat, ready to lay on the ground. It keeps nothing of the `HeatMaps`. Making one takes some
/// milliseconds, so make a new one only when there are new games. It needs no OpenGL, and any thread may make it.
class HeatOverlay {
public:
    /// The height that `draw_legend` needs.
    static constexpr float legend_height = HeatScale::legend_height;

    /// Shows the `shown` of a match's `seats`. Each place has the colour of the seats that made its heat.
    HeatOverlay(const playtest::HeatMaps& heat, const HeatScale& scale, SeatSet shown, std::size_t seats);

    /// For `FieldRenderer::draw`.
    [[nodiscard]] const std::shared_ptr<const GroundTint>& tint() const { return tint_; }
    [[nodiscard]] const HeatScale& scale() const { return scale_; }
    /// In the scale's unit.
    [[nodiscard]] float amount_at(glm::vec2 place) const;
    /// Draws the colours, their amounts and the unit. 170 units is wide enough.
    void draw_legend(const ui::Painter& painter, Rect box) const;

    /// Where `after` has more heat than `before`, and where it has less.
    [[nodiscard]] static HeatOverlay of_change(const playtest::HeatMaps& after, const playtest::HeatMaps& before,
                                               const HeatScale& scale);
    static constexpr Colour more_colour = rgb(0xC05CFF);
    static constexpr Colour less_colour = rgb(0x2FD9A0);

private:
    struct Layer {
        HeatField field;
        Colour hue;
    };

    HeatOverlay(const HeatScale& scale, std::vector<Layer> layers);
    [[nodiscard]] static std::vector<Layer> seat_layers(const playtest::HeatMaps& heat, playtest::HeatKind kind,
                                                        SeatSet shown, std::size_t seats);
    [[nodiscard]] Colour colour_at(std::size_t sample) const;

    HeatScale scale_;
    std::vector<Layer> layers_;
    std::shared_ptr<const GroundTint> tint_;
};

}  // namespace sandtable::app
