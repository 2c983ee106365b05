#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/games/battle/setup/reloading_assets.hpp"
#include "app/session/match_config.hpp"
#include "app/session/screenshot_queue.hpp"
#include "mcp/http/server.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/playback.hpp"
#include "sim/replay/replay_writer_thread.hpp"

namespace sandtable::mcp {
class HostBackend;
class BridgeKeyFile;
}  // namespace sandtable::mcp

namespace sandtable::app {

/// A moment of a replay to play on from, in place of a new match.
struct BranchConfig {
    std::filesystem::path file;
    /// Its end, if empty.
    std::optional<Ticks> time;
    /// Whether the clock is the replay's own, because nobody chose one. So are default seats.
    bool clock_is_default = false;
};

inline constexpr int most_rooms = 64;

struct SessionOptions {
    MatchConfig match;
    std::optional<BranchConfig> branch;
    std::optional<std::filesystem::path> rules_file;
    /// If not, the rooms wait in the lobby.
    bool starts = true;
    /// How many rooms play `match`. With none, a session that has no window begins empty.
    int rooms = 1;
    /// Each in a room of its own, after those.
    std::vector<MatchConfig> other_matches;
    mcp::ListenOptions listen;
    /// Holds `assets` and `shaders`.
    std::filesystem::path share_dir;
    std::filesystem::path data_dir;
    /// If not, matches are recorded all the same, in memory.
    bool saves_replays = true;
    /// For contests: no key for a bridge, no observer or dev, and no replay on disk until its match has ended.
    bool sealed = false;
    bool writes_bridge_key = true;
    bool has_window = true;
    bool json = false;
    bool exit_when_done = false;
    /// Each room begins a new match when its agents have had time to read the result.
    bool repeats = false;

    [[nodiscard]] std::filesystem::path arena_dir() const { return data_dir / "arena"; }
};

/// The rules and the maps that a session with these options would have.
[[nodiscard]] Result<ReloadingAssets> open_library(const SessionOptions& options);

/// The running program apart from its window: the host, its rooms, and the MCP endpoint in front of them.
class Session {
public:
    /// Listens, opens the rooms, makes a pairing code for each agent's seat, and starts the matches.
    [[nodiscard]] static Result<std::unique_ptr<Session>> open(SessionOptions options);
    /// With rules and maps that have been read already.
    [[nodiscard]] static Result<std::unique_ptr<Session>> open(SessionOptions options, ReloadingAssets library);
    /// For a viewer or an editor, to which another Sandtable on the usual port is no reason not to open.
    [[nodiscard]] static Result<std::unique_ptr<Session>> open_in_the_lobby(SessionOptions options, bool on_any_port);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] const SessionOptions& options() const { return options_; }
    [[nodiscard]] ReloadingAssets& library() { return library_; }
    [[nodiscard]] match::Host& host() { return host_; }
    [[nodiscard]] ScreenshotQueue& screenshot_queue() { return screenshot_queue_; }
    [[nodiscard]] const std::vector<std::string>& room_ids() const { return room_ids_; }
    /// For clients on this machine, and the one to put in prompts.
    [[nodiscard]] std::string url() const { return server_->url(); }
    [[nodiscard]] std::string public_url() const { return options_.listen.public_url.value_or(url()); }

    // These two read the map, and give `choice` the number of seats that a scenario needs, where it may.
    /// A new room in the lobby, with its pairing codes made. An id is never used again.
    [[nodiscard]] Result<std::string> add_room(MatchConfig& choice);
    /// Puts the room back in the lobby. `fresh_seed` is used unless the choice or its scenario has one.
    [[nodiscard]] Result<> set_up(const std::string& room_id, MatchConfig& choice, std::uint64_t fresh_seed);
    [[nodiscard]] Result<std::string> add_room(match::MatchSetup setup);
    void start(const std::string& room_id);
    /// Starts the room's match again with a new seed, and with the map and the rules as their files now are.
    [[nodiscard]] Result<> rematch(const std::string& room_id);
    /// Ends its replay, and voids its tokens. A window keeps its last room.
    [[nodiscard]] Result<> close_room(const std::string& room_id);

    /// What the room's scenario says of itself, if it holds one.
    [[nodiscard]] std::string_view briefing(const std::string& room_id) const;
    /// Reads the rules and the maps that have changed, and logs what came of it.
    std::vector<ReloadReport> reload_files();

    [[nodiscard]] std::filesystem::path replays_dir() const { return options_.data_dir / "replays"; }
    /// Refuses the replay of a running match with a seated human, here or in another program.
    [[nodiscard]] Result<replay::Playback> open_replay(const std::filesystem::path& file) const;
    /// Sets the room up as a match that goes on from `moment`, invites its agents and starts it. It takes a second.
    [[nodiscard]] Result<> play_from(const std::string& room_id, const replay::Playback& playback, std::size_t moment,
                                     std::vector<match::SeatSetup> seats, match::ClockSetup clock);

    /// Prints the result of each match that has just finished, and any trouble with a replay, and carries out
    /// `--repeat`. True once
    /// `--exit-when-done` says to go.
    [[nodiscard]] bool report_progress();

private:
    /// What a room's match was made from.
    struct MatchOrigin {
        MatchConfig choice;
        std::string briefing = {};
    };
    struct Prepared {
        match::MatchSetup setup;
        MatchOrigin origin;
    };

    Session(SessionOptions options, ReloadingAssets library);
    [[nodiscard]] Result<battle::Map> map_for(const MatchConfig& choice, std::uint64_t seed);
    [[nodiscard]] Result<Prepared> prepare(MatchConfig& choice, std::uint64_t fresh_seed);
    void note_origin(const std::string& room_id, MatchOrigin origin);
    [[nodiscard]] Result<> open_rooms();
    void admit_bridges();
    [[nodiscard]] Result<match::MatchSetup> branch_setup(const BranchConfig& branch);
    /// Makes a pairing code for each agent's seat that stands empty.
    [[nodiscard]] Result<> invite_agents(const std::string& room_id);
    /// Makes one for an observer, a dev, and a co-commander of each human.
    [[nodiscard]] Result<> invite_guests(const std::string& room_id);
    [[nodiscard]] bool agents_are_done(const match::RoomStatus& status, match::WallTime finished_at) const;

    struct Finish {
        int match_number = 0;
        match::WallTime at = 0;
    };

    SessionOptions options_;
    ReloadingAssets library_;
    replay::ReplayWriterThread replay_writer_;
    match::Host host_;
    ScreenshotQueue screenshot_queue_;
    std::unique_ptr<mcp::HostBackend> backend_;
    std::unique_ptr<mcp::Endpoint> endpoint_;
    std::unique_ptr<mcp::HttpServer> server_;
    std::unique_ptr<mcp::BridgeKeyFile> key_file_;
    std::vector<std::string> room_ids_;
    /// None for a room whose match was played on from a replay.
    std::map<std::string, MatchOrigin> origins_;
    std::map<std::string, Finish> reported_;
    /// For each room, the match whose replay was last warned of.
    std::map<std::string, int> warned_;
};

}  // namespace sandtable::app
