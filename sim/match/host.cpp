#include "sim/match/host.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "sim/match/room_thread.hpp"

namespace sandtable::match {
namespace {

Refusal room_is_closed() {
    return {error::not_connected, "That room is closed."};
}

Refusal host_is_stopping() {
    return {error::unavailable, "The host is shutting down."};
}

}  // namespace

Host::Host(RecorderFactory make_recorder) : make_recorder_(std::move(make_recorder)) {}

Host::~Host() {
    stop();
}

std::shared_ptr<RoomThread> Host::thread_of(const std::string& room_id) const {
    const std::scoped_lock lock(rooms_mutex_);
    const auto room = std::ranges::find(rooms_, room_id, &OpenRoom::id);
    return room == rooms_.end() ? nullptr : room->thread;
}

template <class Value>
Result<Value> Host::change_room_for(const std::string& room_id,
                                    const std::function<Result<Value>(Room&, WallTime)>& change) {
    Result<Value> value;
    const auto done = change_room(room_id, [&](Room& room, WallTime now) {
        value = change(room, now);
        return value ? Result<>() : pass_on(value);
    });
    if (!done) return pass_on(done);
    return value;
}

Result<std::string> Host::open_room(MatchSetup setup) {
    const std::scoped_lock opening(opening_mutex_);
    if (has_stopped_) return std::unexpected(host_is_stopping());
    std::string id = fmt::format("room-{}", rooms_opened_ + 1);
    Room room(id, make_recorder_);
    if (const auto ready = room.set_up(std::move(setup)); !ready) return pass_on(ready);
    ++rooms_opened_;
    auto thread = std::make_shared<RoomThread>(std::move(room));
    const std::scoped_lock lock(rooms_mutex_);
    rooms_.push_back({id, std::move(thread)});
    return id;
}

Result<> Host::set_up(const std::string& room_id, MatchSetup setup) {
    return change_room(room_id,
                       [&](Room& room, WallTime) { return set_up_with_agents(room, credentials_, std::move(setup)); });
}

void Host::close_room(const std::string& room_id) {
    const std::scoped_lock opening(opening_mutex_);
    const auto thread = thread_of(room_id);
    if (!thread) return;
    thread->stop(room_is_closed());
    for (const auto& agent : credentials_.agents_in(room_id)) agent->overlay.clear();
    credentials_.revoke([&](const RoleAssignment& assignment) { return assignment.room_id == room_id; });
    const std::scoped_lock lock(rooms_mutex_);
    std::erase_if(rooms_, [&](const OpenRoom& room) { return room.thread == thread; });
    thread->snapshots().close();
}

std::vector<std::string> Host::room_ids() const {
    std::vector<std::string> ids;
    const std::scoped_lock lock(rooms_mutex_);
    for (const OpenRoom& room : rooms_) ids.push_back(room.id);
    return ids;
}

Result<> Host::change_room(const std::string& room_id, const std::function<Result<>(Room&, WallTime)>& change,
                           Sender sender) {
    const auto thread = thread_of(room_id);
    return thread ? thread->change_room(change, sender) : std::unexpected(room_is_closed());
}

void Host::adjust_room(const std::string& room_id, const std::function<void(Room&, WallTime)>& change) {
    std::ignore = change_room(room_id, [&](Room& room, WallTime now) {
        change(room, now);
        return Result<>();
    });
}

std::shared_ptr<const RoomSnapshot> Host::snapshot(const std::string& room_id) const {
    const auto thread = thread_of(room_id);
    return thread ? thread->snapshots().latest() : nullptr;
}

std::shared_ptr<const RoomSnapshot> Host::wait_for(const std::string& room_id, WallTime deadline,
                                                   const std::function<bool(const RoomSnapshot&)>& wanted) const {
    const auto thread = thread_of(room_id);
    return thread ? thread->snapshots().wait_for(deadline, wanted) : nullptr;
}

Result<std::string> Host::new_pairing_code(const RoleAssignment& assignment) {
    if (assignment.role != Role::player && is_sealed()) {
        return refuse(error::forbidden,
                      fmt::format("The host was started with --sealed, so it admits no {}.", name_of(assignment.role)));
    }
    return change_room_for<std::string>(
        assignment.room_id, [&](Room& room, WallTime) { return issue_pairing_code(room, credentials_, assignment); });
}

Result<std::shared_ptr<Agent>> Host::pair(std::string_view code, const std::string& name) {
    const auto room_id = credentials_.room_of(code);
    if (!room_id) return refuse_wrong_code(credentials_, wall_now());
    return change_room_for<std::shared_ptr<Agent>>(
        *room_id, [&](Room& room, WallTime now) { return redeem_pairing_code(room, credentials_, code, name, now); });
}

Result<std::shared_ptr<Agent>> Host::attach(const BridgeClaim& claim) {
    if (auto known = find_bridge_agent(credentials_, claim)) return known;
    return change_room_for<std::shared_ptr<Agent>>(claim.assignment.room_id, [&](Room& room, WallTime now) {
        return admit_bridge_agent(room, credentials_, claim, now);
    });
}

void Host::rename(const Agent& agent, const std::string& name) {
    adjust_room(agent.assignment.room_id, [&](Room& room, WallTime now) {
        if (credentials_.agent_with(agent.token)) place_agent(room, agent, name, now);
    });
}

void Host::detach(const std::string& room_id, const std::function<bool(const Agent&)>& leaves) {
    adjust_room(room_id, [&](Room& room, WallTime) {
        for (const auto& agent : credentials_.agents_in(room_id)) {
            if (!agent->holds_seat && leaves(*agent)) dismiss_agent(room, credentials_, *agent);
        }
    });
}

void Host::stop() {
    const std::scoped_lock opening(opening_mutex_);
    has_stopped_ = true;
    for (const OpenRoom& room : rooms_) {
        room.thread->stop(host_is_stopping());
        room.thread->snapshots().close();
    }
}

}  // namespace sandtable::match
