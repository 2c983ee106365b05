#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mcp/http/server.hpp"
#include "sim/content/library.hpp"
#include "sim/match/host.hpp"

namespace sandtable::app {

/// A match as the command line or the lobby asks for it.
struct MatchChoice {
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

struct SessionOptions {
    MatchChoice match;
    int rooms = 1;
    mcp::ListenOptions listen;
    /// Holds `assets` and `shaders`.
    std::filesystem::path share_dir;
    std::filesystem::path data_dir;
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
    [[nodiscard]] const std::vector<std::string>& room_ids() const { return room_ids_; }
    /// For clients on this machine, and the one to put in prompts.
    [[nodiscard]] std::string url() const { return server_->url(); }
    [[nodiscard]] std::string public_url() const { return options_.listen.public_url.value_or(url()); }

    /// Reads the map, and gives `choice` the number of seats that a scenario needs, where it may.
    [[nodiscard]] Result<match::MatchSetup> setup_for(MatchChoice& choice) const;

    /// Prints the result of each match that has just finished. True once `--exit-when-done` says to go.
    [[nodiscard]] bool report_progress();

private:
    Session(SessionOptions options, content::Library library);
    [[nodiscard]] Result<> open_rooms();
    [[nodiscard]] bool agents_are_done(const match::RoomStatus& status, match::WallTime finished_at) const;

    struct Finish {
        int match_number = 0;
        match::WallTime at = 0;
    };

    SessionOptions options_;
    content::Library library_;
    match::Host host_;
    std::unique_ptr<mcp::Endpoint> endpoint_;
    std::unique_ptr<mcp::HttpServer> server_;
    std::vector<std::string> room_ids_;
    std::map<std::string, Finish> reported_;
};

}  // namespace sandtable::app
