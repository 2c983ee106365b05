#include "app/session/room_manager.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/players/hosted_players.hpp"
#include "app/session/connection/room_connection.hpp"
#include "app/session/replay_access.hpp"
#include "sim/match/host.hpp"
#include "sim/os/entropy.hpp"
#include "sim/replay/match_recorder.hpp"
#include "sim/replay/resimulate.hpp"

namespace sandtable::app {

RoomManager::RoomManager(match::Host& host, players::HostedPlayers& players, const SessionOptions& options,
                         MatchFactories factories, std::function<void()> on_new_match)
    : host_(&host),
      players_(&players),
      options_(&options),
      factories_(std::move(factories)),
      on_new_match_(std::move(on_new_match)) {}

match::RoomStatus RoomManager::status(const std::string& room_id) const {
    return host_->snapshot(room_id)->status();
}

const MatchConfig* RoomManager::config(const std::string& room_id) const {
    const auto source = sources_.find(room_id);
    return source == sources_.end() ? nullptr : &source->second.config;
}

std::string_view RoomManager::briefing(const std::string& room_id) const {
    const auto source = sources_.find(room_id);
    return source == sources_.end() ? std::string_view() : source->second.briefing;
}

std::unique_ptr<RoomConnection> RoomManager::connect(const std::string& room_id) const {
    return connect_to_room(*host_, room_id, options_->games, options_->is_arena);
}

Result<PreparedMatch> RoomManager::prepare(MatchConfig& config, std::uint64_t fresh_seed) const {
    if (options_->is_arena) return refuse_to_change_arena();
    return factories_.of(config.game).prepare(config, fresh_seed);
}

Result<> RoomManager::check_players(std::span<const match::SeatSetup> seats) {
    for (const match::SeatSetup& seat : seats) {
        if (auto ready = seat.player.empty() ? Result<>() : players_->prepare(seat.player); !ready) return ready;
    }
    return {};
}

Result<> RoomManager::replace_match(const std::string& room_id, match::MatchSetup setup) {
    if (options_->is_arena) return refuse_to_change_arena();
    const std::vector<match::SeatSetup> seats = setup.seats;
    if (auto ready = check_players(seats); !ready) return ready;
    if (auto done = host_->set_up(room_id, std::move(setup)); !done) return done;
    return players_->seat(room_id, seats);
}

void RoomManager::remember_source(const std::string& room_id, MatchSource source) {
    sources_.insert_or_assign(room_id, std::move(source));
    on_new_match_();
}

Result<std::string> RoomManager::add(match::MatchSetup setup) {
    if (std::ssize(ids_) >= most_rooms)
        return refuse(error::bad_argument, fmt::format("There can be {} rooms at once. Close one first.", most_rooms));
    const std::vector<match::SeatSetup> seats = setup.seats;
    if (const auto ready = check_players(seats); !ready) return pass_on(ready);
    auto room_id = host_->open_room(std::move(setup));
    if (!room_id) return room_id;
    ids_.push_back(*room_id);
    if (const auto seated = players_->seat(*room_id, seats); !seated) return pass_on(seated);
    if (const auto invited = invite_players(*room_id); !invited) return pass_on(invited);
    if (const auto invited = invite_advisers(*room_id); !invited) return pass_on(invited);
    return room_id;
}

Result<std::string> RoomManager::add(MatchConfig& config) {
    auto prepared = prepare(config, os::random_seed());
    auto room_id = prepared ? add(std::move(prepared->setup)) : pass_on(prepared);
    if (room_id) remember_source(*room_id, {config, std::move(prepared->briefing)});
    return room_id;
}

Result<> RoomManager::set_up(const std::string& room_id, MatchConfig& config, std::uint64_t fresh_seed) {
    auto prepared = prepare(config, fresh_seed);
    auto done = prepared ? replace_match(room_id, std::move(prepared->setup)) : pass_on(prepared);
    if (done) remember_source(room_id, {config, std::move(prepared->briefing)});
    return done;
}

void RoomManager::start(const std::string& room_id) {
    // First, so that not one tick is played.
    hold_for_briefing(room_id);
    host_->adjust_room(room_id, [](match::Room& room, match::WallTime now) { room.start(now); });
}

void RoomManager::hold_for_briefing(const std::string& room_id) {
    const auto found = sources_.find(room_id);
    if (found == sources_.end()) return;
    MatchSource& source = found->second;
    if (source.briefing.empty() ||
        std::ranges::count(source.config.seats, match::SeatKind::human, &match::SeatSetup::kind) == 0)
        return;
    source.briefed = {};
    source.is_held = true;
    host_->adjust_room(room_id, [](match::Room& room, match::WallTime now) { room.set_paused(true, now); });
}

bool RoomManager::is_briefing_unread(const std::string& room_id, Seat seat) const {
    const auto source = sources_.find(room_id);
    return source != sources_.end() && !source->second.briefed.has(seat);
}

bool RoomManager::is_held(const std::string& room_id) const {
    const auto source = sources_.find(room_id);
    return source != sources_.end() && source->second.is_held;
}

void RoomManager::dismiss_briefing(const std::string& room_id, SeatSet readers) {
    const auto found = sources_.find(room_id);
    if (found == sources_.end()) return;
    MatchSource& source = found->second;
    source.briefed = source.briefed | readers;
    if (std::exchange(source.is_held, false))
        host_->adjust_room(room_id, [](match::Room& room, match::WallTime now) { room.set_paused(false, now); });
}

Result<> RoomManager::rematch(const std::string& room_id, std::span<const std::string> bots) {
    if (options_->is_arena) return refuse_to_change_arena();
    const std::uint64_t seed = os::random_seed();
    const auto replace_bots = [&](std::vector<match::SeatSetup>& seats) {
        for (std::size_t index = 0; index < std::min(seats.size(), bots.size()); ++index) {
            if (seats[index].kind == match::SeatKind::bot && !bots[index].empty()) seats[index].bot = bots[index];
        }
    };
    std::optional<match::MatchSetup> again;
    if (const auto source = sources_.find(room_id); source != sources_.end()) {
        MatchConfig config = source->second.config;
        config.seed = seed;
        replace_bots(config.seats);
        // Or a scenario would put its own bots back.
        if (!bots.empty()) config.seats_are_default = false;
        auto prepared = prepare(config, seed);
        if (!prepared) return pass_on(prepared);
        again = std::move(prepared->setup);
        remember_source(room_id, {std::move(config), std::move(prepared->briefing)});
    }
    match::MatchSetup setup;
    host_->adjust_room(room_id, [&](match::Room& room, match::WallTime) {
        // A match that was played on from a replay keeps that replay's map and rules.
        setup = again.value_or(room.setup());
        setup.seed = seed;
        setup.clock = room.setup().clock;
    });
    replace_bots(setup.seats);
    const std::vector<match::SeatSetup> seats = setup.seats;
    const auto ready = host_->set_up(room_id, std::move(setup));
    auto seated = ready ? players_->seat(room_id, seats) : ready;
    if (seated) start(room_id);
    return seated;
}

Result<> RoomManager::play_from(const std::string& room_id, const replay::Playback& playback, std::size_t moment,
                                std::vector<match::SeatSetup> seats, match::ClockSetup clock) {
    auto setup = replay::branch(playback, moment, std::move(seats), clock);
    if (!setup) return pass_on(setup);
    if (auto done = replace_match(room_id, std::move(*setup)); !done) return done;
    sources_.erase(room_id);
    if (auto invited = invite_players(room_id); !invited) return invited;
    start(room_id);
    return {};
}

void RoomManager::retire(const std::string& room_id) {
    retired_.insert(room_id);
    players_->close_room(room_id);
    if (!options_->has_window) std::ignore = close(room_id);
}

Result<> RoomManager::close(const std::string& room_id) {
    if (options_->is_arena && !is_retired(room_id)) return refuse_to_change_arena();
    if (ids_.size() == 1 && options_->has_window) return refuse(error::bad_argument, "The last room cannot be closed.");
    players_->close_room(room_id);
    host_->close_room(room_id);
    sources_.erase(room_id);
    retired_.erase(room_id);
    // A copy, since `room_id` may refer to the very element that is erased.
    std::erase(ids_, std::string(room_id));
    return {};
}

Result<replay::Playback> RoomManager::open_replay(const std::filesystem::path& file) const {
    auto playback = open_replay_file(file, options_->games);
    if (!playback) return playback;
    // A copy of a running match's file has no lock, so the match is also looked for by its id.
    for (const std::string& room_id : ids_) {
        const auto room = host_->snapshot(room_id);
        if (replay::replay_buffer_of(*room)->match_id() != playback->replay().header().match_id) continue;
        if (const auto allowed = check_replay_hides_nothing(room->status()); !allowed) return pass_on(allowed);
    }
    return playback;
}

Result<> RoomManager::invite_players(const std::string& room_id) {
    const match::RoomStatus room = status(room_id);
    for (Seat seat; seat.index < room.participants.size(); ++seat.index) {
        if (room.participants[seat.index].present) continue;
        if (const auto code = host_->new_pairing_code({room_id, seat}); !code) return pass_on(code);
    }
    return {};
}

Result<> RoomManager::invite_advisers(const std::string& room_id) {
    std::vector<match::RoleAssignment> roles;
    if (!host_->is_sealed())
        roles = {{room_id, spectator, match::Role::observer}, {room_id, spectator, match::Role::dev}};
    const match::RoomStatus room = status(room_id);
    for (Seat seat; seat.index < room.participants.size(); ++seat.index) {
        if (room.participants[seat.index].owner == match::SeatKind::human) roles.push_back({room_id, seat});
    }
    for (const match::RoleAssignment& role : roles) {
        if (const auto code = host_->new_pairing_code(role); !code) return pass_on(code);
    }
    return {};
}

}  // namespace sandtable::app
