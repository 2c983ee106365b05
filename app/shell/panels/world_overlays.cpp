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

using match::Sketch;
using Shape = Sketch::Shape;

// What all agents together may use. The newest drawings come first.
constexpr std::size_t most_sketches = 128;
constexpr float most_metres_of_line = 30'000;
constexpr float field_area = 4 * half_field * half_field;
constexpr float most_tinted_area = 1.5F * field_area;
constexpr float most_captioned_share = 0.16F;

constexpr float widest_caption = 190;
constexpr ui::Lettering byline{11, false, rgb(0x5A6470)};

bool is_dark(Colour colour) {
    return 0.3F * colour.red + 0.59F * colour.green + 0.11F * colour.blue < 0.36F;
}

/// What sets a colour off against any ground.
Colour edging_for(Colour colour) {
    return is_dark(colour) ? ui::chalk : ui::night;
}

std::vector<glm::vec2> line_of(const Scene& scene, const Sketch& sketch) {
    if (sketch.shape == Shape::circle)
        return rim_of(scene.place_of(sketch.points.front()), scene.metres_of(sketch.radius));
    std::vector<glm::vec2> places;
    for (const Point point : sketch.points)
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
std::vector<Pinned<Sketch>> sketches_that_fit(const Scene& scene, const Pins& pins) {
    std::vector<Pinned<Sketch>> fitting;
    float metres = 0;
    for (auto sketch = pins.sketches.rbegin(); sketch != pins.sketches.rend() && fitting.size() < most_sketches;
         ++sketch) {
        const float length = length_of(line_of(scene, *sketch->item));
        if (metres + length > most_metres_of_line) continue;
        metres += length;
        fitting.push_back(*sketch);
    }
    return fitting;
}

/// Finds each caption a place near its subject, until they cover their share of the pane.
class CaptionLayout {
public:
    CaptionLayout(const Pane& pane, const std::vector<Banner>& banners)
        : area_(pane.area.grown(-4)), room_(area_.size().x * area_.size().y * most_captioned_share) {
        for (const Banner& banner : banners) taken_.push_back(banner.box.grown(2));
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

glm::vec2 size_of(std::string_view words, const ui::Lettering& lettering, float least_width = 0) {
    const float width = std::min(std::max(ui::width_of(words, lettering), least_width), widest_caption);
    return {width, ui::height_of(words, lettering, width)};
}

/// A circle's label sits on the top of its rim, whichever way the camera faces.
glm::vec2 label_pixel(const Pane& pane, const Sketch& sketch) {
    const std::vector<glm::vec2> places = line_of(*pane.scene, sketch);
    if (sketch.shape != Shape::circle) return pane.pixel_of(middle_of(places));
    const glm::vec2 top =
        pane.scene->place_of(sketch.points.front()) + heading(pane.camera.yaw()) * pane.scene->metres_of(sketch.radius);
    return pane.pixel_of(glm::clamp(top, -half_field, half_field));
}

void draw_label(const Pane& pane, CaptionLayout& layout, const Pinned<Sketch>& sketch) {
    const glm::vec2 pixel = label_pixel(pane, *sketch.item);
    const glm::vec2 size = size_of(sketch->text, ui::label) + glm::vec2(16, 6);
    const glm::vec2 middle = pixel - glm::vec2(0, sketch->shape == Shape::text ? 0 : size.y / 2 + 5);
    const auto box = layout.place(pixel, Rect{middle, middle}.centred(size));
    if (!box) return;
    const ui::Painter painter = ui::Painter::under_panels();
    const Colour colour = rgb(sketch->colour).faded(sketch.opacity);
    const Colour backing = edging_for(colour).faded(0.88F * sketch.opacity);
    if (!box->grown(7).contains(pixel)) {
        painter.path({glm::clamp(pixel, box->low + 3.0F, box->high - 3.0F), pixel}, colour, 1.2F);
        painter.disc(pixel, 2.5F, colour);
    }
    painter.fill(*box, backing, ui::rounding);
    painter.frame(*box, colour.faded(0.75F), ui::rounding);
    Rect rest = box->grown(-8, -3);
    painter.paragraph(rest, sketch->text, ui::label.in(colour));
}

struct Speech {
    Pinned<match::Bubble> bubble;
    std::string speaker;
    glm::vec2 mouth;
    Rect box;
};

std::optional<Speech> place_speech(const Pane& pane, const std::vector<Banner>& banners, CaptionLayout& layout,
                                   const Pinned<match::Bubble>& bubble) {
    const auto id = battle::RegimentId::parse(bubble->id);
    const Troop* troop = id ? pane.battle().find(*id) : nullptr;
    if (troop == nullptr) return std::nullopt;
    Rect head = pane.bounds_of(*troop);
    const auto banner = std::ranges::find(banners, troop->look.id, &Banner::regiment);
    if (banner != banners.end() && banner->box.low.y < head.low.y) head = banner->box;
    const glm::vec2 mouth(head.centre().x, head.low.y - 1);

    const std::string speaker = fmt::format("{} · {}", bubble->id, bubble.author->name);
    const glm::vec2 size = size_of(bubble->text, ui::small, ui::width_of(speaker, byline)) + glm::vec2(20, 25);
    const auto box = layout.place(mouth, Rect::at(mouth - glm::vec2(size.x / 2, size.y + 11), size));
    return box ? std::optional(Speech{bubble, speaker, mouth, *box}) : std::nullopt;
}

void draw_tail(const ui::Painter& painter, const Speech& speech) {
    const glm::vec2 root = glm::clamp(speech.mouth, speech.box.low + 12.0F, speech.box.high - 12.0F);
    if (speech.box.contains(speech.mouth)) return;
    const glm::vec2 across = left_of(glm::normalize(speech.mouth - root)) * 9.0F;
    const std::array tail{root - across, speech.mouth, root + across};
    painter.path(tail, ui::night.faded(0.6F * speech.bubble.opacity), 2);
    painter.polygon(tail, ui::chalk.faded(speech.bubble.opacity));
}

void draw_bubble(const ui::Painter& painter, const Speech& speech) {
    const float opacity = speech.bubble.opacity;
    painter.fill(speech.box, ui::chalk.faded(opacity), 9);
    Rect rest = speech.box.grown(-10, -6);
    painter.text(rest.cut_top(13), speech.speaker, byline.in(byline.colour.faded(opacity)));
    painter.paragraph(rest, speech.bubble->text, ui::small.in(ui::night.faded(opacity)));
    ui::probe::note_widget("bubble." + speech.bubble->id, speech.box);
    ui::probe::note_fact("bubble." + speech.bubble->id, speech.bubble->text);
}

}  // namespace

void draw_sketches(const Pane& pane, const Pins& pins) {
    const Chalk chalk(pane);
    const float thickness = pane.area.size().x < 700 ? 2 : 3;
    constexpr float margin = 1.3F;
    float tinted = 0;
    for (const Pinned<Sketch>& sketch : sketches_that_fit(*pane.scene, pins)) {
        ui::probe::note_fact("sketch." + sketch->id, sketch->text);
        const std::vector<glm::vec2> places = line_of(*pane.scene, *sketch.item);
        const Colour colour = rgb(sketch->colour).faded(sketch.opacity);
        const Colour edging = edging_for(colour).faded(0.6F * sketch.opacity);
        const bool is_circle = sketch->shape == Shape::circle;
        if (is_circle && sketch->filled) {
            const float radius = pane.scene->metres_of(sketch->radius);
            tinted += std::min(pi * radius * radius, field_area);
            if (tinted <= most_tinted_area) chalk.wash(places, colour.faded(0.24F));
        }
        if (sketch->shape == Shape::path && sketch->arrow) {
            chalk.arrow(places, edging, thickness + 0.5F, margin);
            chalk.arrow(places, colour, thickness + 0.5F);
        } else {
            chalk.line(places, edging, thickness + 2 * margin, is_circle);
            chalk.line(places, colour, thickness, is_circle);
        }
    }
}

void draw_captions(const Pane& pane, const std::vector<Banner>& banners, const Pins& pins) {
    CaptionLayout layout(pane, banners);
    std::vector<Speech> speeches;
    for (const auto& bubble : std::views::reverse(pins.bubbles)) {
        const auto has_same_speaker = [&](const Speech& other) { return other.bubble->id == bubble->id; };
        if (std::ranges::any_of(speeches, has_same_speaker)) continue;
        if (auto speech = place_speech(pane, banners, layout, bubble)) speeches.push_back(std::move(*speech));
    }
    for (const Pinned<Sketch>& sketch : sketches_that_fit(*pane.scene, pins)) {
        if (!sketch->text.empty()) draw_label(pane, layout, sketch);
    }
    const ui::Painter painter = ui::Painter::under_panels();
    for (const Speech& speech : speeches)
        painter.frame(speech.box, ui::night.faded(0.6F * speech.bubble.opacity), 9, 3);
    for (const Speech& speech : speeches) draw_tail(painter, speech);
    for (const Speech& speech : std::views::reverse(speeches)) draw_bubble(painter, speech);
}

}  // namespace sandtable::app
