#include "sim/match/host.hpp"

#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "sim/match/host_thread.hpp"

namespace sandtable::match {

Host::Host(RecorderFactory make_recorder) : thread_(std::make_unique<HostThread>(std::move(make_recorder))) {}

Host::~Host() = default;

Result<std::string> Host::open_room(MatchSetup setup) {
    return thread_->open_room(std::move(setup));
}

Result<> Host::set_up(const std::string& room_id, MatchSetup setup) {
    return change_room(room_id,
                       [&](Room& room, WallTime) { return set_up_with_agents(room, credentials_, std::move(setup)); });
}

void Host::close_room(const std::string& room_id) {
    thread_->close_room(room_id, [&] {
        for (const auto& agent : credentials_.agents_in(room_id)) agent->overlay.clear();
        credentials_.revoke([&](const RoleAssignment& assignment) { return assignment.room_id == room_id; });
    });
}

std::vector<std::string> Host::room_ids() const {
    return thread_->room_ids();
}

Result<> Host::change_room(const std::string& room_id, const std::function<Result<>(Room&, WallTime)>& change) {
    return thread_->change_room(room_id, change);
}

void Host::adjust_room(const std::string& room_id, const std::function<void(Room&, WallTime)>& change) {
    std::ignore = change_room(room_id, [&](Room& room, WallTime now) {
        change(room, now);
        return Result<>();
    });
}

std::shared_ptr<const RoomSnapshot> Host::snapshot(const std::string& room_id) const {
    const auto slot = thread_->slot_of(room_id);
    return slot ? slot->latest() : nullptr;
}

std::shared_ptr<const RoomSnapshot> Host::wait_for(const std::string& room_id, WallTime deadline,
                                                   const std::function<bool(const RoomSnapshot&)>& wanted) const {
    const auto slot = thread_->slot_of(room_id);
    return slot ? slot->wait_for(deadline, wanted) : nullptr;
}

Result<std::string> Host::new_pairing_code(const RoleAssignment& assignment) {
    if (assignment.role != Role::player && is_sealed()) {
        return refuse(error::forbidden,
                      fmt::format("The host was started with --sealed, so it admits no {}.", name_of(assignment.role)));
    }
    return thread_->change_room_for<std::string>(
        assignment.room_id, [&](Room& room, WallTime) { return issue_pairing_code(room, credentials_, assignment); });
}

Result<std::shared_ptr<Agent>> Host::pair(std::string_view code, const std::string& name) {
    const auto room_id = credentials_.room_of(code);
    if (!room_id) return refuse_wrong_code(credentials_, wall_now());
    return thread_->change_room_for<std::shared_ptr<Agent>>(
        *room_id, [&](Room& room, WallTime now) { return redeem_pairing_code(room, credentials_, code, name, now); });
}

Result<std::shared_ptr<Agent>> Host::attach(const BridgeClaim& claim) {
    if (auto known = find_bridge_agent(credentials_, claim)) return known;
    return thread_->change_room_for<std::shared_ptr<Agent>>(claim.assignment.room_id, [&](Room& room, WallTime now) {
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
    thread_->stop();
}

bool Host::has_stopped() const {
    return thread_->has_stopped();
}

}  // namespace sandtable::match
