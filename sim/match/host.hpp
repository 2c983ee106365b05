#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "sim/match/credentials.hpp"
#include "sim/match/job_queue.hpp"
#include "sim/match/pairing.hpp"
#include "sim/match/room.hpp"

namespace sandtable::match {

class RoomThread;

/// Runs each room on a thread of its own, and admits agents to them. Any other thread may call any method. A change is
/// queued for the room's thread, which wakes at once. A read returns the last snapshot that the thread published.
class Host {
public:
    /// With no `make_recorder`, matches are not recorded.
    explicit Host(RecorderFactory make_recorder = {});
    ~Host();
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// Returns the new room's id. The room waits for `Room::start`.
    [[nodiscard]] Result<std::string> open_room(MatchSetup setup);
    /// Calls `Room::set_up`, clears what the agents show, and revokes the codes and tokens of seats that change kind.
    [[nodiscard]] Result<> set_up(const std::string& room_id, MatchSetup setup);

    /// Abandons the room's match, closes its replay, and revokes its codes and tokens. The id is not reused.
    void close_room(const std::string& room_id);
    /// In the order that they were opened.
    [[nodiscard]] std::vector<std::string> room_ids() const;

    /// Runs `change` on the room's thread and waits for it. On return, the room's snapshot shows the change.
    /// The time that it takes counts against the share of `sender`.
    [[nodiscard]] Result<> change_room(const std::string& room_id,
                                       const std::function<Result<>(Room&, WallTime)>& change, Sender sender = {});
    /// The same, for a change that cannot be refused and may be dropped if the host has stopped.
    void adjust_room(const std::string& room_id, const std::function<void(Room&, WallTime)>& change);

    /// Null if there is no such room.
    [[nodiscard]] std::shared_ptr<const RoomSnapshot> snapshot(const std::string& room_id) const;
    /// Returns the room's latest snapshot once it satisfies `wanted`, `deadline` has passed or the host has stopped.
    [[nodiscard]] std::shared_ptr<const RoomSnapshot> wait_for(
        const std::string& room_id, WallTime deadline, const std::function<bool(const RoomSnapshot&)>& wanted) const;

    /// Makes a code for an agent's seat, a human's co-commander, an observer or a dev. A seat's holder loses the seat.
    [[nodiscard]] Result<std::string> new_pairing_code(const RoleAssignment& assignment);
    /// Exchanges a code for an agent with a token. Each code works once. `name` may be empty.
    [[nodiscard]] Result<std::shared_ptr<Agent>> pair(std::string_view code, const std::string& name);
    /// Returns that bridge's agent, and admits it first if it is new. A player takes an agent's seat unless an agent
    /// with a pairing code holds it. At any other seat, the player becomes a co-commander.
    [[nodiscard]] Result<std::shared_ptr<Agent>> attach(const BridgeClaim& claim);
    void rename(const Agent& agent, const std::string& name);
    /// Revokes the token and clears the overlay of each attached agent that `leaves` selects.
    void detach(const std::string& room_id, const std::function<bool(const Agent&)>& leaves);

    [[nodiscard]] const Credentials& credentials() const { return credentials_; }
    [[nodiscard]] std::string issue_bridge_key() { return credentials_.issue_bridge_key(); }
    /// A sealed host makes no code for an observer or a dev.
    void seal() { sealed_ = true; }
    [[nodiscard]] bool is_sealed() const { return sealed_; }

    /// Wakes every waiting call, closes the replays and ends the threads. Later changes are refused.
    void stop();
    [[nodiscard]] bool has_stopped() const { return has_stopped_; }

private:
    struct OpenRoom {
        std::string id;
        std::shared_ptr<RoomThread> thread;
    };

    /// Null if there is no such room.
    [[nodiscard]] std::shared_ptr<RoomThread> thread_of(const std::string& room_id) const;
    /// `change_room`, for a change that returns a value.
    template <class Value>
    [[nodiscard]] Result<Value> change_room_for(const std::string& room_id,
                                                const std::function<Result<Value>(Room&, WallTime)>& change);

    RecorderFactory make_recorder_;
    Credentials credentials_;
    std::atomic<bool> sealed_ = false;
    std::atomic<bool> has_stopped_ = false;
    SuspendDetector suspend_detector_;

    /// Held while rooms are opened, closed or stopped, which is slow. It guards `rooms_opened_`.
    std::mutex opening_mutex_;
    int rooms_opened_ = 0;
    /// A change to `rooms_` holds both mutexes, so a read needs only one.
    mutable std::mutex rooms_mutex_;
    /// Declared last, so that the threads end before the credentials are destroyed.
    std::vector<OpenRoom> rooms_;
};

}  // namespace sandtable::match
