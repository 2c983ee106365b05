#pragma once

#include <any>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/shared_log.hpp"
#include "sim/match/game.hpp"
#include "sim/match/match_setup.hpp"
#include "sim/match/role.hpp"
#include "sim/match/wall_time.hpp"

namespace sandtable::match {

class Recorder;

// In characters. A room cuts a longer directive or chat message.
inline constexpr std::size_t max_directive_length = 300;
inline constexpr std::size_t max_chat_length = 200;

/// The player in one seat.
struct Participant {
    /// Who gives the orders now.
    SeatKind kind = SeatKind::bot;
    /// Who the seat belongs to. It differs from `kind` while a human has taken the seat over.
    SeatKind owner = SeatKind::bot;
    std::string name;
    /// False for an agent that has yet to pair.
    bool present = true;
    bool ended_turn = false;

    [[nodiscard]] bool is_taken_over() const { return kind != owner; }

    friend bool operator==(const Participant&, const Participant&) = default;
};

/// The public state of a room: its match, clock and players.
struct RoomStatus : GameProgress {
    std::string room_id;
    std::string game;
    /// Counts up with each new set-up or rematch.
    int match_number = 0;
    ClockSetup clock;
    bool paused = false;
    /// Someone who sees everything has interfered with this match, so its result is not a fair one.
    bool playtest = false;
    /// For a branch, the time at which it left the earlier match. Its players may have seen all of that match.
    std::optional<Ticks> resumed_at;
    /// Set by `MatchSetup::turn_based`. A command ends its seat's turn, and can be replaced until every seat has ended
    /// the turn.
    bool turn_based = false;
    /// Counts from 1. Set only in lockstep or in a turn-based game.
    std::optional<int> turn;
    /// Every player has ended the turn, and its ticks are being played.
    bool turn_running = false;
    /// When the time to deploy or to end the turn runs out. Empty while paused.
    std::optional<WallTime> deadline;
    std::vector<Participant> participants;
    /// In order of arrival. They stay through a rematch.
    std::vector<AttachedAgent> attached;

    /// The default seat for someone without a seat: the only human's, or else the only seat that is not a bot's.
    [[nodiscard]] std::optional<Seat> home_seat() const;
    /// Whether the seat is deploying or fighting.
    [[nodiscard]] bool is_in_play(Seat seat) const;
    /// Whether humans of different teams share the window, so that each team's view must be hidden from the others.
    [[nodiscard]] bool is_hot_seat() const;
    /// Whether the match is waiting for this seat to deploy or to end its turn.
    [[nodiscard]] bool awaits(Seat seat) const;
    /// The seat's state in one word, such as "deploying" or "eliminated".
    [[nodiscard]] std::string_view status_of(Seat seat) const;
    /// For example, "Red (claude) wins: the last army standing." Empty until there is a result.
    [[nodiscard]] std::string result_text() const;
};

/// Whether spectators are shown an event. They are not shown noisy or routine events, or bots' orders.
[[nodiscard]] bool is_shown_to_spectators(const Event& event, const RoomStatus& status);

using EventLog = SharedLog<Event>;

/// Everything that one viewer may know at one moment. It is immutable, so any thread can read it.
struct PlayerSnapshot {
    RoomStatus status;
    Viewer viewer;
    std::any view;
    /// Event 1 is at index 0. Ids keep counting through a rematch, so a cursor into the log stays valid.
    EventLog events;
    /// For a human in a hot-seat match: their view at each tick of the last complete turn, to play back to them.
    std::shared_ptr<const std::vector<std::any>> turn_recap = nullptr;

    /// Null if the room holds another game.
    template <class View>
    [[nodiscard]] std::shared_ptr<const View> view_as() const {
        const auto* held = std::any_cast<std::shared_ptr<const View>>(&view);
        return held == nullptr ? nullptr : *held;
    }
};

/// How often a seat has let its time run out, for deployment or for a turn.
struct TimeoutStats {
    int missed_turns = 0;
    /// The most turns missed in a row, and the number missed in a row up to now.
    int longest_streak = 0;
    int current_streak = 0;
};

/// Each seat's `Game::bot_plan`.
using BotPlans = std::array<std::string, max_seats>;

/// A whole room at one moment, for the host. A player is only ever given its own `PlayerSnapshot`.
struct RoomSnapshot {
    /// One for each seat, and then one for the spectator.
    std::vector<PlayerSnapshot> per_viewer;
    std::uint64_t seed = 0;
    /// Set once the match has finished.
    std::uint64_t final_hash = 0;
    int late_ticks = 0;
    /// Null if the match is not being recorded.
    std::shared_ptr<Recorder> recorder = nullptr;
    SimStats stats = {};
    std::array<TimeoutStats, max_seats> timeouts = {};
    /// Another pointer whenever a plan has changed. Null before the first plan, and in a replay, which has them in its
    /// `DisplayLog`.
    std::shared_ptr<const BotPlans> bot_plans = nullptr;

    [[nodiscard]] const PlayerSnapshot& for_viewer(Viewer viewer) const {
        return viewer ? per_viewer[viewer->index] : per_viewer.back();
    }
    [[nodiscard]] const RoomStatus& status() const { return per_viewer.back().status; }
};

}  // namespace sandtable::match
