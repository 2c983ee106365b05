#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "sim/match/agent.hpp"
#include "sim/match/recorder.hpp"
#include "sim/match/room_status.hpp"
#include "sim/match/tick_pacer.hpp"

namespace sandtable::match {

/// The wall seconds that an agent has to deploy.
inline constexpr double deployment_timeout_s = 180;
inline constexpr std::size_t longest_directive = 300;
inline constexpr std::size_t longest_chat = 200;
/// Each can add to the replay, and the game's own limits run on a clock that may be standing still.
inline constexpr int max_commands_between_ticks = 500;
/// Of one match, for each viewer. Those of earlier matches are not kept.
inline constexpr std::size_t max_events_kept = 50'000;

struct ChatSpeaker {
    std::string name;
    /// The army that it speaks for, if any.
    std::optional<Seat> seat;
    std::optional<int> agent_id = std::nullopt;
};

/// One match with its seats and its clock. It belongs to one thread, and reads no clock itself.
class Room {
public:
    /// With no `make_recorder`, its matches leave no replay.
    explicit Room(std::string id, RecorderMaker make_recorder = {});

    /// Lays out a new match and waits for `start`. An agent keeps its seat if that is still an agent's.
    /// On a refusal the room is as it was.
    [[nodiscard]] Result<> set_up(MatchSetup setup);
    /// Play begins as soon as every agent has paired.
    void start(WallTime now);

    /// Closes the replay of a match that will not go on.
    void stop_recording();

    void seat_agent(Seat seat, std::string name, WallTime now);
    void unseat_agent(Seat seat);
    /// One that is there already is only renamed. Spectators alone are told who comes and goes.
    void attach(AttachedAgent attached_agent);
    void detach(int id);

    /// Puts words among everyone's events, or among one army's.
    void chat(const ChatSpeaker& speaker, std::string_view words, std::optional<Seat> only_to);
    /// Tells an agent that its button was clicked, by a seated human or by a spectator.
    void click(const Agent& owner, const OverlayButton& button, Viewer clicker);

    /// Passes a seat's command to the game. In lockstep, `turn` must be the current one if it is given.
    [[nodiscard]] Result<AnyReceipt> act(Seat seat, const std::any& command, std::optional<int> turn, WallTime now);
    /// Carries out `last_command`, if there is one, and ends the seat's turn. For a turn that it has ended
    /// already this does nothing and gives an empty receipt, so that a retry is harmless.
    [[nodiscard]] Result<AnyReceipt> end_turn(Seat seat, int turn, const std::any& last_command, WallTime now);

    // These four are for a host who can see everything, so each marks the match as a playtest.
    void begin_playtest();
    /// A human commands the seat in place of its agent or bot, or with `taken` false gives it back.
    [[nodiscard]] Result<> take_over(Seat seat, bool taken, WallTime now);
    /// Puts the host's words among the events of an agent's seat.
    [[nodiscard]] Result<> send_directive(Seat seat, std::string_view words);
    /// Passes the game a command that changes the world or ends the match, whoever's turn it is.
    [[nodiscard]] Result<AnyReceipt> intervene(Seat seat, const std::any& command, WallTime now);

    /// Pauses, and plays up to so many ticks at once. It stops short at the end of a turn or of the match.
    [[nodiscard]] Result<> step(Ticks length, WallTime now);
    void set_speed(std::optional<double> speed, WallTime now);
    /// A pause also stops the time to deploy or to end a turn.
    void set_paused(bool paused, WallTime now);

    /// Does what is due, but only a short batch of ticks, so that commands never wait long. True if anything changed.
    bool advance(WallTime now);
    /// When `advance` next has something to do, if ever.
    [[nodiscard]] std::optional<WallTime> next_due() const;

    [[nodiscard]] const RoomStatus& status() const { return status_; }
    [[nodiscard]] const MatchSetup& setup() const { return setup_; }
    [[nodiscard]] RoomSnapshot snapshot() const;

private:
    /// Catches up with the game: its events, its phase, and whatever that sets off.
    void settle(WallTime now);
    void resume(const BranchState& past);
    void record();
    void enter_phase(WallTime now);
    void open_turn(int turn, WallTime now);
    void run_turn_if_all_are_done(WallTime now);
    void restart_pacer(WallTime now);
    void play_tick(WallTime now);
    void film_tick();
    [[nodiscard]] bool is_ticking() const;
    /// Whether the match would go on without the seat once the deadline has passed.
    [[nodiscard]] bool is_timed(Seat seat) const;
    [[nodiscard]] bool awaits_any(bool timed) const;
    /// Sets the deadline, or with no `seconds` lifts it.
    void allow_time(std::optional<double> seconds, WallTime now);
    [[nodiscard]] Result<> check_may_act(Seat seat, std::optional<int> turn) const;
    void announce(Event event, SeatSet audience = SeatSet::everyone());

    void append_to_logs(Event event, SeatSet audience);

    RecorderMaker make_recorder_;
    std::shared_ptr<Recorder> recorder_;
    MatchSetup setup_;
    std::unique_ptr<Game> game_;
    RoomStatus status_;
    TickPacer pacer_;
    std::array<TimeoutStats, max_seats> timeouts_{};
    std::array<int, max_seats> commands_since_tick_{};
    int first_turn_ = 1;
    Ticks turn_ends_at_;
    /// What is left until the deadline, while a pause holds it.
    std::optional<double> time_held_s_;
    /// One for each seat there can be, and last the spectator's.
    std::array<EventLog, max_seats + 1> logs_;
    /// In a hot seat, each human's views of the turn that is being played, and of the last.
    std::array<std::vector<std::any>, max_seats> filming_;
    std::array<std::shared_ptr<const std::vector<std::any>>, max_seats + 1> films_;
};

}  // namespace sandtable::match
