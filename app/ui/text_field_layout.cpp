#include "app/ui/text_field_layout.hpp"

#include <algorithm>
#include <cmath>

#include "app/platform/fonts/text_layout.hpp"
#include "app/ui/theme.hpp"
#include "sim/core/code_point.hpp"

namespace sandtable::app::ui {

TextFieldLayout::TextFieldLayout(std::string_view text) {
    constexpr std::u32string_view between_words = U" ,.;:!?()[]{}|\"\u3000、。，：；！？";
    std::string_view rest = text;
    std::size_t place = 0;
    for (const fonts::CaretStop& stop : fonts::caret_stops(text, {body.size, body.bold})) {
        for (; text.size() - rest.size() < stop.offset; ++place) pop_code_point(rest);
        std::string_view after = rest;
        stops_.push_back({place, std::round(stop.x), !after.empty() && !between_words.contains(pop_code_point(after))});
        width_ = std::max(width_, std::ceil(stop.x));
    }
}

std::size_t TextFieldLayout::stop_from(std::size_t place) const {
    const auto found = std::ranges::lower_bound(stops_, std::min(place, end()), {}, &Stop::place);
    return static_cast<std::size_t>(found - stops_.begin());
}

float TextFieldLayout::x_of(std::size_t place) const {
    return stops_[stop_from(place)].x;
}

std::size_t TextFieldLayout::place_at(float x) const {
    return std::ranges::min(stops_, {}, [&](const Stop& stop) { return std::abs(stop.x - x); }).place;
}

std::size_t TextFieldLayout::whole_place(std::size_t place, bool to_end) const {
    const std::size_t stop = stop_from(place);
    return stops_[stops_[stop].place > place && !to_end ? stop - 1 : stop].place;
}

Caret TextFieldLayout::word_at(std::size_t place) const {
    std::size_t first = stop_from(place);
    std::size_t last = first;
    while (first > 0 && stops_[first - 1].is_before_letter) --first;
    while (stops_[last].is_before_letter && last + 1 < stops_.size()) ++last;
    return {stops_[last].place, stops_[first].place};
}

}  // namespace sandtable::app::ui
