#include <fmt/format.h>

#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

void draw_curtain(MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    ui::Panel panel("curtain", ui::window_rect().centred({440, 300}), ui::PanelKind::opaque_dialog);
    const auto next = controller.presenter().client().policy().next_human();
    if (!next) {
        const std::string awaited = awaited_players(status);
        panel.text(panel.rest, awaited.empty() ? "The turn is being played" : "Waiting for " + awaited,
                   ui::heading.centred());
        return;
    }
    const std::string name = capitalised(next->colour());
    ui::draw_emblem(panel, panel.rest.cut_top(64, 14), *next, colour_of(*next));
    panel.text(panel.rest.cut_top(42, 4),
               status.turn ? fmt::format("{}, {} {}", name, normalize_key(turn_word(status)), *status.turn)
                           : name + " deploys",
               ui::title.centred());
    panel.text(panel.rest.cut_top(22), fmt::format("Hand the window to {}. Everyone else, look away.", name),
               ui::body.coloured(ui::muted).centred());
    if (panel.button(panel.rest.cut_bottom(42).centred({240, 42}), "lift_curtain", fmt::format("I am {} (Enter)", name),
                     {.primary = true})) {
        controller.lift_curtain();
    }
}

}  // namespace sandtable::app
