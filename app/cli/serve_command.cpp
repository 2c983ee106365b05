#include "app/cli/serve_command.hpp"

#include <chrono>
#include <thread>

#include <fmt/format.h>

#include "app/cli/stdin_commands.hpp"
#include "app/games/registry.hpp"
#include "app/session/json_output.hpp"
#include "app/session/terminal.hpp"
#include "app/shell/screenshots/agent_screenshots.hpp"
#include "mcp/prompts/prompts.hpp"
#include "sim/match/host.hpp"
#include "sim/os/signals.hpp"

namespace sandtable::app {
namespace {

void print_invitation(Session& session, const match::RoleAssignment& assignment, const std::string& code) {
    if (!assignment.seat) {
        return print_line(fmt::format("\nThe {} of {} has the pairing code {}. Give its agent this prompt:\n\n  {}",
                                      name_of(assignment.role), assignment.room_id, code,
                                      mcp::adviser_prompt(assignment.role, code, session.public_url())));
    }
    print_line(fmt::format("\nSeat {} ({}) of {} has the pairing code {}. Give its agent this prompt:\n\n  {}",
                           assignment.seat->number(), assignment.seat->colour(), assignment.room_id, code,
                           mcp::play_prompt(session.host().snapshot(assignment.room_id)->for_viewer(assignment.seat),
                                            code, session.public_url())));
}

void run_stdin_command(Session& session, const std::string& line) {
    if (trimmed(line).empty()) return;
    const auto assignment = read_code_command(line, session.rooms().ids().front());
    const auto code = assignment ? session.host().new_pairing_code(*assignment) : pass_on(assignment);
    if (!code) {
        log(code.error().message);
    } else if (session.options().json) {
        print_line(pairing_code_line(*assignment, *code));
    } else {
        print_invitation(session, *assignment, *code);
    }
}

void print_observer_and_dev_codes(Session& session) {
    if (session.host().is_sealed()) return;
    print_line("");
    for (const std::string& room_id : session.rooms().ids()) {
        const auto code_of = [&](match::Role role) {
            return session.host().credentials().unused_code({room_id, spectator, role}).value_or("used");
        };
        print_line(fmt::format("Not for players: in {}, an observer's code is {} and a dev's is {}.", room_id,
                               code_of(match::Role::observer), code_of(match::Role::dev)));
    }
    print_line("Both see every army. Type `code observer` or `code dev` for another, with its prompt.");
}

void print_invitations(Session& session) {
    print_line(fmt::format("Sandtable's MCP endpoint is {}", session.public_url()));
    bool explained = false;
    for (const std::string& room_id : session.rooms().ids()) {
        for (Seat seat; seat.index < max_seats; ++seat.index) {
            const auto code = session.host().credentials().unused_code({room_id, seat});
            if (!code) continue;
            if (!std::exchange(explained, true)) {
                print_line("\nTell your client of it, once:");
                for (const auto& [client, text] : mcp::client_setups(session.public_url()))
                    print_line(fmt::format("  {:15} {}", client, text));
            }
            print_invitation(session, {room_id, seat}, *code);
        }
    }
    if (explained) print_line("\nType `code SEAT` at any time for a new pairing code, which voids that seat's token.");
    print_observer_and_dev_codes(session);
    print_line("");
}

/// Prints a room's events after the first `printed`, and returns the new total.
std::size_t print_events(const match::RoomSnapshot& room, std::size_t printed, bool name_the_room) {
    const match::PlayerSnapshot& player_snapshot = room.for_viewer(spectator);
    for (printed = std::max(printed, player_snapshot.events.oldest()); printed < player_snapshot.events.size();
         ++printed) {
        const match::Event& event = player_snapshot.events[printed];
        if (!match::is_shown_to_spectators(event, room.status())) continue;
        print_line(fmt::format("{}{}  {}{}", name_the_room ? room.status().room_id + "  " : "",
                               clock_text(event.time.amount()), event.text,
                               event.reason.empty() ? "" : fmt::format("  \"{}\"", event.reason)));
    }
    return printed;
}

}  // namespace

void serve_until_done(Session& session) {
    const bool prints_events = !session.options().json;
    if (prints_events) print_invitations(session);
    const std::vector<std::string>& rooms = session.rooms().ids();
    std::vector<std::size_t> printed(rooms.size());
    StdinLineReader stdin_lines;
    ScreenshotRenderer screenshot_renderer(session, game_modules());
    for (bool done = false; !done && !os::was_interrupted();) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        if (const auto line = stdin_lines.next()) run_stdin_command(session, *line);
        screenshot_renderer.serve();
        session.reload_files();
        done = session.report_progress();
        for (std::size_t i = 0; prints_events && i < rooms.size(); ++i)
            printed[i] = print_events(*session.host().snapshot(rooms[i]), printed[i], rooms.size() > 1);
    }
}

}  // namespace sandtable::app
