#include "app/games/battle/editor/ui/editor_dialogs.hpp"

#include <fmt/format.h>

#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

struct Asking {
    const char* name;
    std::string_view title;
    std::string text;
    std::string_view yes;
    std::string_view cancel;
};

DialogAnswer ask(const Asking& asking) {
    constexpr float dialog_width = 520;
    const float height = ui::text_height(asking.text, ui::body, dialog_width - 4 * ui::padding) + 132;
    ui::Panel panel(asking.name, ui::window_rect().centred({dialog_width, height}), ui::PanelKind::dialog);
    panel.text(panel.rest.cut_top(24, 8), asking.title, ui::heading);
    panel.paragraph(panel.rest, asking.text, ui::body.coloured(ui::muted));
    ui::test_dump::record_fact(asking.name, asking.text);
    Rect buttons = panel.rest.cut_bottom(34);
    const auto widget = [&](std::string_view answer) { return fmt::format("{}.{}", asking.name, answer); };
    const bool yes = panel.button(buttons.cut_right(150, ui::gap), widget("yes"), asking.yes, {.primary = true});
    const bool cancel = panel.button(buttons.cut_right(150), widget("cancel"), asking.cancel);
    if (panel.button(buttons.cut_left(110), widget("no"), "Discard (D)")) return DialogAnswer::no;
    return yes ? DialogAnswer::yes : cancel ? DialogAnswer::cancel : DialogAnswer::none;
}

}  // namespace

DialogAnswer unsaved_dialog(std::string_view map_name, std::string_view trouble) {
    return ask({"unsaved", "Save your changes?",
                fmt::format("“{}” has changes that are not saved.{}{}", map_name, trouble.empty() ? "" : "\n", trouble),
                "Save (Enter)", "Keep editing (Esc)"});
}

DialogAnswer recovery_dialog(std::string_view map_name) {
    return ask(
        {"recovery", "Recover unsaved work?",
         fmt::format("Sandtable ended while “{}” had changes that were not saved. It kept a copy of them.", map_name),
         "Recover (Enter)", "Not now (Esc)"});
}

DialogAnswer open_map_dialog(std::span<const MapListing> maps, std::size_t& chosen, bool reveal) {
    constexpr float map_row_height = 30;
    const float rows = std::min(static_cast<float>(maps.size()), 16.0F);
    ui::Panel panel("open_map", ui::window_rect().centred({900, map_row_height * rows + 92}), ui::PanelKind::dialog);
    DialogAnswer answer = panel.title_bar("Open a map") ? DialogAnswer::cancel : DialogAnswer::none;
    for (std::size_t index = panel.scroll_rows("maps", panel.rest, map_row_height, maps.size(),
                                               reveal ? std::optional(chosen) : std::nullopt);
         index < maps.size() && panel.rest.size().y >= map_row_height; ++index) {
        Rect row = panel.rest.cut_top(map_row_height);
        const ui::WidgetState widget = panel.hit_area(row, fmt::format("open_map.{}", index));
        if (widget.hovered || index == chosen) panel.fill(row, ui::raised_surface, 4);
        if (index == chosen) panel.stroke_rect(row, ui::accent, 4);
        row = row.grown(-10, 0);
        panel.text(row.cut_left(190, ui::gap), maps[index].name, ui::label);
        panel.text(row, maps[index].about, ui::small_muted);
        if (!widget.clicked) continue;
        chosen = index;
        answer = DialogAnswer::yes;
    }
    return answer;
}

}  // namespace sandtable::app
