#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "sim/match/credentials.hpp"
#include "sim/match/room.hpp"

namespace sandtable::match {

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
    /// As `Room::set_up`. Codes and tokens of seats that are no longer an agent's become void.
    [[nodiscard]] Result<> set_up(const std::string& room_id, MatchSetup setup);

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

    /// A code for an agent's seat. Whoever held the seat loses it.
    [[nodiscard]] Result<std::string> new_pairing_code(const SeatAddress& address);
    /// Trades a code for a token, once. `name` may be empty.
    [[nodiscard]] Result<std::shared_ptr<Agent>> pair(std::string_view code, const std::string& name);
    [[nodiscard]] const Credentials& credentials() const;

    /// Wakes every waiting call, closes the replays and ends the thread. Later changes are refused.
    void stop();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sandtable::match
