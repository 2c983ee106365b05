#include "app/games/battle/playtest/heat_overlay.hpp"

#include <algorithm>
#include <functional>

namespace sandtable::app {

HeatOverlay::HeatOverlay(const playtest::HeatMaps& heat, const HeatScale& scale, SeatSet shown, std::size_t seats)
    : HeatOverlay(scale, seat_layers(heat, scale.kind(), shown, seats)) {}

HeatOverlay::HeatOverlay(const HeatScale& scale, std::vector<Layer> layers)
    : scale_(scale), layers_(std::move(layers)) {
    GroundTint tint{HeatField::side, std::vector(std::size_t{HeatField::side} * HeatField::side, glm::u8vec4(0))};
    for (std::size_t sample = 0; sample < tint.pixels.size(); ++sample) {
        const Colour colour = colour_at(sample);
        if (colour.alpha == 0) continue;
        const float cover = colour.alpha * 255;
        tint.pixels[sample] = glm::u8vec4(colour.red * cover, colour.green * cover, colour.blue * cover, cover);
    }
    tint_ = std::make_shared<const GroundTint>(std::move(tint));
}

std::vector<HeatOverlay::Layer> HeatOverlay::seat_layers(const playtest::HeatMaps& heat, playtest::HeatKind kind,
                                                         SeatSet shown, std::size_t seats) {
    std::vector<Layer> layers;
    for (Seat seat; seat.index < seats; ++seat.index) {
        if (shown.has(seat)) layers.push_back({HeatField(heat.per_game(kind, SeatSet(seat))), colour_of(seat)});
    }
    return layers;
}

HeatOverlay HeatOverlay::of_change(const playtest::HeatMaps& after, const playtest::HeatMaps& before,
                                   const HeatScale& scale) {
    const auto excess = [&](const playtest::HeatMaps& of, const playtest::HeatMaps& over) {
        std::vector<float> cells = of.per_game(scale.kind(), SeatSet::everyone());
        std::ranges::transform(cells, over.per_game(scale.kind(), SeatSet::everyone()), cells.begin(), std::minus());
        return HeatField(cells);
    };
    return {scale, {{excess(after, before), more_colour}, {excess(before, after), less_colour}}};
}

Colour HeatOverlay::colour_at(std::size_t sample) const {
    float total = 0;
    float weights = 0;
    Colour hue;
    for (const Layer& layer : layers_) {
        const float amount = layer.field.samples()[sample];
        if (amount <= scale_.top() * 1e-4F) continue;
        total += amount;
        // The cube favours the seat with the most, since an even blend of the seats' colours is grey.
        const float weight = amount * amount * amount;
        weights += weight;
        hue = hue.mixed(layer.hue, weight / weights);
    }
    return total > 0 ? scale_.colour_of(total, hue) : black.faded(0);
}

float HeatOverlay::amount_at(glm::vec2 place) const {
    float total = 0;
    for (const Layer& layer : layers_) total += std::max(layer.field.at(place), 0.0F);
    return total;
}

void HeatOverlay::draw_legend(const ui::Painter& painter, Rect box) const {
    std::vector<Colour> hues(layers_.size());
    std::ranges::transform(layers_, hues.begin(), &Layer::hue);
    scale_.draw_legend(painter, box, hues);
}

}  // namespace sandtable::app
