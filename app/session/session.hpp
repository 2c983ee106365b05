#pragma once

#include <memory>

#include "app/session/room_manager.hpp"
#include "app/session/session_options.hpp"

namespace sandtable::replay {
class ReplayWriterThread;
}

namespace sandtable::app {

class ConsoleRunner;
class McpService;
class ProgressReporter;
class ScreenshotQueue;

/// The running program apart from its window: the host, its rooms, and the MCP endpoint in front of them.
class Session {
public:
    /// Opens the rooms, makes a pairing code for each agent's seat, listens, and starts the matches.
    [[nodiscard]] static Result<std::unique_ptr<Session>> open(SessionOptions options);
    /// The same, with rules and maps that have been read already.
    [[nodiscard]] static Result<std::unique_ptr<Session>> open(SessionOptions options, MatchFactories factories);
    /// Starts no match. With `on_any_port` it takes a free port if its own is busy, as the replay viewer and editor do.
    [[nodiscard]] static Result<std::unique_ptr<Session>> open_in_the_lobby(SessionOptions options, bool on_any_port);
    /// Opens the rooms, and neither listens nor starts a match. It has no `url`, so every seat must be a bot's.
    [[nodiscard]] static Result<std::unique_ptr<Session>> open_without_endpoint(SessionOptions options,
                                                                                MatchFactories factories);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] const SessionOptions& options() const { return options_; }
    [[nodiscard]] GameList games() const { return options_.games; }
    [[nodiscard]] const MatchFactories& factories() const { return factories_; }
    [[nodiscard]] RoomManager& rooms() { return rooms_; }
    [[nodiscard]] players::HostedPlayers& players() { return *players_; }
    /// For the command line and the arena. The window may not include `Host`, and uses `RoomManager::connect`.
    [[nodiscard]] match::Host& host() { return *host_; }
    [[nodiscard]] ScreenshotQueue& screenshot_queue() { return *screenshot_queue_; }
    /// For the window's Lua console in that room. It must not outlive the session.
    [[nodiscard]] std::unique_ptr<ConsoleRunner> open_console(const std::string& room_id);

    /// The endpoint's address, for clients on this machine.
    [[nodiscard]] std::string url() const;
    /// The endpoint's address, for prompts.
    [[nodiscard]] std::string public_url() const { return options_.listen.public_url.value_or(url()); }

    /// Reloads the rules and the maps that have changed, and logs the outcome.
    std::vector<ReloadReport> reload_files();
    /// As `ProgressReporter::update`.
    [[nodiscard]] bool report_progress();
    /// As `ProgressReporter::outcome`.
    [[nodiscard]] Result<> outcome() const;

private:
    Session(SessionOptions options, MatchFactories factories);

    SessionOptions options_;
    MatchFactories factories_;
    std::unique_ptr<replay::ReplayWriterThread> replay_writer_;
    std::unique_ptr<match::Host> host_;
    std::unique_ptr<ScreenshotQueue> screenshot_queue_;
    std::unique_ptr<McpService> mcp_;
    std::unique_ptr<players::HostedPlayers> players_;
    RoomManager rooms_;
    std::unique_ptr<ProgressReporter> reporter_;
};

}  // namespace sandtable::app
