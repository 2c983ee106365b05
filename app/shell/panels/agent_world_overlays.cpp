#include <limits>
#include <ranges>

#include <fmt/format.h>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using match::GroundDrawing;
using Shape = GroundDrawing::Shape;

// Limits for all agents together. The newest drawings have priority.
constexpr std::size_t max_drawings = 128;
constexpr float most_metres_of_line = 30'000;
constexpr float field_area = 4 * half_field * half_field;
constexpr float most_tinted_area = 1.5F * field_area;
constexpr float max_caption_share = 0.16F;

constexpr float widest_caption = 190;
constexpr ui::TextStyle speaker_style{11, false, rgb(0x5A6470)};

bool is_dark(Colour colour) {
    return 0.3F * colour.red + 0.59F * colour.green + 0.11F * colour.blue < 0.36F;
}

/// An outline colour that makes `colour` stand out on any ground.
Colour outline_colour_for(Colour colour) {
    return is_dark(colour) ? ui::foreground : ui::background;
}

std::vector<glm::vec2> line_of(const Scene& scene, const GroundDrawing& drawing) {
    if (drawing.shape == Shape::circle)
        return circle_points(scene.place_of(drawing.points.front()), scene.metres_of(drawing.radius));
    std::vector<glm::vec2> places;
    for (const Point point : drawing.points)
        places.push_back(glm::clamp(scene.place_of(point), -half_field, half_field));
    return places;
}

float length_of(std::span<const glm::vec2> places) {
    float length = 0;
    for (std::size_t index = 1; index < places.size(); ++index)
        length += glm::distance(places[index - 1], places[index]);
    return length;
}

/// Newest first.
std::vector<AuthoredItem<GroundDrawing>> drawings_that_fit(const Scene& scene, const VisibleOverlays& overlays) {
    std::vector<AuthoredItem<GroundDrawing>> fitting;
    float metres = 0;
    for (auto drawing = overlays.drawings.rbegin();
         drawing != overlays.drawings.rend() && fitting.size() < max_drawings; ++drawing) {
        const float length = length_of(line_of(scene, *drawing->item));
        if (metres + length > most_metres_of_line) continue;
        metres += length;
        fitting.push_back(*drawing);
    }
    return fitting;
}

/// Places each caption near its subject, until captions cover their share of the viewport.
class CaptionLayout {
public:
    CaptionLayout(const Viewport& viewport, const std::vector<UnitBanner>& banners)
        : area_(viewport.area.grown(-4)), room_(area_.size().x * area_.size().y * max_caption_share) {
        for (const UnitBanner& banner : banners) taken_.push_back(banner.box.grown(2));
    }

    [[nodiscard]] std::optional<Rect> place(glm::vec2 subject, const Rect& wanted) {
        const glm::vec2 size = wanted.size();
        if (!area_.grown(4).contains(subject) || size.x * size.y > room_) return std::nullopt;
        room_ -= size.x * size.y;
        Rect best = wanted;
        float least = std::numeric_limits<float>::max();
        for (const float down : {0.0F, -0.5F, -1.0F, 1.0F, -2.0F, 2.0F}) {
            for (const float across : {0.0F, -0.4F, 0.4F, -0.8F, 0.8F}) {
                const glm::vec2 shift = glm::vec2(across, down) * (size + 4.0F);
                const Rect box =
                    Rect::at(glm::round(glm::max(glm::min(wanted.low + shift, area_.high - size), area_.low)), size);
                const float cost = area_hidden(box, taken_) + 3 * glm::length(shift);
                if (cost < least) best = box;
                least = std::min(least, cost);
            }
        }
        taken_.push_back(best.grown(2));
        return best;
    }

private:
    Rect area_;
    float room_;
    std::vector<Rect> taken_;
};

glm::vec2 size_of(std::string_view words, const ui::TextStyle& text_style, float least_width = 0) {
    const float width = std::min(std::max(ui::text_width(words, text_style), least_width), widest_caption);
    return {width, ui::text_height(words, text_style, width)};
}

/// A circle's label sits on the top of its rim, whichever way the camera faces.
glm::vec2 label_pixel(const Viewport& viewport, const GroundDrawing& drawing) {
    const std::vector<glm::vec2> places = line_of(*viewport.scene, drawing);
    if (drawing.shape != Shape::circle) return viewport.pixel_of(polyline_midpoint(places));
    const glm::vec2 top = viewport.scene->place_of(drawing.points.front()) +
                          heading(viewport.camera.yaw()) * viewport.scene->metres_of(drawing.radius);
    return viewport.pixel_of(glm::clamp(top, -half_field, half_field));
}

void draw_label(const Viewport& viewport, CaptionLayout& layout, const AuthoredItem<GroundDrawing>& drawing) {
    const glm::vec2 pixel = label_pixel(viewport, *drawing.item);
    const glm::vec2 size = size_of(drawing->text, ui::label) + glm::vec2(16, 6);
    const glm::vec2 middle = pixel - glm::vec2(0, drawing->shape == Shape::text ? 0 : size.y / 2 + 5);
    const auto box = layout.place(pixel, Rect{middle, middle}.centred(size));
    if (!box) return;
    const ui::Painter painter = ui::Painter::under_panels();
    const Colour colour = rgb(drawing->colour).faded(drawing.opacity);
    const Colour backing = outline_colour_for(colour).faded(0.88F * drawing.opacity);
    if (!box->grown(7).contains(pixel)) {
        painter.polyline({glm::clamp(pixel, box->low + 3.0F, box->high - 3.0F), pixel}, colour, 1.2F);
        painter.fill_circle(pixel, 2.5F, colour);
    }
    painter.fill(*box, backing, ui::rounding);
    painter.stroke_rect(*box, colour.faded(0.75F), ui::rounding);
    Rect rest = box->grown(-8, -3);
    painter.paragraph(rest, drawing->text, ui::label.coloured(colour));
}

struct PlacedBubble {
    AuthoredItem<match::SpeechBubble> bubble;
    std::string speaker;
    glm::vec2 anchor;
    Rect box;
};

std::optional<PlacedBubble> place_bubble(const Viewport& viewport, const std::vector<UnitBanner>& banners,
                                         CaptionLayout& layout, const AuthoredItem<match::SpeechBubble>& bubble) {
    const auto unit = viewport.scene->unit_in_sight(bubble->id);
    if (!unit) return std::nullopt;
    const std::vector<UnitScreenBox> units = viewport.scene->unit_screen_boxes(viewport);
    Rect head = std::ranges::find(units, *unit, &UnitScreenBox::unit)->box;
    const auto banner = std::ranges::find(banners, *unit, &UnitBanner::unit);
    if (banner != banners.end() && banner->box.low.y < head.low.y) head = banner->box;
    const glm::vec2 anchor(head.centre().x, head.low.y - 1);

    const std::string speaker = fmt::format("{} · {}", bubble->id, bubble.author->name);
    const glm::vec2 size = size_of(bubble->text, ui::small, ui::text_width(speaker, speaker_style)) + glm::vec2(20, 25);
    const auto box = layout.place(anchor, Rect::at(anchor - glm::vec2(size.x / 2, size.y + 11), size));
    return box ? std::optional(PlacedBubble{bubble, speaker, anchor, *box}) : std::nullopt;
}

void draw_tail(const ui::Painter& painter, const PlacedBubble& placed) {
    const glm::vec2 root = glm::clamp(placed.anchor, placed.box.low + 12.0F, placed.box.high - 12.0F);
    if (placed.box.contains(placed.anchor)) return;
    const glm::vec2 across = left_of(glm::normalize(placed.anchor - root)) * 9.0F;
    const std::array tail{root - across, placed.anchor, root + across};
    painter.polyline(tail, ui::background.faded(0.6F * placed.bubble.opacity), 2);
    painter.polygon(tail, ui::foreground.faded(placed.bubble.opacity));
}

void draw_bubble(const ui::Painter& painter, const PlacedBubble& placed) {
    const float opacity = placed.bubble.opacity;
    painter.fill(placed.box, ui::foreground.faded(opacity), 9);
    Rect rest = placed.box.grown(-10, -6);
    painter.text(rest.cut_top(13), placed.speaker, speaker_style.coloured(speaker_style.colour.faded(opacity)));
    painter.paragraph(rest, placed.bubble->text, ui::small.coloured(ui::background.faded(opacity)));
    ui::test_dump::record_widget("bubble." + placed.bubble->id, placed.box);
    ui::test_dump::record_fact("bubble." + placed.bubble->id, placed.bubble->text);
}

}  // namespace

void draw_ground_drawings(const Viewport& viewport, const VisibleOverlays& overlays) {
    const GroundPainter ground_painter(viewport);
    const float thickness = viewport.area.size().x < 700 ? 2 : 3;
    constexpr float margin = 1.3F;
    float tinted = 0;
    for (const AuthoredItem<GroundDrawing>& drawing : drawings_that_fit(*viewport.scene, overlays)) {
        ui::test_dump::record_fact("sketch." + drawing->id, drawing->text);
        const std::vector<glm::vec2> places = line_of(*viewport.scene, *drawing.item);
        const Colour colour = rgb(drawing->colour).faded(drawing.opacity);
        const Colour outline_colour = outline_colour_for(colour).faded(0.6F * drawing.opacity);
        const bool is_circle = drawing->shape == Shape::circle;
        if (is_circle && drawing->filled) {
            const float radius = viewport.scene->metres_of(drawing->radius);
            tinted += std::min(pi * radius * radius, field_area);
            if (tinted <= most_tinted_area) ground_painter.fill(places, colour.faded(0.24F));
        }
        if (drawing->shape == Shape::path && drawing->arrow) {
            ground_painter.arrow(places, outline_colour, thickness + 0.5F, margin);
            ground_painter.arrow(places, colour, thickness + 0.5F);
        } else {
            ground_painter.line(places, outline_colour, thickness + 2 * margin, is_circle);
            ground_painter.line(places, colour, thickness, is_circle);
        }
    }
}

void draw_captions(const Viewport& viewport, const std::vector<UnitBanner>& banners, const VisibleOverlays& overlays) {
    CaptionLayout layout(viewport, banners);
    std::vector<PlacedBubble> placed_bubbles;
    for (const auto& bubble : std::views::reverse(overlays.bubbles)) {
        const auto has_same_speaker = [&](const PlacedBubble& other) { return other.bubble->id == bubble->id; };
        if (std::ranges::any_of(placed_bubbles, has_same_speaker)) continue;
        if (auto placed = place_bubble(viewport, banners, layout, bubble)) placed_bubbles.push_back(std::move(*placed));
    }
    for (const AuthoredItem<GroundDrawing>& drawing : drawings_that_fit(*viewport.scene, overlays)) {
        if (!drawing->text.empty()) draw_label(viewport, layout, drawing);
    }
    const ui::Painter painter = ui::Painter::under_panels();
    for (const PlacedBubble& placed : placed_bubbles)
        painter.stroke_rect(placed.box, ui::background.faded(0.6F * placed.bubble.opacity), 9, 3);
    for (const PlacedBubble& placed : placed_bubbles) draw_tail(painter, placed);
    for (const PlacedBubble& placed : std::views::reverse(placed_bubbles)) draw_bubble(painter, placed);
}

}  // namespace sandtable::app
