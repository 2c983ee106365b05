#include "mcp/tools/common/caller.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "mcp/tools/common/call_permit.hpp"
#include "mcp/tools/common/game_adapter.hpp"
#include "sim/match/host.hpp"
#include "sim/match/thought_writer.hpp"

namespace sandtable::mcp {

Caller::Caller(match::Host& host, ScreenshotService& screenshots, std::shared_ptr<match::Agent> agent,
               const Connection& connection)
    : host_(&host), screenshots_(&screenshots), agent_(std::move(agent)), connection_(&connection) {
    agent_->last_call = match::wall_now();
}

std::optional<Caller> Caller::of(match::Host& host, ScreenshotService& screenshots, std::shared_ptr<match::Agent> agent,
                                 const Connection& connection) {
    Caller caller(host, screenshots, std::move(agent), connection);
    const match::RoleAssignment& assignment = caller.agent_->assignment;
    if (!caller.take_snapshot(host.snapshot(assignment.room_id),
                              assignment.role == match::Role::player ? assignment.seat : spectator))
        return std::nullopt;
    return caller;
}

void Caller::begin_call(CallPermit& permit, bool only_reads) {
    permit_ = &permit;
    refresh_snapshot();
    const int seen = agent_->match_cursor.number();
    if (!agent_->holds_seat || seen == 0 || seen == status().match_number || seen == agent_->result_read_of_match)
        return;
    if (const auto ending = agent_->match_cursor.ending()) {
        missed_ending_ = {ending, &ending->for_viewer(viewer())};
        if (!only_reads) snapshot_ = missed_ending_;
    }
    // Deploying in a match that the agent has not seen does no harm, but its orders would.
    if (status().phase >= match::Phase::battle) earlier_match_ = seen;
}

void Caller::release_work_lock() const {
    if (permit_ != nullptr) permit_->release_work_lock();
}

bool Caller::take_snapshot(const std::shared_ptr<const match::RoomSnapshot>& room, Viewer viewer) {
    if (is_in_replaced_match() || !room || (viewer && viewer->index >= room->status().participants.size()))
        return false;
    // A token can be revoked while its call waits, and the seat may belong to someone else by then.
    if (snapshot_ && !host_->credentials().agent_with(token())) return false;
    // A call that was admitted to one game cannot read the view of another.
    if (snapshot_ && room->status().game != status().game) return false;
    snapshot_ = {room, &room->for_viewer(viewer)};
    return true;
}

Result<> Caller::admit(std::string_view name, Access access, const std::vector<Parameter>& parameters,
                       const Arguments& arguments) {
    if (auto allowed = check_permission(role(), access.permission, name); !allowed) return allowed;
    if (auto allowed = check_argument_permissions(role(), name, parameters, arguments); !allowed) return allowed;
    if (auto fits = check_game(status(), access.game, name, access.permission); !fits) return fits;
    if (!arguments.validity()) return pass_on(arguments.validity());
    if (const auto named = seat_in(arguments, "seat")) return switch_to_seat(*named);
    if (access.seat_argument != SeatArgument::needed || viewer()) return {};
    const auto resolved = resolve_seat(arguments);
    return resolved ? switch_to_seat(resolved->seat()) : pass_on(resolved);
}

Result<> Caller::switch_to_seat(Seat seat) {
    if (seat == viewer()) return {};
    if (role() == match::Role::player) {
        return refuse(error::forbidden, fmt::format("A player sees and commands only its own seat, and yours is {}. "
                                                    "Leave seat out.",
                                                    viewer()->number()));
    }
    if (take_snapshot(host_->snapshot(agent_->assignment.room_id), seat)) return {};
    return refuse(error::bad_argument,
                  fmt::format("seat must be from 1 to {} in this match.", status().participants.size()));
}

std::optional<Seat> Caller::own_seat() const {
    if (viewer()) return viewer();
    const Viewer chosen = agent_->assignment.seat;
    return chosen && chosen->index < status().participants.size() ? chosen : status().home_seat();
}

std::string Caller::name() const {
    if (agent_->holds_seat) return status().participants[agent_->assignment.seat->index].name;
    const auto attached_agent = std::ranges::find(status().attached, agent_->id, &match::AttachedAgent::id);
    return attached_agent == status().attached.end() ? "agent" : attached_agent->name;
}

match::SeatHandle Caller::handle_of(Seat seat) const {
    return {*host_,
            {agent_->assignment.room_id, seat, earlier_match_.value_or(status().match_number)},
            match::SeatKind::agent,
            agent_->id};
}

match::SeatHandle Caller::seat() const {
    return handle_of(viewer().value());
}

Result<match::SeatHandle> Caller::resolve_seat(const Arguments& arguments) const {
    std::optional<Seat> seat = viewer();
    // Every game is asked, so that another game's orders are refused as such, and not for a missing seat.
    for (const GameAdapter* game : all_games()) {
        if (!seat) seat = game->seat_named_in(arguments);
    }
    if (!seat || seat->index >= status().participants.size()) seat = own_seat();
    if (!seat) {
        return refuse(error::bad_argument, fmt::format("seat is missing. Say which army you mean, from 1 to {}.",
                                                       status().participants.size()));
    }
    return handle_of(*seat);
}

Result<> Caller::control(const std::function<Result<>(match::Room&, match::WallTime)>& change) {
    if (auto allowed = check_permission(role(), match::Permission::control, "That"); !allowed) return allowed;
    auto done = host_->change_room(agent_->assignment.room_id, change);
    refresh_snapshot();
    return done;
}

Result<> Caller::chat(std::string_view words, std::optional<Seat> only_to) const {
    const match::ChatSpeaker speaker{name() + (role() == match::Role::dev ? " (dev)" : ""),
                                     role() == match::Role::player ? agent_->assignment.seat : std::nullopt,
                                     agent_->id};
    const auto send = [&](match::Room& room, match::WallTime) {
        room.chat(speaker, words, only_to);
        return Result<>();
    };
    return host_->change_room(agent_->assignment.room_id, send, agent_->id);
}

Result<std::string> Caller::render_screenshot(double scale) const {
    release_work_lock();
    return screenshots_->render_screenshot({agent_, viewer(), scale});
}

std::shared_ptr<match::Recorder> Caller::recorder() const {
    const auto room = host_->snapshot(agent_->assignment.room_id);
    return room ? room->recorder : nullptr;
}

std::optional<int> Caller::late_ticks() const {
    const auto room = host_->snapshot(agent_->assignment.room_id);
    return room && role() != match::Role::player ? std::optional(room->late_ticks) : std::nullopt;
}

void Caller::set_plan(std::string_view plan) const {
    match::ThoughtWriter(*host_, agent_).set_plan(plan);
}

std::string Caller::redacted(std::string text) const {
    return host_->credentials().redacted(std::move(text));
}

void Caller::refresh_snapshot() {
    take_snapshot(host_->snapshot(agent_->assignment.room_id), viewer());
}

void Caller::wait_for(double seconds, const std::function<bool(const match::PlayerSnapshot&)>& wanted) {
    constexpr double check_interval_s = 0.25;
    if (is_in_replaced_match()) return;
    release_work_lock();
    const match::WallTime deadline = match::wall_now() + seconds;
    const auto is_over = [&, viewpoint = viewer()](const match::RoomSnapshot& room) {
        return (viewpoint && viewpoint->index >= room.status().participants.size()) ||
               wanted(room.for_viewer(viewpoint));
    };
    for (bool waiting = true; waiting;) {
        const match::WallTime next_check =
            std::min(deadline, match::wall_now() + (is_abandoned() ? 0 : check_interval_s));
        waiting = take_snapshot(host_->wait_for(agent_->assignment.room_id, next_check, is_over), viewer()) &&
                  !wanted(*snapshot_) && match::wall_now() < deadline && !is_abandoned();
    }
    agent_->last_call = match::wall_now();
}

bool Caller::is_abandoned() const {
    return host_->has_stopped() || connection_->is_abandoned();
}

std::atomic<std::size_t>& Caller::cursor() const {
    return agent_->events_sent[viewer() ? viewer()->index : max_seats];
}

void Caller::mark_sent(std::size_t id) const {
    std::size_t sent = cursor();
    if (id <= sent || connection_->is_abandoned()) return;
    while (sent < id && !cursor().compare_exchange_weak(sent, id)) {
    }
}

void Caller::mark_result_read() const {
    const bool is_out = viewer() && status().eliminated.has(*viewer());
    if ((status().result || is_out) && !connection_->is_abandoned())
        agent_->result_read_of_match = status().match_number;
}

}  // namespace sandtable::mcp
