#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "sim/match/credentials.hpp"
#include "sim/match/room.hpp"

namespace sandtable::match {

/// What a bridge that has shown the key asks to be.
struct BridgeClaim {
    /// A player that names no seat gets one that waits for an agent, or else the human's.
    RoleAssignment assignment;
    /// Tells one running bridge from another.
    std::string bridge_id;
    std::string name;
};

/// Owns the rooms, and the one thread that plays them. Any other thread may call any of this: a change is queued for
/// that thread, which it wakes at once, and reading takes the last snapshot that it published.
class Host {
public:
    /// With no `make_recorder`, its matches leave no replays.
    explicit Host(RecorderMaker make_recorder = {});
    ~Host();
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    /// Gives the new room's id. The room waits for `start`.
    [[nodiscard]] Result<std::string> open_room(MatchSetup setup);
    /// As `Room::set_up`. It clears what agents have drawn, and voids the codes and tokens of seats that change kind.
    [[nodiscard]] Result<> set_up(const std::string& room_id, MatchSetup setup);

    /// Gives up its match, closes its replay, and voids its codes and tokens. Its id is not used again.
    void close_room(const std::string& room_id);
    /// In the order that they were opened.
    [[nodiscard]] std::vector<std::string> room_ids() const;

    /// Runs `change` on the host's thread and waits for it. The room's snapshot shows the change by then.
    [[nodiscard]] Result<> change_room(const std::string& room_id,
                                       const std::function<Result<>(Room&, WallTime)>& change);
    /// For a change that cannot be refused, and is no loss if the host has stopped.
    void adjust_room(const std::string& room_id, const std::function<void(Room&, WallTime)>& change);

    /// Null if there is no such room.
    [[nodiscard]] std::shared_ptr<const RoomSnapshot> snapshot(const std::string& room_id) const;
    /// Waits until the room's snapshot satisfies `wanted`, `deadline` passes or the host stops, and gives the latest.
    [[nodiscard]] std::shared_ptr<const RoomSnapshot> wait_for(
        const std::string& room_id, WallTime deadline, const std::function<bool(const RoomSnapshot&)>& wanted) const;

    /// For an agent's seat, whose holder loses it; for a co-commander of a human's; for an observer; or for a dev.
    [[nodiscard]] Result<std::string> new_pairing_code(const RoleAssignment& assignment);
    /// Trades a code for a token, once. `name` may be empty.
    [[nodiscard]] Result<std::shared_ptr<Agent>> pair(std::string_view code, const std::string& name);
    /// The agent of that bridge, which is admitted if it is new. A player takes an agent's seat that no paired agent
    /// holds, and at any other is a co-commander.
    [[nodiscard]] Result<std::shared_ptr<Agent>> attach(const BridgeClaim& claim);
    void rename(const Agent& agent, const std::string& name);
    /// Voids the token of each attached agent that `leaves`, and takes what it has drawn off the screen.
    void detach(const std::string& room_id, const std::function<bool(const Agent&)>& leaves);

    [[nodiscard]] const Credentials& credentials() const { return credentials_; }
    [[nodiscard]] std::string issue_bridge_key() { return credentials_.issue_bridge_key(); }
    /// From now on it makes no code for an observer or a dev.
    void seal() { sealed_ = true; }
    [[nodiscard]] bool is_sealed() const { return sealed_; }

    /// Wakes every waiting call, closes the replays and ends the thread. Later changes are refused.
    void stop();
    [[nodiscard]] bool has_stopped() const;

private:
    [[nodiscard]] std::unexpected<Refusal> refuse_wrong_code();

    struct State;
    Credentials credentials_;
    std::atomic<bool> sealed_ = false;
    std::unique_ptr<State> state_;
};

}  // namespace sandtable::match
