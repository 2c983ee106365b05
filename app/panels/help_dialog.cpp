#include "app/panels/panels.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

struct Line {
    std::string_view input;
    std::string_view effect;
};

void section(const ui::Panel& panel, Rect& column, std::string_view title, std::initializer_list<Line> lines) {
    panel.text(column.cut_top(18, 2), title, ui::caption);
    for (const Line& line : lines) {
        Rect row = column.cut_top(21);
        panel.text(row.cut_left(170), line.input, ui::label);
        panel.text(row, line.effect, ui::aside.in(ui::chalk.faded(0.8F)));
    }
    column.cut_top(14);
}

}  // namespace

MenuChoice help_dialog() {
    ui::Panel panel("keys", ui::whole_window().centred({900, 620}), ui::Backing::dialog);
    const bool closed = panel.title_bar("The mouse and the keys");

    Rect left = panel.rest.cut_left(410, 20);
    section(panel, left, "SELECT",
            {{"Click, or drag a box", "Select regiments; Shift adds"},
             {"Tab, Shift+Tab", "The next regiment, or the next target"},
             {"Ctrl+A", "The whole army"},
             {"Ctrl+1 to 9, then 1 to 9", "Make a group, and call it up"},
             {"Esc", "Forget the order, then the selection"}});
    section(panel, left, "COMMAND",
            {{"Right-click", "Move there, or attack that enemy"},
             {"Right-drag", "Move there, and face the way of the drag"},
             {"Drag a regiment", "Deploy it"},
             {"M, G, A", "Move, engage on the way, attack"},
             {"H, D, R", "Hold, defend, retreat"},
             {"Z, X, C, V, B", "Fireball, terror, ward, haste, mend"},
             {"Arrow keys", "Move the cursor; Shift for long steps"},
             {"Q, E", "Turn the facing"},
             {"Enter", "Give the order at the cursor"},
             {"Ctrl+Enter", "Ready, or end the turn"},
             {"N", "Skip turns until there is news"}});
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
             {"F", "The director follows the action"}});
    section(panel, panel.rest, "MATCH",
            {{"Space", "Pause"},
             {"[ and ]", "Slower and faster"},
             {"W", "A spectator's next view"},
             {"Click an army's name", "Its agent's calls, directives, taking over"},
             {"Ctrl+N", "New match"},
             {"F1", "This list"}});
    section(panel, panel.rest, "REPLAYS, AND A SPECTATOR'S LOOK BACK",
            {{"Ctrl+O, or drop a file", "Open a past match"},
             {"Drag along the timeline", "Go to any moment"},
             {"J, L", "One tick back, one on; Shift for 10 s"},
             {"Ctrl+Home, End", "The start; the end, or now"},
             {"P", "Play from here"},
             {"Esc", "Back to the present"}});
    return closed ? MenuChoice::close : MenuChoice::none;
}

}  // namespace sandtable::app
