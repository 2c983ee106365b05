#include "app/session/session.hpp"

#include "app/players/hosted_players.hpp"
#include "app/session/json_output.hpp"
#include "app/session/mcp_service.hpp"
#include "app/session/progress_reporter.hpp"
#include "app/session/screenshot_queue.hpp"
#include "app/session/scripts/console_runner.hpp"
#include "app/session/startup_rooms.hpp"
#include "app/session/terminal.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::app {
namespace {

players::PlayerOptions player_options_of(const SessionOptions& options) {
    players::PlayerOptions players = options.players;
    // Only a window can ask whether to go on, and an arena asks nothing.
    if (options.has_window && !options.is_arena) players.match_budget = players::default_match_budget;
    return players;
}

}  // namespace

Session::Session(SessionOptions options, MatchFactories factories)
    : options_(std::move(options)),
      factories_(std::move(factories)),
      replay_writer_(std::make_unique<replay::ReplayWriterThread>()),
      host_(std::make_unique<match::Host>(replay::recorder_factory(
          *replay_writer_,
          {options_.saves_replays ? options_.replays_dir() : "", "sandtable " SANDTABLE_VERSION, options_.sealed}))),
      screenshot_queue_(std::make_unique<ScreenshotQueue>(*host_, options_.has_window)),
      mcp_(std::make_unique<McpService>(*host_, *screenshot_queue_, factories_.resources())),
      players_(std::make_unique<players::HostedPlayers>(
          *host_,
          [this](std::string_view game, bool holds_seat) -> mcp::Backend& {
              return holds_seat ? mcp_->player_backend(game) : mcp_->full_backend();
          },
          player_options_of(options_))),
      rooms_(*host_, *players_, options_, factories_, [this] { mcp_->set_resources(factories_.resources()); }),
      reporter_(std::make_unique<ProgressReporter>(*host_, rooms_, *players_, options_)) {
    if (options_.sealed) host_->seal();
}

Session::~Session() {
    // First, since a bridge trusts whatever has the port for as long as the key file exists.
    mcp_->remove_bridge_key();
    // Waiting calls are woken before the server stops, or it would wait for them.
    host_->stop();
    screenshot_queue_->close();
    players_.reset();
    mcp_.reset();
}

Result<std::unique_ptr<Session>> Session::open(SessionOptions options) {
    auto factories = open_factories(options);
    if (!factories) return pass_on(factories);
    return open(std::move(options), std::move(*factories));
}

Result<std::unique_ptr<Session>> Session::open(SessionOptions options, MatchFactories factories) {
    auto opened = open_without_endpoint(std::move(options), std::move(factories));
    if (!opened) return opened;
    std::unique_ptr<Session> session = std::move(*opened);
    const SessionOptions& chosen = session->options_;
    if (const auto listening = session->mcp_->listen(chosen.listen); !listening) return pass_on(listening);
    session->players_->set_url(session->url());
    for (const std::string& room_id : session->rooms_.ids()) {
        if (chosen.starts) session->rooms_.start(room_id);
    }
    if (chosen.writes_bridge_key) session->mcp_->write_bridge_key();
    // Last, so that an agent that pairs at once finds its match begun.
    if (chosen.json) print_line(ready_line(session->host(), session->url(), session->public_url()));
    return session;
}

Result<std::unique_ptr<Session>> Session::open_in_the_lobby(SessionOptions options, bool on_any_port) {
    options.starts = false;
    auto session = open(options);
    options.listen.port = 0;
    return session || !on_any_port ? std::move(session) : open(options);
}

Result<std::unique_ptr<Session>> Session::open_without_endpoint(SessionOptions options, MatchFactories factories) {
    std::unique_ptr<Session> session(new Session(std::move(options), std::move(factories)));
    if (const auto opened = open_startup_rooms(session->options_, session->rooms_, session->host()); !opened)
        return pass_on(opened);
    return session;
}

std::unique_ptr<ConsoleRunner> Session::open_console(const std::string& room_id) {
    return std::make_unique<ConsoleRunner>(*host_, *screenshot_queue_, room_id, options_.is_arena);
}

std::string Session::url() const {
    return mcp_->url();
}

std::vector<ReloadReport> Session::reload_files() {
    std::vector<ReloadReport> reports = factories_.reload_files();
    for (const ReloadReport& report : reports) log(report.text);
    return reports;
}

bool Session::report_progress() {
    return reporter_->update();
}

Result<> Session::outcome() const {
    return reporter_->outcome();
}

}  // namespace sandtable::app
