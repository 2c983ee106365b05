#include "app/shell/dialogs/attached_agent_dialog.hpp"

#include <fmt/format.h>

#include "app/shell/panels/status_text.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

const match::Attachment* GuestDialog::guest(const Desk& desk) const {
    const std::vector<match::Attachment>& guests = desk.status().attached;
    const auto found = std::ranges::find(guests, id_, &match::Attachment::id);
    return found == guests.end() ? nullptr : &*found;
}

MenuChoice GuestDialog::draw(Desk& desk) {
    const match::Attachment* attached = guest(desk);
    if (attached == nullptr) return MenuChoice::close;
    const auto calls = desk.vantage().calls_of(*attached);
    const bool has_calls = calls && !calls->latest.empty();
    ui::Panel panel("guest", ui::whole_window().centred(has_calls ? glm::vec2(980, 600) : glm::vec2(760, 122)),
                    ui::Backing::dialog);
    const bool closed = panel.title_bar(fmt::format("{} · {}", attached->name, attached->title()));

    Rect row = panel.rest.cut_top(30, 12);
    const std::string_view hint =
        attached->by_bridge ? "Clears what it has on the screen. Its bridge attaches again with its next call."
                            : "Voids its token, and clears what it has on the screen.";
    if (desk.vantage().may_detach(*attached) &&
        panel.button(row.cut_right(96, ui::gap), "detach", "Detach", {.hint = hint}))
        desk.detach(*attached);
    const std::string about =
        fmt::format("Came by {}. {}", attached->by_bridge ? "the bridge" : "a pairing code",
                    calls ? fmt::format("{}. {}", tally_of(*calls), agent_activity(*calls, desk.vantage()))
                          : "It sees what your army cannot, so its calls are hidden while you play.");
    ui::probe::note_fact("guest.about", about);
    panel.text(row, about, ui::aside);
    if (calls) inspector_.draw(panel, panel.rest, *calls);
    return closed ? MenuChoice::close : MenuChoice::none;
}

void GuestDialog::handle_key(Key pressed, const Desk& desk) {
    const match::Attachment* attached = guest(desk);
    if (const auto calls = attached != nullptr ? desk.vantage().calls_of(*attached) : std::nullopt)
        inspector_.handle_key(pressed, *calls);
}

}  // namespace sandtable::app
