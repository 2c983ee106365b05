#pragma once

#include <vector>

#include "app/session/scripts/script_runner.hpp"

namespace sandtable::app {

// A check is a script that runs against a paused match of bots, and so does the same each time.

inline constexpr std::string_view idle_bot = "idle";
inline constexpr double default_check_timeout_s = 10;
/// Begins a comment at the top of a check that holds the check's own options.
inline constexpr std::string_view check_options_prefix = "-- sandtable:";

/// Gives each seat that is not a bot's to the idle bot, so that its army has no orders but the script's.
[[nodiscard]] std::vector<match::SeatSetup> seats_for_check(std::vector<match::SeatSetup> seats);

/// How a check is run.
struct CheckOptions {
    /// The default for calls that name no seat.
    Viewer seat = spectator;
    /// The real time that the script may take without stepping the match. A match ends, so this stops every loop.
    double timeout_s = default_check_timeout_s;
    std::function<void(std::string_view text)> print;
};

/// Starts the room's match paused, and runs the code. An interrupt stops it.
[[nodiscard]] mcp::script::Outcome run_check(match::Host& host, const std::string& room_id, std::string code,
                                             const CheckOptions& options);

}  // namespace sandtable::app
