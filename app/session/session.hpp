#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/session/photo_queue.hpp"
#include "mcp/http/server.hpp"
#include "sim/content/library.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/playback.hpp"
#include "sim/replay/scribe.hpp"

namespace sandtable::mcp {
class Backend;
class KeyFile;
}  // namespace sandtable::mcp

namespace sandtable::app {

/// A match as the command line or the lobby asks for it.
struct MatchChoice {
    /// The name of one of the `game_entries`.
    std::string game = "battle";
    std::vector<match::SeatSetup> seats;
    /// If empty, the one that is even for that many seats.
    std::optional<std::string> map;
    match::ClockSetup clock;
    /// A fresh one, if empty.
    std::optional<std::uint64_t> seed;
    /// Whether bots may be added or dropped to suit a scenario, because nobody chose the seats.
    bool seats_are_default = false;
    /// For each seat, in place of the standard army unless empty. A scenario brings its own.
    std::array<std::vector<battle::UnitIndex>, most_seats> armies;

    [[nodiscard]] std::string map_source() const {
        return map.value_or(std::string(content::default_map(seats.size())));
    }
};

/// A moment of a replay to play on from, in place of a new match.
struct BranchChoice {
    std::filesystem::path file;
    /// Its end, if empty.
    std::optional<Ticks> time;
    /// Whether the clock is the replay's own, because nobody chose one. So are default seats.
    bool clock_is_default = false;
};

inline constexpr int most_rooms = 64;

struct SessionOptions {
    MatchChoice match;
    std::optional<BranchChoice> branch;
    std::optional<std::filesystem::path> rules_file;
    /// If not, the rooms wait in the lobby.
    bool starts = true;
    /// How many rooms play `match`.
    int rooms = 1;
    /// Each in a room of its own, after those.
    std::vector<MatchChoice> other_matches;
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
};

/// The running program apart from its window: the host, its rooms, and the MCP endpoint in front of them.
class Session {
public:
    /// Listens, opens the rooms, makes a pairing code for each agent's seat, and starts the matches.
    [[nodiscard]] static Result<std::unique_ptr<Session>> open(SessionOptions options);
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    [[nodiscard]] const SessionOptions& options() const { return options_; }
    [[nodiscard]] const content::Library& library() const { return library_; }
    [[nodiscard]] match::Host& host() { return host_; }
    [[nodiscard]] PhotoQueue& photo_queue() { return photo_queue_; }
    [[nodiscard]] const std::vector<std::string>& room_ids() const { return room_ids_; }
    /// For clients on this machine, and the one to put in prompts.
    [[nodiscard]] std::string url() const { return server_->url(); }
    [[nodiscard]] std::string public_url() const { return options_.listen.public_url.value_or(url()); }

    /// A new room in the lobby, with its pairing codes made. An id is never used again.
    [[nodiscard]] Result<std::string> add_room(match::MatchSetup setup);
    /// Ends its replay, and voids its tokens. The last room stays.
    [[nodiscard]] Result<> close_room(const std::string& room_id);

    /// Reads the map, and gives `choice` the number of seats that a scenario needs, where it may.
    [[nodiscard]] Result<match::MatchSetup> setup_for(MatchChoice& choice) const;

    [[nodiscard]] std::filesystem::path replays_dir() const { return options_.data_dir / "replays"; }
    /// Refuses the replay of a running match with a seated human, here or in another program.
    [[nodiscard]] Result<replay::Playback> open_replay(const std::filesystem::path& file) const;
    /// Sets the room up as a match that goes on from `moment`, invites its agents and starts it. It takes a second.
    [[nodiscard]] Result<> play_from(const std::string& room_id, const replay::Playback& playback, std::size_t moment,
                                     std::vector<match::SeatSetup> seats, match::ClockSetup clock);

    /// Prints the result of each match that has just finished, and any trouble with a replay. True once
    /// `--exit-when-done` says to go.
    [[nodiscard]] bool report_progress();

private:
    Session(SessionOptions options, content::Library library);
    [[nodiscard]] Result<> open_rooms();
    void admit_bridges();
    [[nodiscard]] Result<match::MatchSetup> branch_setup(const BranchChoice& branch);
    /// Makes a pairing code for each agent's seat that stands empty.
    [[nodiscard]] Result<> invite_agents(const std::string& room_id);
    /// Makes one for an observer, a dev, and a co-commander of each human.
    [[nodiscard]] Result<> invite_guests(const std::string& room_id);
    void start(const std::string& room_id);
    [[nodiscard]] bool agents_are_done(const match::RoomStatus& status, match::WallTime finished_at) const;

    struct Finish {
        int match_number = 0;
        match::WallTime at = 0;
    };

    SessionOptions options_;
    content::Library library_;
    replay::Scribe scribe_;
    match::Host host_;
    PhotoQueue photo_queue_;
    std::unique_ptr<mcp::Backend> backend_;
    std::unique_ptr<mcp::Endpoint> endpoint_;
    std::unique_ptr<mcp::HttpServer> server_;
    std::unique_ptr<mcp::KeyFile> key_file_;
    std::vector<std::string> room_ids_;
    std::map<std::string, Finish> reported_;
    /// For each room, the match whose replay was last warned of.
    std::map<std::string, int> warned_;
};

}  // namespace sandtable::app
