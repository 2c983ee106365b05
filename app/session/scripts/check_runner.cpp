#include "app/session/scripts/check_runner.hpp"

#include <utility>

#include <fmt/format.h>

#include "app/session/screenshot_queue.hpp"
#include "sim/match/host.hpp"
#include "sim/os/signals.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t max_check_output_bytes = 10'000'000;

Result<> refuse_real_time(std::string_view function) {
    if (function != "match.resume") return {};
    return refuse(error::forbidden, "A check's clock moves only with match.step, so that every run is the same.");
}

}  // namespace

std::vector<match::SeatSetup> seats_for_check(std::vector<match::SeatSetup> seats) {
    for (match::SeatSetup& seat : seats) {
        if (seat.kind != match::SeatKind::bot) seat = {match::SeatKind::bot, std::string(idle_bot)};
    }
    return seats;
}

mcp::script::Outcome run_check(match::Host& host, const std::string& room_id, std::string code,
                               const CheckOptions& options) {
    host.adjust_room(room_id, [](match::Room& room, match::WallTime now) {
        room.set_paused(true, now);
        room.start(now);
    });
    Ticks reached;
    match::WallTime reached_at = match::wall_now();
    const auto stop_cause = [&](const match::RoomStatus& status) -> std::string {
        if (os::was_interrupted()) return "the script was interrupted.";
        const match::WallTime now = match::wall_now();
        if (std::exchange(reached, status.time) != status.time) reached_at = now;
        if (now - reached_at < options.timeout_s) return {};
        return fmt::format(
            "the script ran for {:g} s without stepping the match. Look for an endless loop, or raise --timeout.",
            options.timeout_s);
    };
    ScreenshotQueue no_window(host, false);
    return ScriptRunner(host, no_window, room_id, options.seat, "script")
        .run(std::move(code), {max_check_output_bytes, options.print, stop_cause, refuse_real_time});
}

}  // namespace sandtable::app
