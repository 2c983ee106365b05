#include "app/shell/panels/pairing_card.hpp"

#include <fmt/format.h>

#include "app/platform/clipboard.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"
#include "mcp/prompts/prompts.hpp"

namespace sandtable::app {
namespace {

struct Invitation {
    Viewer seat;
    std::string title;
    std::string code;
    std::string prompt;
    /// One command that does both steps. Empty if there is none.
    std::string command;
};

void draw_card(ui::Panel& panel, MatchController& controller, const Invitation& invitation, const std::string& url) {
    const auto& [seat, title, code, prompt, command] = invitation;
    const auto copy_button = [&](const Rect& box, const std::string& name, std::string_view words,
                                 const std::string& text, bool primary = false) {
        if (!panel.button(box, "copy." + name, words,
                          {.primary = primary, .hint = primary ? "" : std::string_view(text)}))
            return;
        copy_to_clipboard(text);
        controller.show_notice("Copied");
    };
    ui::test_dump::record_fact("pairing_code", code);

    Rect head = panel.rest.cut_top(28, 10);
    if (seat) ui::draw_emblem(panel, head.cut_left(14, 8), *seat, colour_of(*seat));
    copy_button(head.cut_right(84, 10), "code", "Copy code", code);
    panel.text(head.cut_right(260), code, ui::heading.coloured(ui::accent).right_aligned());
    panel.text(head, title, ui::heading);

    panel.text(panel.rest.cut_top(16, 4), "1  ADD THIS SERVER TO THE AGENT'S CLIENT, ONCE: CLICK TO COPY THE SET-UP",
               ui::caption);
    Rect clients = panel.rest.cut_top(26, 12);
    for (const mcp::ClientSetup& setup : mcp::client_setups(url)) {
        copy_button(clients.cut_left(ui::text_width(setup.client, ui::label) + 22, 4), normalize_key(setup.client),
                    setup.client, setup.text);
    }

    panel.text(panel.rest.cut_top(16, 4), "2  GIVE THE AGENT THIS PROMPT", ui::caption);
    Rect side = panel.rest.cut_right(132, ui::gap);
    copy_button(side.cut_top(40, 6), "prompt", "Copy prompt", prompt, true);
    if (!command.empty()) {
        copy_button(side.cut_top(28, 4), "command", "Copy one command", command);
        panel.paragraph(side, "It starts Claude Code, with both steps done.", {11, false, ui::muted});
    }
    panel.fill(panel.rest, ui::background, 4);
    Rect sheet = panel.rest.grown(-8, -6);
    panel.clip(sheet.grown(6, 0));
    panel.paragraph(sheet, prompt, ui::small_muted);
    panel.unclip();
}

}  // namespace

std::optional<std::string> unused_code(const MatchController& controller, Seat seat) {
    if (!controller.presenter().is_live() || seat.index >= controller.status().participants.size()) return std::nullopt;
    if (controller.status().participants[seat.index].owner != match::SeatKind::agent) return std::nullopt;
    return controller.presenter().room().connection().unused_code({controller.presenter().room_id(), seat});
}

void generate_code(MatchController& controller, Seat seat) {
    controller.send(command::NewPairingCode{{controller.presenter().room_id(), seat}});
}

void draw_pairing_card(ui::Panel& panel, MatchController& controller, Seat seat, const std::string& url) {
    const auto code = unused_code(controller, seat);
    if (!code) return;
    draw_card(panel, controller,
              {seat, "Bring an agent to " + capitalised(seat.colour()), *code,
               mcp::play_prompt(controller.status().game, *code, url),
               mcp::claude_code_command(controller.status().game, *code, url)},
              url);
}

void draw_adviser_pairing_card(ui::Panel& panel, MatchController& controller, const match::RoleAssignment& assignment,
                               const std::string& code, const std::string& url) {
    const std::string title = assignment.seat ? "Bring a coach to " + capitalised(assignment.seat->colour())
                                              : fmt::format("Bring in the {}", name_of(assignment.role));
    draw_card(panel, controller, {assignment.seat, title, code, mcp::adviser_prompt(assignment.role, code, url), {}},
              url);
}

}  // namespace sandtable::app
