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

Reply ask(const Asking& asking) {
    constexpr float dialog_width = 520;
    const float height = ui::height_of(asking.text, ui::body, dialog_width - 4 * ui::padding) + 132;
    ui::Panel panel(asking.name, ui::whole_window().centred({dialog_width, height}), ui::Backing::dialog);
    panel.text(panel.rest.cut_top(24, 8), asking.title, ui::heading);
    panel.paragraph(panel.rest, asking.text, ui::body.in(ui::dusty));
    ui::probe::note_fact(asking.name, asking.text);
    Rect buttons = panel.rest.cut_bottom(34);
    const auto widget = [&](std::string_view answer) { return fmt::format("{}.{}", asking.name, answer); };
    const bool yes = panel.button(buttons.cut_right(150, ui::gap), widget("yes"), asking.yes, {.primary = true});
    const bool cancel = panel.button(buttons.cut_right(150), widget("cancel"), asking.cancel);
    if (panel.button(buttons.cut_left(110), widget("no"), "Discard (D)")) return Reply::no;
    return yes ? Reply::yes : cancel ? Reply::cancel : Reply::none;
}

}  // namespace

Reply unsaved_dialog(std::string_view map_name, std::string_view trouble) {
    return ask({"unsaved", "Save your changes?",
                fmt::format("“{}” has changes that are not saved.{}{}", map_name, trouble.empty() ? "" : "\n", trouble),
                "Save (Enter)", "Keep editing (Esc)"});
}

Reply recovery_dialog(std::string_view map_name) {
    return ask(
        {"recovery", "Recover unsaved work?",
         fmt::format("Sandtable ended while “{}” had changes that were not saved. It kept a copy of them.", map_name),
         "Recover (Enter)", "Not now (Esc)"});
}

Reply open_map_dialog(std::span<const MapListing> maps, std::size_t& chosen, bool reveal) {
    constexpr float map_row_height = 30;
    const float rows = std::min(static_cast<float>(maps.size()), 16.0F);
    ui::Panel panel("open_map", ui::whole_window().centred({900, map_row_height * rows + 92}), ui::Backing::dialog);
    Reply answer = panel.title_bar("Open a map") ? Reply::cancel : Reply::none;
    for (std::size_t index = panel.scroll_rows("maps", panel.rest, map_row_height, maps.size(),
                                               reveal ? std::optional(chosen) : std::nullopt);
         index < maps.size() && panel.rest.size().y >= map_row_height; ++index) {
        Rect row = panel.rest.cut_top(map_row_height);
        const ui::Touch touch = panel.touch(row, fmt::format("open_map.{}", index));
        if (touch.hovered || index == chosen) panel.fill(row, ui::raised, 4);
        if (index == chosen) panel.frame(row, ui::brass, 4);
        row = row.grown(-10, 0);
        panel.text(row.cut_left(190, ui::gap), maps[index].name, ui::label);
        panel.text(row, maps[index].about, ui::aside);
        if (!touch.clicked) continue;
        chosen = index;
        answer = Reply::yes;
    }
    return answer;
}

}  // namespace sandtable::app
