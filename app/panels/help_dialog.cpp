#include <fmt/format.h>

#include "app/panels/face.hpp"
#include "app/panels/panels.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

void section(const ui::Panel& panel, Rect& column, std::string_view title, const std::vector<KeyLine>& lines) {
    panel.text(column.cut_top(18, 2), title, ui::caption);
    for (const KeyLine& line : lines) {
        Rect row = column.cut_top(21);
        panel.text(row.cut_left(170), line.input, ui::label);
        panel.text(row, line.effect, ui::aside.in(ui::chalk.faded(0.8F)));
    }
    column.cut_top(14);
}

}  // namespace

MenuChoice help_dialog(const Desk& desk) {
    ui::Panel panel("keys", ui::whole_window().centred({900, 620}), ui::Backing::dialog);
    const bool closed = panel.title_bar("The mouse and the keys");

    Rect left = panel.rest.cut_left(410, 20);
    for (const KeySection& own : face_of(desk).keys()) section(panel, left, own.title, own.lines);
    section(panel, left, "AGENTS",
            {{"Ctrl+I", "Invite a coach, an observer or a dev"},
             {"Y", "Chat; Tab for your army or everyone"},
             {"Alt+1 to 6, Alt+0", "Pick a question's card; dismiss it"}});
    section(panel, panel.rest, "CAMERA",
            {{"Wheel, + and -", "Zoom"},
             {"Middle-drag, Ctrl+arrows", "Pan; a spectator can drag with the left"},
             {"Alt+drag, comma, period", "Orbit; a spectator can drag with the right"},
             {"T", "From straight above"},
             {"Home", "The whole table"},
             {"F", "In a battle, the director follows the action"}});
    section(panel, panel.rest, "MATCH",
            {{"Space", "Pause"},
             {"[ and ]", "Slower and faster"},
             {"W", "A spectator's next view"},
             {"Click an army's name", "Its agent's calls, directives, taking over"},
             {"Ctrl+N", "New match; in the lobby, G changes the game"},
             {"Ctrl+L", "The list of rooms"},
             {"F1", "This list"}});
    const std::string stepping = fmt::format("One tick back, one on; Shift for {}", face_of(desk).terms().long_step);
    section(panel, panel.rest, "REPLAYS, AND A SPECTATOR'S LOOK BACK",
            {{"Ctrl+O, or drop a file", "Open a past match"},
             {"Drag along the timeline", "Go to any moment"},
             {"J, L", stepping},
             {"Ctrl+Home, End", "The start; the end, or now"},
             {"P", "Play from here"},
             {"Esc", "Back to the present"}});
    return closed ? MenuChoice::close : MenuChoice::none;
}

}  // namespace sandtable::app
