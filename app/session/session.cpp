#include "app/session/session.hpp"

#include <fmt/format.h>

#include "app/session/json_lines.hpp"
#include "app/session/terminal.hpp"
#include "mcp/http/bridge_key_file.hpp"
#include "mcp/protocol/endpoint.hpp"
#include "mcp/protocol/host_backend.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::app {
namespace {

/// How long `--exit-when-done` waits for an agent to read the result, and then for its last calls.
constexpr double time_to_read_result_s = 10;
constexpr double time_for_last_calls_s = 2;

}  // namespace

Result<ReloadingAssets> open_library(const SessionOptions& options) {
    return ReloadingAssets::open({options.share_dir / "assets", options.data_dir / "maps", options.rules_file});
}

Session::Session(SessionOptions options, ReloadingAssets library)
    : options_(std::move(options)),
      library_(std::move(library)),
      host_(replay::recorder_maker(replay_writer_, {options_.saves_replays ? replays_dir() : "",
                                                    "sandtable " SANDTABLE_VERSION, options_.sealed})),
      screenshot_queue_(options_.has_window),
      backend_(std::make_unique<mcp::HostBackend>(host_, screenshot_queue_, mcp::rule_resources(*library_.rules()))),
      endpoint_(std::make_unique<mcp::Endpoint>(*backend_)) {
    if (options_.sealed) host_.seal();
}

Session::~Session() {
    // A bridge trusts whatever has the port for as long as this is there.
    key_file_.reset();
    // Waiting calls are woken first, or the server would wait for them.
    host_.stop();
    screenshot_queue_.close();
    server_.reset();
}

Result<std::unique_ptr<Session>> Session::open(SessionOptions options) {
    auto library = open_library(options);
    if (!library) return pass_on(library);
    return open(std::move(options), std::move(*library));
}

Result<std::unique_ptr<Session>> Session::open(SessionOptions options, ReloadingAssets library) {
    std::unique_ptr<Session> session(new Session(std::move(options), std::move(library)));
    if (const auto opened = session->open_rooms(); !opened) return pass_on(opened);

    const mcp::ListenOptions& listen = session->options_.listen;
    auto server = mcp::HttpServer::listen(*session->endpoint_, listen);
    if (!server) return pass_on(server);
    session->server_ = std::move(*server);
    if (!mcp::is_loopback(listen.bind)) {
        log(
            fmt::format("warning: listening on {}, where other machines can connect, with no encryption. For play over "
                        "a network that you do not trust, put a reverse proxy in front.{}",
                        listen.bind, listen.public_url ? "" : " Give --public-url the address that players will use."));
    }

    for (const std::string& room_id : session->room_ids_) {
        if (session->options_.starts) session->start(room_id);
    }
    session->admit_bridges();
    // Last, so that an agent that pairs at once finds its match begun.
    if (session->options_.json) print_line(ready_line(*session));
    return session;
}

Result<std::unique_ptr<Session>> Session::open_in_the_lobby(SessionOptions options, bool on_any_port) {
    options.starts = false;
    auto session = open(options);
    options.listen.port = 0;
    return session || !on_any_port ? std::move(session) : open(options);
}

void Session::admit_bridges() {
    if (!options_.writes_bridge_key) return;
    if (options_.sealed) return mcp::BridgeKeyFile::remove_stale();
    if (auto file = mcp::BridgeKeyFile::write(url(), host_.issue_bridge_key())) {
        key_file_ = std::move(*file);
    } else {
        log(fmt::format("warning: the game {}. `sandtable bridge` will need a pairing code.", file.error().message));
    }
}

Result<> Session::open_rooms() {
    if (options_.rooms == 0) return {};
    if (options_.branch) {
        auto setup = branch_setup(*options_.branch);
        if (const auto added = setup ? add_room(std::move(*setup)) : pass_on(setup); !added) return pass_on(added);
    } else if (const auto added = add_room(options_.match); !added) {
        return pass_on(added);
    }
    MatchConfig next = options_.match;
    next.seed = host_.snapshot(room_ids_.front())->seed;
    for (int room = 1; room < options_.rooms; ++room) {
        ++*next.seed;
        if (const auto added = add_room(next); !added) return pass_on(added);
    }
    for (MatchConfig& choice : options_.other_matches) {
        if (const auto added = add_room(choice); !added) return pass_on(added);
    }
    return {};
}

Result<std::string> Session::add_room(match::MatchSetup setup) {
    if (std::ssize(room_ids_) >= most_rooms)
        return refuse(error::bad_argument, fmt::format("There can be {} rooms at once. Close one first.", most_rooms));
    auto room_id = host_.open_room(std::move(setup));
    if (!room_id) return room_id;
    room_ids_.push_back(*room_id);
    if (const auto invited = invite_agents(*room_id); !invited) return pass_on(invited);
    if (const auto invited = invite_guests(*room_id); !invited) return pass_on(invited);
    return room_id;
}

Result<> Session::close_room(const std::string& room_id) {
    if (room_ids_.size() == 1 && options_.has_window)
        return refuse(error::bad_argument, "The last room cannot be closed.");
    host_.close_room(room_id);
    reported_.erase(room_id);
    warned_.erase(room_id);
    origins_.erase(room_id);
    std::erase(room_ids_, std::string(room_id));
    return {};
}

Result<> Session::invite_agents(const std::string& room_id) {
    const auto room = host_.snapshot(room_id);
    for (Seat seat; seat.index < room->status().participants.size(); ++seat.index) {
        if (room->status().participants[seat.index].present) continue;
        if (const auto code = host_.new_pairing_code({room_id, seat}); !code) return pass_on(code);
    }
    return {};
}

Result<> Session::invite_guests(const std::string& room_id) {
    std::vector<match::RoleAssignment> assignments;
    if (!host_.is_sealed())
        assignments = {{room_id, spectator, match::Role::observer}, {room_id, spectator, match::Role::dev}};
    const auto room = host_.snapshot(room_id);
    for (Seat seat; seat.index < room->status().participants.size(); ++seat.index) {
        if (room->status().participants[seat.index].owner == match::SeatKind::human)
            assignments.push_back({room_id, seat});
    }
    for (const match::RoleAssignment& assignment : assignments) {
        if (const auto code = host_.new_pairing_code(assignment); !code) return pass_on(code);
    }
    return {};
}

void Session::start(const std::string& room_id) {
    host_.adjust_room(room_id, [](match::Room& room, match::WallTime now) { room.start(now); });
}

bool Session::report_progress() {
    bool all_done = true;
    for (const std::string& room_id : room_ids_) {
        const auto snapshot = host_.snapshot(room_id);
        const match::RoomStatus& status = snapshot->status();
        const replay::ReplayBuffer::FileStatus replay = replay::replay_buffer_of(*snapshot)->file_status();
        if (replay.warning && std::exchange(warned_[room_id], status.match_number) != status.match_number)
            log("warning: " + *replay.warning);
        // Not before the replay is whole, since whoever reads of the result may open it at once.
        const bool is_over = status.result && replay.ended;
        Finish& finish = reported_[room_id];
        if (is_over && finish.match_number != status.match_number) {
            finish = {status.match_number, match::wall_now()};
            if (options_.json) print_line(finished_line(*snapshot, replay));
            if (!options_.json && !replay.path.empty()) log("the replay is " + replay.path.string());
        }
        if (options_.repeats && is_over && match::wall_now() - finish.at > time_to_read_result_s) {
            finish.at = match::wall_now();
            if (const auto begun = rematch(room_id); !begun) log(begun.error().message);
        }
        all_done = all_done && is_over && agents_are_done(status, finish.at);
    }
    return all_done && options_.exit_when_done;
}

bool Session::agents_are_done(const match::RoomStatus& status, match::WallTime finished_at) const {
    const match::WallTime now = match::wall_now();
    if (now - finished_at > time_to_read_result_s) return true;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const auto agent = host_.credentials().agent_at({status.room_id, seat});
        if (agent &&
            (agent->result_read_of_match != status.match_number || now - agent->last_call < time_for_last_calls_s))
            return false;
    }
    return true;
}

}  // namespace sandtable::app
