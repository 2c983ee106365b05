#include "app/shell/dialogs/help_dialog.hpp"

#include <fmt/format.h>

#include "app/ui/panel.hpp"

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
            panel.text(row.cut_left(170), line.input, ui::label);
            panel.text(row, line.effect, ui::small_muted.coloured(ui::foreground.faded(0.8F)));
        }
        column.cut_top(14);
    }
}

}  // namespace

MenuChoice draw_keys_dialog(const std::vector<KeyHelpSection>& left, const std::vector<KeyHelpSection>& right) {
    const float height = std::max(column_height(left), column_height(right)) + 76;
    ui::Panel panel("keys", ui::window_rect().centred({940, height}), ui::PanelKind::dialog);
    const bool closed = panel.title_bar("Mouse and keyboard controls");
    draw_sections(panel, panel.rest.cut_left(436, 16), left);
    draw_sections(panel, panel.rest, right);
    return closed ? MenuChoice::close : MenuChoice::none;
}

MenuChoice HelpDialog::draw(MatchController& controller) {
    std::vector<KeyHelpSection> own = controller.hud().keys();
    own.push_back({"AGENTS",
                   {{"Ctrl+I", "Invite a coach, an observer or a dev"},
                    {"Y", "Chat; Tab for your army or everyone"},
                    {"Alt+1 to 6, Alt+0", "Answer a question; dismiss it"}}});
    const std::string stepping =
        fmt::format("One tick back or forward; Shift for {}", controller.hud().labels().long_step);
    return draw_keys_dialog(own, {{"CAMERA",
                                   {{"Wheel, + and -", "Zoom"},
                                    {"Middle-drag, Ctrl+arrows", "Pan; a spectator can left-drag"},
                                    {"Alt+drag, comma, period", "Orbit; a spectator can right-drag"},
                                    {"T", "View from straight above"},
                                    {"Home", "Show the whole table"},
                                    {"F", "In a battle, the camera follows the action"}}},
                                  {"MATCH",
                                   {{"Space", "Pause"},
                                    {"[ and ]", "Slower and faster"},
                                    {"W", "Next view, for a spectator"},
                                    {"Click an army's name", "See its calls, direct it or take over"},
                                    {"Ctrl+N", "New match; in the lobby, G changes the game"},
                                    {"Ctrl+L", "The list of rooms"},
                                    {"F1", "This list"}}},
                                  {"REPLAYS AND REWINDING",
                                   {{"Ctrl+O, Ctrl+T", "Past matches, ratings"},
                                    {"Drag along the timeline", "Go to any moment"},
                                    {"J, L", stepping},
                                    {"Ctrl+Home, End", "Go to the start; to the end or the present"},
                                    {"P", "Play from here"},
                                    {"Esc", "Back to the present"}}}});
}

}  // namespace sandtable::app
