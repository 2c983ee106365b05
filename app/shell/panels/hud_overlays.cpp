#include <fmt/format.h>

#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float longest_signature = 130;

constexpr float widest_toast = 520;
constexpr std::size_t most_toasts = 4;
/// Of the height that the question has left.
constexpr float most_toasted_share = 0.42F;

constexpr float button_height = 28;
constexpr float button_spacing = 4;
constexpr std::size_t most_button_rows = 3;

/// One author's buttons, or as many of them as fit across the stage.
struct ButtonRow {
    const Author* author = nullptr;
    float width = 0;
    std::vector<Pinned<match::Button>> buttons = {};
};

float width_of(const match::Button& button) {
    return std::min(ui::width_of(button.label, ui::label) + 22, 200.0F);
}

std::vector<ButtonRow> rows_of(const Pins& pins, float room) {
    std::vector<ButtonRow> rows;
    for (const Pinned<match::Button>& button : pins.buttons) {
        const float width = width_of(*button.item) + button_spacing;
        auto row = std::ranges::find_if(
            rows, [&](const ButtonRow& other) { return other.author == button.author && other.width + width <= room; });
        if (row == rows.end()) row = rows.insert(row, {button.author, signature_width(*button.author) + 20});
        row->width += width;
        row->buttons.push_back(button);
    }
    rows.resize(std::min(rows.size(), most_button_rows));
    return rows;
}

Colour ink_of(const Author& author) {
    const auto army = author.army();
    return army ? ui::ink_of(*army) : ui::brass;
}

void draw_toasts(Rect stage, const Pins& pins) {
    const auto size_of = [&](const Pinned<match::Toast>& toast) {
        const float beside = signature_width(*toast.author) + 10 + 2 * ui::padding;
        const float width = std::min({ui::width_of(toast->text, ui::body), widest_toast, stage.size().x - beside});
        return glm::vec2(width + beside, ui::height_of(toast->text, ui::body, width) + 14);
    };
    // The newest always shows, and older ones while there is room.
    std::size_t first = pins.toasts.size();
    for (float room = stage.size().y * most_toasted_share; first > 0 && pins.toasts.size() - first < most_toasts;
         --first) {
        room -= size_of(pins.toasts[first - 1]).y + 4;
        if (room < 0 && first < pins.toasts.size()) break;
    }
    const ui::Painter painter = ui::Painter::under_panels();
    for (std::size_t index = first; index < pins.toasts.size(); ++index) {
        const Pinned<match::Toast>& toast = pins.toasts[index];
        const glm::vec2 size = size_of(toast);
        const Rect box = stage.cut_top(size.y, 4).centred(size);
        painter.fill(box, ui::night.faded(0.92F * toast.opacity), ui::rounding);
        painter.frame(box, ink_of(*toast.author).faded(0.7F * toast.opacity), ui::rounding);
        Rect rest = box.grown(-ui::padding, -7);
        draw_signature(painter, rest.cut_left(signature_width(*toast.author), 10).cut_top(19), *toast.author,
                       toast.opacity);
        painter.paragraph(rest, toast->text, ui::body.in(ui::chalk.faded(toast.opacity)));
        const std::string name = fmt::format("toast.{}", index - first);
        ui::probe::note_widget(name, box);
        ui::probe::note_fact(name, fmt::format("{}: {}", toast.author->name, toast->text));
    }
}

std::optional<Pinned<match::Button>> agent_buttons(Rect stage, const Pins& pins) {
    constexpr float row_height = button_height + 2 * button_spacing;
    const std::vector<ButtonRow> rows = rows_of(pins, stage.size().x);
    stage = stage.cut_bottom(static_cast<float>(rows.size()) * (row_height + button_spacing));
    std::optional<Pinned<match::Button>> clicked;
    int count = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const ButtonRow& row = rows[index];
        Rect rest = stage.cut_top(row_height, button_spacing).centred({row.width, row_height});
        const ui::Panel panel(fmt::format("buttons.{}", index).c_str(), rest);
        rest = rest.grown(0, -button_spacing);
        rest.cut_left(10);
        draw_signature(panel, rest.cut_left(signature_width(*row.author), 10), *row.author);
        for (const Pinned<match::Button>& button : row.buttons) {
            const std::string name = fmt::format("button.{}", count++);
            const Rect box = rest.cut_left(width_of(*button.item), button_spacing);
            const bool is_cut = ui::width_of(button->label, ui::label) > box.size().x - 6;
            if (panel.button(box, name, button->label, {.hint = is_cut ? std::string_view(button->label) : ""}))
                clicked = button;
            panel.frame(box, ui::brass.faded(0.45F), 4);
            ui::probe::note_fact(name, button->label);
        }
    }
    return clicked;
}

}  // namespace

float signature_width(const Author& author) {
    return std::min(ui::width_of(author.name, ui::label), longest_signature) + 16;
}

void draw_signature(const ui::Painter& painter, Rect line, const Author& author, float opacity) {
    const Colour ink = ink_of(author).faded(opacity);
    const Rect mark = line.cut_left(10, 6);
    if (const auto army = author.army()) {
        ui::draw_emblem(painter, mark, *army, ink);
    } else {
        painter.ring(mark.centre(), 4, ink, 1.6F);
    }
    painter.text(line, author.name, ui::label.in(ink));
}

PinClicks draw_pins(Rect stage, const Pins& pins) {
    // The question comes first, so that no toast can shift a card under the pointer.
    const auto answer = question_panel(stage, pins);
    draw_toasts(stage, pins);
    return {answer, agent_buttons(stage, pins)};
}

}  // namespace sandtable::app
