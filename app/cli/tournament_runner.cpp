#include "app/cli/tournament_runner.hpp"

#include <ctime>

#include <fmt/format.h>

#include "app/games/registry.hpp"
#include "app/players/hosted_players.hpp"
#include "app/shell/screenshots/agent_screenshots.hpp"
#include "app/shell/window/arena_window.hpp"
#include "sim/os/local_time.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::app {

Result<SessionOptions> tournament_options(MatchFlags flags, bool keeps_speed, bool keeps_port) {
    if (!flags.clock) flags.clock = "lockstep";
    if (!keeps_speed && normalize_key(*flags.clock) == "lockstep") flags.speed = "max";
    if (!keeps_port) flags.port = "0";
    return options_from(flags, "bot,bot");
}

std::string new_run_name() {
    return fmt::format("{}-{}", os::format_local_time(std::time(nullptr), "%Y-%m-%d-%H%M%S"), os::process_id());
}

TournamentRunner::TournamentRunner(SessionOptions options, MatchFactories factories)
    : options_(std::move(options)), factories_(std::move(factories)) {}

TournamentRunner::~TournamentRunner() = default;

Result<> TournamentRunner::open_session(bool with_window) {
    SessionOptions options = options_;
    options.rooms = 0;
    options.sealed = true;
    options.is_arena = true;
    options.json = options.writes_bridge_key = false;
    options.has_window = with_window;
    auto window = with_window ? Window::open() : nullptr;
    if (!window) return refuse(window.error().code, window.error().message + " Leave out --window.");
    window_ = std::move(*window);
    auto session = Session::open(std::move(options), factories_);
    if (!session) return pass_on(session);
    session_ = std::move(*session);
    return {};
}

Result<> TournamentRunner::play(Tournament& tournament) {
    if (!tournament.has_agent_matches()) return tournament.play_bot_matches();
    if (auto opened = session_ ? Result<>() : open_session(tournament.plan().is_watched); !opened) return opened;
    for (const Entrant& entrant : tournament.plan().entrants) {
        if (entrant.seat.player.empty()) continue;
        if (auto ready = session_->players().prepare(entrant.seat.player); !ready) return ready;
    }
    if (auto played = tournament.play_bot_matches(); !played) return played;
    if (window_) {
        ArenaWindow arena_window(*window_, *session_, game_modules(), tournament);
        return tournament.play_agent_matches(*session_, [&] { return arena_window.step(); });
    }
    ScreenshotRenderer screenshot_renderer(*session_, game_modules());
    return tournament.play_agent_matches(*session_, [&] {
        screenshot_renderer.serve();
        return true;
    });
}

}  // namespace sandtable::app
