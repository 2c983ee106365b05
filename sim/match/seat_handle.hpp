#pragma once

#include <any>
#include <functional>
#include <memory>
#include <optional>

#include "sim/match/job_queue.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::match {

class Host;
class Room;

/// Identifies a seat in one of the host's rooms.
struct SeatAddress {
    std::string room_id;
    Seat seat;
    /// If it is set, commands are carried out only in that match.
    std::optional<int> match_number = std::nullopt;
};

/// A player's only access to a match: reads the seat's own snapshot and submits the seat's commands.
class SeatHandle {
public:
    using SnapshotPtr = std::shared_ptr<const PlayerSnapshot>;

    /// While a human has taken the seat over, only a human's handle commands it.
    SeatHandle(Host& host, SeatAddress address, SeatKind holder = SeatKind::agent, Sender sender = {})
        : host_(&host), address_(std::move(address)), holder_(holder), sender_(sender) {}

    [[nodiscard]] Seat seat() const { return address_.seat; }

    /// Null if the seat no longer exists.
    [[nodiscard]] SnapshotPtr snapshot() const;
    template <class Command>
    [[nodiscard]] Result<typename Command::Receipt> submit(const Command& command,
                                                           std::optional<int> turn = std::nullopt) const {
        auto receipt = act(command, turn);
        if (!receipt) return pass_on(receipt);
        return receipt->template take<typename Command::Receipt>();
    }

    /// See `Room::end_turn`. The receipt is empty if the turn had already ended, in which case the command was not
    /// carried out.
    template <class Command>
    [[nodiscard]] Result<std::optional<typename Command::Receipt>> end_turn(int turn,
                                                                            const Command& last_command) const {
        auto receipt = act_and_end_turn(turn, last_command);
        if (!receipt) return pass_on(receipt);
        if (!receipt->has_value()) return std::nullopt;
        return receipt->template take<typename Command::Receipt>();
    }

    /// Ends the turn without a last command.
    [[nodiscard]] Result<> end_turn(int turn) const;

private:
    [[nodiscard]] Result<AnyReceipt> act(const std::any& command, std::optional<int> turn) const;
    [[nodiscard]] Result<AnyReceipt> act_and_end_turn(int turn, const std::any& command) const;
    [[nodiscard]] Result<AnyReceipt> run(const std::function<Result<AnyReceipt>(Room&, WallTime)>& action) const;
    [[nodiscard]] bool is_for_another_match(const Room& room) const;

    Host* host_;
    SeatAddress address_;
    SeatKind holder_;
    Sender sender_;
};

}  // namespace sandtable::match
