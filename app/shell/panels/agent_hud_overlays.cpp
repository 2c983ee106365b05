#include <fmt/format.h>

#include "app/shell/panels/agent_overlay_panels.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float max_author_width = 130;

constexpr float widest_toast = 520;
constexpr std::size_t max_toasts = 4;
/// The share of the height below the question that toasts may cover.
constexpr float max_toast_share = 0.42F;

constexpr float button_height = 28;
constexpr float button_spacing = 4;
constexpr std::size_t most_button_rows = 3;

/// One author's buttons, or as many of them as fit across the safe area.
struct ButtonRow {
    const OverlayAuthor* author = nullptr;
    float width = 0;
    std::vector<AuthoredItem<match::OverlayButton>> buttons = {};
};

float width_of(const match::OverlayButton& button) {
    return std::min(ui::text_width(button.label, ui::label) + 22, 200.0F);
}

std::vector<ButtonRow> rows_of(const VisibleOverlays& overlays, float available_width) {
    std::vector<ButtonRow> rows;
    for (const AuthoredItem<match::OverlayButton>& button : overlays.buttons) {
        const float width = width_of(*button.item) + button_spacing;
        auto row = std::ranges::find_if(rows, [&](const ButtonRow& other) {
            return other.author == button.author && other.width + width <= available_width;
        });
        if (row == rows.end()) row = rows.insert(row, {button.author, author_width(*button.author) + 20});
        row->width += width;
        row->buttons.push_back(button);
    }
    rows.resize(std::min(rows.size(), most_button_rows));
    return rows;
}

Colour text_colour_of(const OverlayAuthor& author) {
    const auto army = author.army;
    return army ? ui::seat_text_colour(*army) : ui::accent;
}

void draw_toasts(Rect safe_area, const VisibleOverlays& overlays) {
    const auto size_of = [&](const AuthoredItem<match::Toast>& toast) {
        const float beside = author_width(*toast.author) + 10 + 2 * ui::padding;
        const float width =
            std::min({ui::text_width(toast->text, ui::body), widest_toast, safe_area.size().x - beside});
        return glm::vec2(width + beside, ui::text_height(toast->text, ui::body, width) + 14);
    };
    // The newest always shows, and older ones while there is room.
    std::size_t first = overlays.toasts.size();
    for (float room = safe_area.size().y * max_toast_share; first > 0 && overlays.toasts.size() - first < max_toasts;
         --first) {
        room -= size_of(overlays.toasts[first - 1]).y + 4;
        if (room < 0 && first < overlays.toasts.size()) break;
    }
    const ui::Painter painter = ui::Painter::under_panels();
    for (std::size_t index = first; index < overlays.toasts.size(); ++index) {
        const AuthoredItem<match::Toast>& toast = overlays.toasts[index];
        const glm::vec2 size = size_of(toast);
        const Rect box = safe_area.cut_top(size.y, 4).centred(size);
        painter.fill(box, ui::background.faded(0.92F * toast.opacity), ui::rounding);
        painter.stroke_rect(box, text_colour_of(*toast.author).faded(0.7F * toast.opacity), ui::rounding);
        Rect rest = box.grown(-ui::padding, -7);
        draw_author(painter, rest.cut_left(author_width(*toast.author), 10).cut_top(19), *toast.author, toast.opacity);
        painter.paragraph(rest, toast->text, ui::body.coloured(ui::foreground.faded(toast.opacity)));
        const std::string name = fmt::format("toast.{}", index - first);
        ui::test_dump::record_widget(name, box);
        ui::test_dump::record_fact(name, fmt::format("{}: {}", toast.author->name, toast->text));
    }
}

std::optional<AuthoredItem<match::OverlayButton>> draw_agent_buttons(Rect safe_area, const VisibleOverlays& overlays) {
    constexpr float row_height = button_height + 2 * button_spacing;
    const std::vector<ButtonRow> rows = rows_of(overlays, safe_area.size().x);
    safe_area = safe_area.cut_bottom(static_cast<float>(rows.size()) * (row_height + button_spacing));
    std::optional<AuthoredItem<match::OverlayButton>> clicked;
    int count = 0;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const ButtonRow& row = rows[index];
        Rect rest = safe_area.cut_top(row_height, button_spacing).centred({row.width, row_height});
        const ui::Panel panel(fmt::format("buttons.{}", index).c_str(), rest);
        rest = rest.grown(0, -button_spacing);
        rest.cut_left(10);
        draw_author(panel, rest.cut_left(author_width(*row.author), 10), *row.author);
        for (const AuthoredItem<match::OverlayButton>& button : row.buttons) {
            const std::string name = fmt::format("button.{}", count++);
            const Rect box = rest.cut_left(width_of(*button.item), button_spacing);
            const bool is_cut = ui::text_width(button->label, ui::label) > box.size().x - 6;
            if (panel.button(box, name, button->label, {.hint = is_cut ? std::string_view(button->label) : ""}))
                clicked = button;
            panel.stroke_rect(box, ui::accent.faded(0.45F), 4);
            ui::test_dump::record_fact(name, button->label);
        }
    }
    return clicked;
}

}  // namespace

float author_width(const OverlayAuthor& author) {
    return std::min(ui::text_width(author.name, ui::label), max_author_width) + 16;
}

void draw_author(const ui::Painter& painter, Rect line, const OverlayAuthor& author, float opacity) {
    const Colour colour = text_colour_of(author).faded(opacity);
    const Rect mark = line.cut_left(10, 6);
    if (const auto army = author.army) {
        ui::draw_emblem(painter, mark, *army, colour);
    } else {
        painter.stroke_circle(mark.centre(), 4, colour, 1.6F);
    }
    painter.text(line, author.name, ui::label.coloured(colour));
}

void draw_fold_arrow(const ui::Painter& painter, glm::vec2 at, bool is_folded) {
    const float tip = is_folded ? 2 : -2;
    painter.polyline({at + glm::vec2(-4, -tip), at + glm::vec2(0, tip), at + glm::vec2(4, -tip)}, ui::muted, 1.5F);
}

AgentOverlayClicks draw_agent_hud_overlays(Rect safe_area, const VisibleOverlays& overlays) {
    // The question comes first, so that no toast can shift a card under the pointer.
    const auto answer = draw_question_panel(safe_area, overlays);
    draw_toasts(safe_area, overlays);
    return {answer, draw_agent_buttons(safe_area, overlays)};
}

}  // namespace sandtable::app
