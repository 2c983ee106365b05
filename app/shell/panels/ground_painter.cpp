#include "app/shell/panels/ground_painter.hpp"

#include <ranges>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace sandtable::app {

std::vector<glm::vec2> circle_points(glm::vec2 centre, float radius) {
    constexpr int steps = 48;
    std::vector<glm::vec2> rim;
    rim.reserve(steps);
    for (int step = 0; step < steps; ++step)
        rim.push_back(centre + heading(2 * pi * static_cast<float>(step) / steps) * radius);
    return clamped_to_field(std::move(rim));
}

std::vector<glm::vec2> clamped_to_field(std::vector<glm::vec2> places) {
    for (glm::vec2& place : places) place = glm::clamp(place, -half_field, half_field);
    return places;
}

std::vector<glm::vec2> polyline_along(Point from, const std::vector<Point>& waypoints) {
    std::vector<glm::vec2> way{to_metres(from)};
    for (const Point waypoint : waypoints) way.push_back(to_metres(waypoint));
    return way;
}

glm::vec2 polyline_midpoint(std::span<const glm::vec2> way) {
    float left = 0;
    for (std::size_t index = 1; index < way.size(); ++index) left += glm::distance(way[index - 1], way[index]) / 2;
    for (std::size_t index = 1; index < way.size(); ++index) {
        const float length = glm::distance(way[index - 1], way[index]);
        if (left < length) return glm::mix(way[index - 1], way[index], left / length);
        left -= length;
    }
    return way.back();
}

void GroundPainter::line(std::span<const glm::vec2> places, Colour colour, float thickness, bool closed) const {
    painter_.polyline(project_onto_terrain(places, closed), colour, thickness, closed);
}

void GroundPainter::outline(const GroundRect& ground, float margin, Colour colour, float thickness) const {
    line(ground.corners(margin), colour, thickness, true);
}

void GroundPainter::fill(std::span<const glm::vec2> places, Colour colour) const {
    painter_.polygon(project_onto_terrain(places, true), colour);
}

void GroundPainter::circle(glm::vec2 centre, float radius, Colour colour, float thickness) const {
    line(circle_points(centre, radius), colour, thickness, true);
}

void GroundPainter::arrow(std::span<const glm::vec2> places, Colour colour, float thickness, float margin) const {
    std::vector<glm::vec2> pixels = project_onto_terrain(places, false);
    if (pixels.empty()) return;
    const glm::vec2 tip = pixels.back();
    while (!pixels.empty() && glm::distance(pixels.back(), tip) < 0.5F) pixels.pop_back();
    if (pixels.empty()) return;
    const glm::vec2 back = glm::normalize(pixels.back() - tip) * (4 + thickness * 3);
    while (pixels.size() > 1 && glm::distance(pixels.back(), tip) < glm::length(back)) pixels.pop_back();
    pixels.push_back(tip + back);
    painter_.polyline(pixels, colour, thickness + 2 * margin);
    const std::array head{tip, tip + back - left_of(back) * 0.5F, tip + back + left_of(back) * 0.5F};
    margin > 0 ? painter_.polyline(head, colour, 2 * margin, true) : painter_.polygon(head, colour);
}

void GroundPainter::dashed_line(std::span<const glm::vec2> places, Colour colour, float thickness) const {
    constexpr float period = 3;
    for (std::size_t index = 1; index < places.size(); ++index) {
        const glm::vec2 from = places[index - 1];
        const int count = static_cast<int>(std::ceil(glm::distance(from, places[index]) / period));
        for (int dash = 0; dash < count; ++dash) {
            const glm::vec2 step = (places[index] - from) / static_cast<float>(count);
            const glm::vec2 start = from + step * static_cast<float>(dash);
            line(std::array{start, start + step * 0.6F}, colour, thickness);
        }
    }
}

void GroundPainter::dot(glm::vec2 place, float radius, Colour colour) const {
    painter_.fill_circle(viewport_.pixel_of(place), radius + 1, ui::background.faded(0.7F));
    painter_.fill_circle(viewport_.pixel_of(place), radius, colour);
}

void GroundPainter::draw_tags(std::vector<Rect> taken) const {
    constexpr int most_tries = 27;
    // A long tag that stepped aside by its whole width would be far from its place.
    constexpr float longest_step = 100;
    // The last tags are placed first, since they belong to the probe that the user is using.
    for (const Tag& tag : std::views::reverse(tags_)) {
        const glm::vec2 pixel = viewport_.pixel_of(tag.place);
        const Rect wanted = Rect{pixel, pixel}.centred({ui::text_width(tag.words, ui::tiny) + 8, 14});
        for (int attempt = 0; attempt < most_tries; ++attempt) {
            // Tries rows above and below alternately, and in each row the middle and then either side.
            const int row = attempt / 3;
            const glm::vec2 step(std::array{0, 1, -1}[static_cast<std::size_t>(attempt % 3)],
                                 row % 2 == 0 ? row / 2 : -(row + 1) / 2);
            const Rect box = Rect::at(wanted.low + step * glm::min(wanted.size() + 2.0F, longest_step), wanted.size());
            if (std::ranges::any_of(taken, [&](const Rect& other) { return other.overlaps(box); })) continue;
            taken.push_back(box);
            if (attempt > 0)
                painter_.polyline({pixel, glm::clamp(pixel, box.low, box.high)}, tag.colour.faded(0.6F), 1);
            painter_.fill(box, ui::background.faded(0.85F), 3);
            painter_.text(box, tag.words, ui::tiny.coloured(tag.colour).centred());
            break;
        }
    }
}

void GroundPainter::label(glm::vec2 place, std::string_view words, Colour colour) const {
    const glm::vec2 pixel = viewport_.pixel_of(place);
    const Rect box = Rect{pixel, pixel}.centred({ui::text_width(words, ui::small) + 14, 18});
    painter_.fill(box, ui::background.faded(0.7F), 9);
    painter_.text(box, words, ui::small.coloured(colour).centred());
}

std::vector<glm::vec2> GroundPainter::project_onto_terrain(std::span<const glm::vec2> places, bool closed) const {
    std::vector<glm::vec2> pixels;
    for (std::size_t index = 0; index < places.size(); ++index) {
        const glm::vec2 from = places[index];
        const glm::vec2 to = index + 1 < places.size() || closed ? places[(index + 1) % places.size()] : from;
        const int steps = static_cast<int>(glm::distance(from, to) / 4) + 1;
        for (int step = 0; step < steps; ++step) {
            const glm::vec2 place = from + (to - from) * static_cast<float>(step) / static_cast<float>(steps);
            if (const auto pixel = viewport_.camera.to_screen({place, viewport_.scene->height_at(place)}))
                pixels.push_back(*pixel);
        }
    }
    return pixels;
}

}  // namespace sandtable::app
