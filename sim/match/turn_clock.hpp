#pragma once

#include <array>
#include <optional>

#include "sim/match/room_status.hpp"
#include "sim/match/tick_pacer.hpp"

namespace sandtable::match {

/// The wall seconds that an agent has to deploy.
inline constexpr double deployment_timeout_s = 180;

/// Decides when a room's match moves on: opens and runs turns, keeps deadlines, pauses, and paces ticks.
/// It works on the room's `RoomStatus`, and sets its `paused`, `deadline`, `turn` and `turn_running`.
class TurnClock {
public:
    /// Prepares for a new match.
    void reset();
    /// Makes a branch continue the turn numbers of the `earlier` match.
    void continue_from(const RoomStatus& earlier, const RoomStatus& status);

    /// Call when `status.phase` has changed. Sets the deployment deadline, or opens the first turn.
    void enter_phase(RoomStatus& status, WallTime now);
    /// Opens the next turn if the running turn has played all its ticks. True if it did.
    bool open_next_turn_if_due(RoomStatus& status, WallTime now);
    /// Starts to play the open turn, if no player is left to wait for.
    void run_turn_if_ready(RoomStatus& status, WallTime now);

    /// Gives the players their full time to deploy or to end the turn again.
    void restart_deadline(RoomStatus& status, WallTime now);
    /// If the deadline has passed, clears it, counts a timeout for each seat that missed it, and returns those seats.
    [[nodiscard]] std::optional<SeatSet> expire_deadline(RoomStatus& status, WallTime now);

    /// A pause stops the ticks and the deadline.
    void set_paused(RoomStatus& status, bool paused, WallTime now);
    void set_speed(RoomStatus& status, std::optional<double> speed, WallTime now);

    /// Whether game time is running.
    [[nodiscard]] static bool is_ticking(const RoomStatus& status);
    /// Whether a tick is due. If so, the caller must play it.
    [[nodiscard]] bool take_tick(const RoomStatus& status, WallTime now);
    /// The time of the next tick or of the deadline, if there is either.
    [[nodiscard]] std::optional<WallTime> next_due(const RoomStatus& status) const;

    /// Counted over all of the room's matches.
    [[nodiscard]] int late_ticks() const { return pacer_.late_ticks(); }
    [[nodiscard]] const std::array<TimeoutStats, max_seats>& timeouts() const { return timeouts_; }

private:
    void open_turn(RoomStatus& status, int turn, WallTime now);
    /// With no `seconds`, clears the deadline.
    void set_deadline(RoomStatus& status, std::optional<double> seconds, WallTime now);
    void restart_pacer(const RoomStatus& status, WallTime now);

    TickPacer pacer_;
    std::array<TimeoutStats, max_seats> timeouts_{};
    int first_turn_ = 1;
    Ticks turn_ends_at_;
    /// While paused, the seconds that were left until the deadline.
    std::optional<double> paused_time_left_s_;
};

}  // namespace sandtable::match
