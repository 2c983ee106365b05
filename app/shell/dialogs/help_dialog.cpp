#include "app/shell/dialogs/help_dialog.hpp"

#include <fmt/format.h>

#include "app/input/camera_keys.hpp"
#include "app/input/key_names.hpp"
#include "app/shell/match_keys.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float key_row_height = 21;
constexpr float section_extra_height = 34;

float column_height(const std::vector<KeyHelpSection>& sections) {
    float height = 0;
    for (const KeyHelpSection& section : sections)
        height += section_extra_height + key_row_height * static_cast<float>(section.lines.size());
    return height;
}

void draw_sections(const ui::Panel& panel, Rect column, const std::vector<KeyHelpSection>& sections) {
    for (const KeyHelpSection& section : sections) {
        panel.text(column.cut_top(18, 2), section.title, ui::caption);
        for (const KeyHelpLine& line : section.lines) {
            Rect row = column.cut_top(key_row_height);
            panel.text(row.cut_left(190, 6), line.input, ui::label);
            ui::test_dump::record_fact(fmt::format("help.{}", line.effect), line.input);
            panel.text(row, line.effect, ui::small_muted.coloured(ui::foreground.faded(0.8F)));
        }
        column.cut_top(14);
    }
}

KeyHelpSection camera_help(const MatchController& controller) {
    using namespace camera_key;
    const KeyBindings& keys = controller.keys();
    KeyHelpSection section{
        "CAMERA",
        {{"Scroll, " + name_keys("<Ctrl>+scroll, ") + keys.names_of({zoom_in, zoom_out}), "Zoom"},
         {name_keys("<Ctrl>+drag, <Ctrl>+arrows"), "Pan; also the middle button, or a spectator's left"},
         {name_keys("<Alt>+drag, ") + keys.names_of({orbit_left, orbit_right}), "Orbit; a spectator can right-drag"},
         {keys.names_of({top_view, whole_table}), "View from straight above; the whole table"}}};
    const auto pan_keys = {pan_up, pan_left, pan_down, pan_right};
    if (std::ranges::any_of(pan_keys, [&](const KeyAction& action) { return keys.chord_of(action).is_bound(); }))
        section.lines.insert(section.lines.begin() + 1, {keys.names_of(pan_keys), "Pan up, left, down, right"});
    if (controller.viewports().has_director())
        section.lines.push_back({keys.names_of({match_key::director}), "The camera follows the action"});
    section.lines.push_back(
        {keys.names_of({match_key::clean_view}) + "; F11", "A clean view for streaming; full screen"});
    return section;
}

}  // namespace

MenuChoice draw_keys_dialog(const std::vector<KeyHelpSection>& left, const std::vector<KeyHelpSection>& right,
                            KeyListKind kind) {
    const float height = std::max(column_height(left), column_height(right)) + 76;
    ui::Panel panel("keys", ui::window_rect().centred({1040, height}), ui::PanelKind::dialog);
    const Rect beside_close = Rect(panel.rest).cut_top(28).cut_right(214).cut_left(110);
    const bool rebinds = kind == KeyListKind::rebindable && panel.button(beside_close, "change_keys", "Change keys");
    const bool closed = panel.title_bar("Mouse and keyboard controls");
    draw_sections(panel, panel.rest.cut_left(506, 16), left);
    draw_sections(panel, panel.rest, right);
    if (rebinds) return MenuChoice::key_bindings;
    return closed ? MenuChoice::close : MenuChoice::none;
}

MenuChoice HelpDialog::draw(MatchController& controller) {
    using namespace match_key;
    const KeyBindings& keys = controller.keys();
    const std::string stepping =
        fmt::format("One tick back or forward; Shift for {}", controller.hud().labels().long_step);
    // These signs alone are too small to notice.
    std::string console_key = keys.names_of({console});
    if (console_key == "`") console_key += " (backquote)";
    if (console_key == "²") console_key += " (left of 1)";
    return draw_keys_dialog(controller.hud().key_help(keys),
                            {camera_help(controller),
                             {"MATCH",
                              {{keys.names_of({match_key::pause}), "Pause"},
                               {keys.names_of({slower, faster}), "Slower and faster"},
                               {keys.names_of({next_view}), "Next view, or an allied human's army"},
                               {keys.names_of({briefing, challenges}), "The briefing; the challenges"},
                               {"Click an army's name", "See its calls, direct it or take over"},
                               {name_keys("<Ctrl+N>"), name_keys("New match; in the lobby, <G> changes the game")},
                               {name_keys("<Ctrl+L>; F1"), "The list of rooms; this list"},
                               {console_key, "The Lua console"}}},
                             {"REPLAYS AND REWINDING",
                              {{name_keys("<Ctrl+O>, <Ctrl+T>"), "Past matches, ratings"},
                               {"Drag along the timeline", "Go to any moment"},
                               {keys.names_of({step_back, step_forward}), stepping},
                               {keys.names_of({to_start, to_end}), "Go to the start; to the end or the present"},
                               {keys.names_of({play_from_here}), "Play from here"},
                               {"Esc", "Back to the present"}}},
                             {"AGENTS",
                              {{name_keys("<Ctrl+I>"), "Invite a coach, an observer or a dev"},
                               {keys.names_of({chat}), "Chat; Tab for your side or everyone"},
                               {name_keys("<Alt+1> to 6, <Alt+0>"), "Answer a question; dismiss it"}}}},
                            KeyListKind::rebindable);
}

}  // namespace sandtable::app
