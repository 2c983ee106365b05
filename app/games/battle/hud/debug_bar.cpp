#include <fmt/format.h>

#include "app/games/battle/hud/debug_panels.hpp"
#include "app/input/key_names.hpp"
#include "app/shell/match_keys.hpp"
#include "app/shell/time_controls.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

/// Narrow enough for the bar to have one row in a window of the default size.
constexpr float debug_button_margins = 15;

struct DebugToggle {
    std::string_view name;
    std::string_view hint;
};

constexpr std::array<DebugToggle, debug_overlay_count> debug_toggles{
    {{"grid", "A line every 10 m, and the coordinates under the pointer (F2)"},
     {"ground", "Heights, and ground that slows or blocks a regiment (F3)"},
     {"graph", "The pathfinder's waypoints, and the edges from the one nearest the pointer. Amber edges are slow (F4)"},
     {"routes",
      "Every route and its travel time. For the selected regiment, also the time through each other ford (F5)"},
     {"arcs", "Formations, with their front (blue), flanks (yellow) and rear (red) (F6)"},
     {"ranges", "Bow, spell and defence ranges, and the selected regiment's field of view (F7)"},
     {"sight", "What can be seen from any point, and what blocks a line (F8)"},
     {"ruler", "The distance between two points, and the quickest route with its time (F9)"},
     {"numbers", "Every modifier of the selected regiment's damage and morale"}}};

float width_of(const DebugToggle& entry) {
    return ui::text_width(capitalised(entry.name), ui::label) + debug_button_margins;
}

struct DebugAction {
    const char* name;
    std::string_view label;
    std::string hint;
    /// `none` steps the clock.
    MenuChoice choice;
};

/// An arena's match can only be watched, so its bar has none of the buttons that change a match.
std::vector<DebugAction> debug_actions(const KeyBindings& keys, bool may_edit) {
    const DebugAction save_check{"debug.save_check", "Save check",
                                 "Saves this moment as a Lua file that `sandtable script` runs",
                                 MenuChoice::save_check};
    if (!may_edit) return {save_check};
    return {{"debug.step", "Step", keys.hint("Pause, and advance one tick", match_key::step_forward), MenuChoice::none},
            {"debug.console", "Console", keys.hint("Runs Lua in this match", match_key::console), MenuChoice::console},
            save_check,
            {"edit_from_here", "Edit from here",
             name_keys("Makes a scenario of this moment, to try it on a changed map (<Ctrl+Shift+E>)"),
             MenuChoice::edit_from_here}};
}

float width_of(const DebugAction& action) {
    return ui::text_width(action.label, ui::label) + debug_button_margins;
}

}  // namespace

float debug_toggles_width(std::size_t count) {
    float width = -ui::tight_gap;
    for (const DebugToggle& entry : std::span(debug_toggles).first(count)) width += width_of(entry) + ui::tight_gap;
    return width;
}

void draw_debug_toggles(const ui::Panel& panel, Rect& row, DebugOverlayState& debug_overlays, std::size_t count,
                        const KeyBindings& keys) {
    for (std::size_t index = 0; index < count; ++index) {
        const auto overlay = static_cast<DebugOverlay>(index);
        const std::string words = capitalised(debug_toggles[index].name);
        const std::string_view plain_hint = debug_toggles[index].hint;
        const std::string hint =
            overlay == DebugOverlay::numbers ? keys.hint(plain_hint, battle_key::numbers) : std::string(plain_hint);
        if (panel.button(row.cut_left(width_of(debug_toggles[index]), ui::tight_gap),
                         fmt::format("debug.{}", debug_toggles[index].name), words,
                         {.selected = debug_overlays.is_on(overlay), .hint = hint}))
            debug_overlays.toggle(overlay);
    }
}

MenuChoice draw_debug_bar(Rect corner, Rect safe_area, MatchController& controller) {
    DebugOverlayState& debug_overlays = battle_input(controller).debug_overlays();
    MenuChoice choice = MenuChoice::none;
    const bool may_edit = !controller.presenter().room().connection().is_watch_only();
    if (!controller.presenter().is_split()) {
        const Rect box = corner.cut_bottom(may_edit ? 63 : 34);
        const ui::Panel panel("workshop", box);
        Rect rest = box.grown(-4);
        if (panel.button(rest.cut_top(26, ui::tight_gap), "debug", "Debug",
                         {.selected = debug_overlays.shows_bar(), .hint = "Overlays that show why things happen"}))
            debug_overlays.toggle_bar();
        if (may_edit && panel.button(rest, "editor", "Editor", {.hint = name_keys("The map editor (<Ctrl+E>)")}))
            choice = MenuChoice::edit;
    }
    if (!debug_overlays.shows_bar()) return choice;

    const std::vector<DebugAction> actions = debug_actions(controller.keys(), may_edit);
    float actions_width = -ui::tight_gap;
    for (const DebugAction& action : actions) actions_width += width_of(action) + ui::tight_gap;
    const float toggles_width = debug_toggles_width(debug_overlay_count);
    const float one_row_width = toggles_width + ui::gap + actions_width + 10;
    const bool has_two_rows = one_row_width > safe_area.size().x;
    const glm::vec2 size = has_two_rows ? glm::vec2(toggles_width + 10, 65) : glm::vec2(one_row_width, 36);
    const Rect box = safe_area.cut_bottom(size.y).centred(size);
    const ui::Panel panel("instruments", box);
    Rect rest = box.grown(-5);
    Rect actions_row = has_two_rows ? rest.cut_bottom(26, ui::tight_gap) : rest.cut_right(actions_width);
    draw_debug_toggles(panel, rest, debug_overlays, debug_overlay_count, controller.keys());
    const float stretch = (actions_row.size().x - actions_width) / static_cast<float>(actions.size());
    for (const DebugAction& action : actions) {
        if (!panel.button(actions_row.cut_left(width_of(action) + stretch, ui::tight_gap), action.name, action.label,
                          {.hint = action.hint}))
            continue;
        choice = action.choice;
        if (choice == MenuChoice::none) step_time(controller, true, ui::is_shift_held());
    }
    return choice;
}

}  // namespace sandtable::app
