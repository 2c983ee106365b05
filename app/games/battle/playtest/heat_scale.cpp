#include "app/games/battle/playtest/heat_scale.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "app/games/battle/playtest/heat_field.hpp"

namespace sandtable::app {
namespace {

/// The least top of each kind's scale, in the order of `HeatKind`. Jams peak at about 10 on a map with room to move,
/// and at over 100 before a ford that takes one regiment at a time.
constexpr std::array<float, playtest::heat_kind_names.size()> least_heat_tops{16, 32, 4, 0.6F, 40};

/// The least round number that reaches `amount`. A quarter of it is round too, for the middle of the bar.
float round_heat_top(float amount) {
    const float decade = std::pow(10.0F, std::floor(std::log10(amount)));
    for (const float step : {1.0F, 1.2F, 1.6F, 2.0F, 2.4F, 3.2F, 4.0F, 4.8F, 6.0F, 8.0F}) {
        if (step * decade >= amount * 0.999F) return step * decade;
    }
    return 10 * decade;
}

/// `level` runs from 0 to 1.
Colour heat_ramp(float level, Colour hue) {
    constexpr Colour hottest = rgb(0xFFFDF0);
    // A light hue is darkened, or gold would look hotter than red at the same amount.
    const float lightness = 0.3F * hue.red + 0.55F * hue.green + 0.15F * hue.blue;
    hue = hue.mixed(black, std::max(1 - 0.62F / lightness, 0.0F));
    const Colour dark = hue.mixed(black, 0.3F);
    const Colour bright = hue.mixed(hottest, 0.12F);
    const Colour colour =
        level < 0.55F ? dark.mixed(bright, level / 0.55F) : bright.mixed(hottest, (level - 0.55F) / 0.45F);
    return colour.faded(0.94F * glm::smoothstep(0.04F, 0.56F, level));
}

}  // namespace

HeatScale::HeatScale(const playtest::HeatMaps& heat, playtest::HeatKind kind)
    : kind_(kind),
      top_(round_heat_top(std::max(HeatField(heat.per_game(kind, SeatSet::everyone())).peak(),
                                   least_heat_tops[std::to_underlying(kind)]))) {}

// The square root keeps a busy place from hiding all the others.
Colour HeatScale::colour_of(float amount, Colour hue) const {
    return heat_ramp(std::sqrt(std::clamp(amount / top_, 0.0F, 1.0F)), hue);
}

std::string HeatScale::unit() const {
    return fmt::format("{} a game within {:g} m", playtest::heat_kind_units[std::to_underlying(kind_)],
                       HeatField::radius);
}

void HeatScale::draw_legend(const ui::Painter& painter, Rect box, std::span<const Colour> hues) const {
    constexpr Colour dulled_grass = rgb(0x474C3E);
    box = box.cut_top(legend_height);
    painter.text(box.cut_top(14, 2), unit(), ui::footnote);
    const Rect numbers = box.cut_bottom(13, 1);
    const float strip_height = box.size().y / static_cast<float>(std::max<std::size_t>(hues.size(), 1));
    for (Rect rest = box; const Colour hue : hues) {
        Rect strip = rest.cut_top(strip_height);
        while (strip.size().x > 0) {
            const Rect step = strip.cut_left(std::min(3.0F, strip.size().x));
            Colour colour = heat_ramp((step.centre().x - box.low.x) / box.size().x, hue);
            const float cover = std::exchange(colour.alpha, 1.0F);
            painter.fill(step, dulled_grass.mixed(colour, cover));
        }
    }
    painter.text(numbers, "0", ui::footnote);
    painter.text(numbers, fmt::format("{:.4g}", top_ / 4), ui::footnote.centred());
    painter.text(numbers, fmt::format("{:.4g}", top_), ui::footnote.right_aligned());
}

}  // namespace sandtable::app
