#pragma once

#include "sim/battle/game/battle_match.hpp"
#include "sim/battle/model/player_commands.hpp"
#include "sim/match/room.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::match {

inline const SeatSetup agent{SeatKind::agent};
inline const SeatSetup human{SeatKind::human};
inline const SeatSetup idle_bot{SeatKind::bot, "idle"};
inline const SeatSetup rush_bot{SeatKind::bot, "rush"};
inline const ClockSetup lockstep{.kind = ClockKind::lockstep, .speed = std::nullopt};

[[nodiscard]] MatchSetup match_of(std::vector<SeatSetup> seats, ClockSetup clock = {},
                                  const std::optional<battle::Map>& map = std::nullopt);

/// A room with a simulated wall clock.
class RoomFixture {
public:
    explicit RoomFixture(MatchSetup setup, RecorderFactory make_recorder = {});

    /// Starts the room and seats every agent.
    void open();
    /// Calls `open`, and then deploys every army at its suggested positions.
    void begin_battle();
    /// Advances the wall clock, and lets the room do whatever becomes due.
    void wait(double seconds);

    Result<AnyReceipt> act(Seat seat, const std::any& command, std::optional<int> turn = std::nullopt);
    Result<AnyReceipt> end_turn(Seat seat, int turn, const std::any& last_command = {});
    /// Gives one order, and returns its own receipt or refusal.
    Result<battle::OrderReceipt> order(Seat seat, const battle::OrderRequest& request);

    [[nodiscard]] const RoomStatus& status() const { return room.status(); }
    [[nodiscard]] battle::View view(Viewer viewer) const;
    /// The texts of the events of one kind that a viewer has received.
    [[nodiscard]] std::vector<std::string> event_texts(Viewer viewer, std::string_view kind) const;

    Room room;
    WallTime now = 1000;
};

}  // namespace sandtable::match
