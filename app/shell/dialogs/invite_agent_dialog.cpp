#include "app/shell/dialogs/invite_agent_dialog.hpp"

#include <fmt/format.h>

#include "app/shell/panels/pairing_card.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

using match::Role;
using match::RoleAssignment;

std::vector<RoleAssignment> assignments_on_offer(const MatchPresenter& presenter) {
    std::vector<RoleAssignment> assignments;
    for (const Seat seat : presenter.room().policy().seats_open_to_a_coach())
        assignments.push_back({presenter.room_id(), seat});
    if (presenter.room().connection().is_sealed()) return assignments;
    for (const Role role : {Role::observer, Role::dev}) assignments.push_back({presenter.room_id(), spectator, role});
    return assignments;
}

std::string missing_roles_text(const MatchPresenter& presenter) {
    std::string words;
    if (presenter.room().connection().is_sealed())
        words = "Started with --sealed, this host admits no observer, dev or bridge. ";
    if (presenter.room().policy().seats_open_to_a_coach().empty()) {
        words += presenter.live_status().is_hot_seat()
                     ? "In a hot seat, each human invites their coach in their own turn."
                     : "A coach needs a human's seat.";
    }
    return words;
}

std::string_view role_description(Role role) {
    if (role == Role::player)
        return "A co-commander sees what that army sees. It can draw, advise, ask and give orders.";
    if (role == Role::observer) return "An observer sees every army, and can neither act nor speak.";
    return "A dev sees every army. It can commentate, and also pause, command any seat and change the world.";
}

std::string bridge_command(const RoleAssignment& assignment, std::string_view local_url) {
    const std::string_view port = local_url.substr(local_url.rfind(':') + 1);
    return fmt::format("sandtable bridge --role {}{} --port {} --room {}", name_of(assignment.role),
                       assignment.seat ? fmt::format(" --player {}", assignment.seat->number()) : "",
                       port.substr(0, port.find('/')), assignment.room_id);
}

void draw_bridge_command(const ui::Panel& panel, Rect line, const std::string& command) {
    constexpr std::string_view lead = "On this computer, the bridge needs no code:";
    panel.text(line.cut_left(ui::text_width(lead, ui::small_muted), 6), lead, ui::small_muted);
    panel.text(line, command, ui::small);
    ui::test_dump::record_fact("invite.bridge", command);
}

}  // namespace

MenuChoice InviteAgentDialog::draw(MatchController& controller) {
    const MatchPresenter& presenter = controller.presenter();
    const std::vector<RoleAssignment> assignments = assignments_on_offer(presenter);
    if (!chosen_ || std::ranges::count(assignments, *chosen_) == 0)
        chosen_ = assignments.empty() ? std::nullopt : std::optional(assignments.front());
    const std::string missing = missing_roles_text(presenter);
    const bool has_bridge = !presenter.room().connection().is_sealed();
    const float height =
        90 + (missing.empty() ? 0.0F : 26.0F) + (chosen_ ? 304.0F : -8.0F) + (has_bridge ? 30.0F : 0.0F);
    ui::Panel panel("invite_dialog", ui::window_rect().centred({800, height}), ui::PanelKind::dialog);
    const MenuChoice choice =
        panel.title_bar("Invite a coach, an observer or a dev") ? MenuChoice::close : MenuChoice::none;
    ui::test_dump::record_fact("invite.missing", missing);
    if (!missing.empty()) panel.text(panel.rest.cut_top(18, 8), missing, ui::small.coloured(ui::accent));
    if (!chosen_) return choice;

    const RoleAssignment shown = *chosen_;
    Rect tabs = panel.rest.cut_top(30, 6);
    if (panel.button(tabs.cut_right(130, 4), "adviser.model", "Pick a model…",
                     {.primary = true, .hint = "Sandtable runs it for you, with no code and no client"}))
        pick_model_(shown);
    for (const RoleAssignment& assignment : assignments) {
        const std::string_view name = assignment.seat ? assignment.seat->colour() : name_of(assignment.role);
        if (panel.button(tabs.cut_left(120, 4), fmt::format("invite.{}", name),
                         (assignment.seat ? "Coach for " : "") + capitalised(name), {.selected = assignment == shown}))
            chosen_ = assignment;
    }
    panel.text(panel.rest.cut_top(18, 8), role_description(shown.role), ui::small_muted);
    panel.fill(panel.rest.cut_top(1, 10), ui::border);
    if (has_bridge) draw_bridge_command(panel, panel.rest.cut_bottom(18, 12), bridge_command(shown, local_url_));
    if (const auto code = presenter.room().connection().unused_code(shown)) {
        draw_adviser_pairing_card(panel, controller, shown, *code, url_);
    } else if (panel.button(panel.rest.centred({220, 40}), "invite.generate_code", "Generate pairing code",
                            {.primary = true, .hint = "Each code admits one agent. Those that are attached stay."})) {
        controller.send(command::NewPairingCode{shown});
    }
    return choice;
}

}  // namespace sandtable::app
