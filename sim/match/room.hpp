#pragma once

#include <any>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "sim/match/agent.hpp"
#include "sim/match/recorder.hpp"
#include "sim/match/room_announcements.hpp"
#include "sim/match/room_status.hpp"
#include "sim/match/turn_clock.hpp"
#include "sim/match/turn_recaps.hpp"
#include "sim/match/viewer_event_logs.hpp"

namespace sandtable::match {

/// The limit for each agent. Every command can add to the replay, and the game's own rate limit counts game time, which
/// may be stopped.
inline constexpr int max_commands_between_ticks = 500;
/// The limit for each viewer. A new match drops the events of earlier matches.
inline constexpr std::size_t max_events_kept = 50'000;

/// Runs one match at a time: seats its players, passes their commands to the game, and records it.
/// Only one thread may use a room. It never reads the wall clock: callers pass `now`.
class Room {
public:
    /// With no `make_recorder`, matches are not recorded.
    explicit Room(std::string id, RecorderFactory make_recorder = {});

    /// Creates a new match, which waits for `start`. An agent keeps its seat if the seat is still an agent's.
    /// A refusal leaves the room unchanged.
    [[nodiscard]] Result<> set_up(MatchSetup setup);
    /// Play begins as soon as every agent has paired.
    void start(WallTime now);
    /// Closes the replay of an abandoned match.
    void stop_recording();

    void seat_agent(Seat seat, std::string name, WallTime now);
    void unseat_agent(Seat seat);
    /// An agent that is already attached is only renamed.
    void attach(AttachedAgent agent);
    void detach(int id);

    /// Adds a chat event for everyone, or for one army.
    void chat(const ChatSpeaker& speaker, std::string_view text, std::optional<Seat> only_to);
    /// Tells an agent that a seated human or a spectator has clicked its button.
    void click(const Agent& owner, const OverlayButton& button, Viewer clicker);

    /// Passes a seat's command to the game. In lockstep, `turn` must be the current turn if it is given.
    [[nodiscard]] Result<AnyReceipt> act(Seat seat, const std::any& command, std::optional<int> turn, WallTime now);
    /// Carries out `last_command`, if any, and ends the seat's turn. If the seat has already ended that turn, this does
    /// nothing and returns an empty receipt, so that a retry is harmless.
    [[nodiscard]] Result<AnyReceipt> end_turn(Seat seat, int turn, const std::any& last_command, WallTime now);

    // These four are for a host who can see everything, so each marks the match as a playtest.
    void begin_playtest();
    /// Lets a human command the seat in place of its agent or bot. With `taken` false, hands the seat back.
    [[nodiscard]] Result<> take_over(Seat seat, bool taken, WallTime now);
    /// Adds a message from the host to the events of an agent's seat.
    [[nodiscard]] Result<> send_directive(Seat seat, std::string_view text);
    /// Passes the game a command that changes the world or ends the match, whoever's turn it is.
    [[nodiscard]] Result<AnyReceipt> intervene(Seat seat, const std::any& command, WallTime now);

    /// Plays up to `length` ticks at once, and leaves the match paused. Stops early at the end of a turn or the match.
    [[nodiscard]] Result<> step(Ticks length, WallTime now);
    void set_speed(std::optional<double> speed, WallTime now);
    /// A pause also stops the countdown to deploy or to end a turn.
    void set_paused(bool paused, WallTime now);

    /// Handles a passed deadline and plays the ticks that are due, in a short batch so that commands never wait long.
    /// The batch ends early if `has_time` is given, and false after a tick. True if anything changed.
    bool advance(WallTime now, const std::function<bool()>& has_time = {});
    /// When `advance` next has something to do, if ever.
    [[nodiscard]] std::optional<WallTime> next_due() const { return clock_.next_due(status_); }

    [[nodiscard]] const RoomStatus& status() const { return status_; }
    [[nodiscard]] const MatchSetup& setup() const { return setup_; }
    [[nodiscard]] RoomSnapshot snapshot() const;

private:
    void continue_from(const BranchState& branch);
    /// Call after any change to the game. Takes over its progress and events, moves the turn on, and records.
    void sync_with_game(WallTime now);
    void enter_phase(WallTime now);
    void play_tick(WallTime now);
    /// Takes over the bots' plans, and records those that have changed as stated at the time of `status_`.
    void update_bot_plans();
    /// Stamps the event with the game time, records it and logs it.
    void announce(Announcement announcement);
    void log_event(Announcement announcement);
    void record();

    RecorderFactory make_recorder_;
    std::shared_ptr<Recorder> recorder_;
    MatchSetup setup_;
    std::unique_ptr<Game> game_;
    RoomStatus status_;
    TurnClock clock_;
    ViewerEventLogs logs_;
    TurnRecaps recaps_;
    std::shared_ptr<const BotPlans> bot_plans_;
    std::array<int, max_seats> commands_since_tick_{};
};

}  // namespace sandtable::match
