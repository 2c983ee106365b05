#include "mcp/tools/common/caller.hpp"

#include <algorithm>
#include <utility>

#include "sim/match/host.hpp"

namespace sandtable::mcp {

Caller::Caller(match::Host& host, Screen& screen, std::shared_ptr<match::Agent> agent, const Connection& connection)
    : host_(&host), screen_(&screen), agent_(std::move(agent)), connection_(&connection) {
    agent_->last_call = match::wall_now();
}

std::optional<Caller> Caller::of(match::Host& host, Screen& screen, std::shared_ptr<match::Agent> agent,
                                 const Connection& connection) {
    Caller caller(host, screen, std::move(agent), connection);
    const match::Post& post = caller.agent_->post;
    if (!caller.take_outlook(host.snapshot(post.room_id), post.role == match::Role::player ? post.seat : spectator))
        return std::nullopt;
    return caller;
}

bool Caller::take_outlook(const std::shared_ptr<const match::RoomSnapshot>& room, Viewer viewer) {
    if (!room || (viewer && viewer->index >= room->status().participants.size())) return false;
    // A token can be voided while its call waits, and its seat may be someone else's by then.
    if (outlook_ && !host_->credentials().agent_with(token())) return false;
    // A call that was admitted to one game cannot read the view of another.
    if (outlook_ && room->status().game != status().game) return false;
    outlook_ = {room, &room->outlook(viewer)};
    return true;
}

std::optional<Seat> Caller::own_seat() const {
    if (viewer()) return viewer();
    const Viewer chosen = agent_->post.seat;
    return chosen && chosen->index < status().participants.size() ? chosen : status().home_seat();
}

std::string Caller::name() const {
    if (agent_->holds_seat) return status().participants[agent_->post.seat->index].name;
    const auto guest = std::ranges::find(status().attached, agent_->id, &match::Attachment::id);
    return guest == status().attached.end() ? "agent" : guest->name;
}

match::SeatHandle Caller::seat() const {
    return {*host_, {agent_->post.room_id, viewer().value()}};
}

Result<> Caller::chat(std::string_view words, std::optional<Seat> only_to) const {
    const match::Speaker speaker{name() + (role() == match::Role::dev ? " (dev)" : ""),
                                 role() == match::Role::player ? agent_->post.seat : std::nullopt, agent_->id};
    return host_->change_room(agent_->post.room_id, [&](match::Room& room, match::WallTime) {
        room.chat(speaker, words, only_to);
        return Result<>();
    });
}

Result<std::string> Caller::photograph(double scale) const {
    return screen_->photograph({agent_, viewer(), scale});
}

std::shared_ptr<match::Recorder> Caller::recorder() const {
    const auto room = host_->snapshot(agent_->post.room_id);
    return room ? room->recorder : nullptr;
}

std::string Caller::blanked(std::string text) const {
    return host_->credentials().blanked(std::move(text));
}

void Caller::look_again() {
    take_outlook(host_->snapshot(agent_->post.room_id), viewer());
}

void Caller::wait_for(double seconds, const std::function<bool(const match::Outlook&)>& wanted) {
    constexpr double between_checks_s = 0.25;
    const match::WallTime deadline = match::wall_now() + seconds;
    const auto is_over = [&, eyes = viewer()](const match::RoomSnapshot& room) {
        return (eyes && eyes->index >= room.status().participants.size()) || wanted(room.outlook(eyes));
    };
    for (bool waiting = true; waiting;) {
        const match::WallTime next_check =
            std::min(deadline, match::wall_now() + (is_abandoned() ? 0 : between_checks_s));
        waiting = take_outlook(host_->wait_for(agent_->post.room_id, next_check, is_over), viewer()) &&
                  !wanted(*outlook_) && match::wall_now() < deadline && !is_abandoned();
    }
    agent_->last_call = match::wall_now();
}

bool Caller::is_abandoned() const {
    return host_->has_stopped() || connection_->is_abandoned();
}

std::atomic<std::size_t>& Caller::cursor() const {
    return agent_->events_sent[viewer() ? viewer()->index : most_seats];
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
