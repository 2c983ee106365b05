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
inline constexpr std::size_t longest_directive = 300;
inline constexpr std::size_t longest_chat = 200;

struct Participant {
    /// Who gives the orders now.
    SeatKind kind = SeatKind::bot;
    /// Whose seat it is. A human may have taken it over.
    SeatKind owner = SeatKind::bot;
    std::string name;
    /// False for an agent that has yet to pair.
    bool present = true;
    bool ended_turn = false;

    [[nodiscard]] bool is_taken_over() const { return kind != owner; }

    friend bool operator==(const Participant&, const Participant&) = default;
};

/// What everyone in a room may know.
struct RoomStatus : GameProgress {
    std::string room_id;
    std::string game;
    /// Counts up with each new set-up or rematch.
    int match_number = 0;
    ClockSetup clock;
    bool paused = false;
    /// Someone who can see everything has had a hand in this match, so its result is no fair one.
    bool playtest = false;
    /// It was played on from this time of an earlier match, which its players may have seen in full.
    std::optional<Ticks> resumed_at;
    /// As `MatchSetup::turn_based`: a command ends its seat's turn, and can be replaced until the last seat's has
    /// ended.
    bool turn_based = false;
    /// From 1, in lockstep or in a game of turns.
    std::optional<int> turn;
    /// All have ended the turn, and its seconds are being played.
    bool turn_running = false;
    /// When the time to deploy or to end the turn runs out. None while paused.
    std::optional<WallTime> deadline;
    std::vector<Participant> participants;
    /// In the order that they came. They stay through a rematch.
    std::vector<AttachedAgent> attached;

    /// The seat that "mine" means to someone who has none: the only human's, or else the only one that is no bot's.
    [[nodiscard]] std::optional<Seat> home_seat() const;
    /// The seat is deploying or fighting.
    [[nodiscard]] bool is_in_play(Seat seat) const;
    /// Several humans share the window, and each must be kept from seeing what the others see.
    [[nodiscard]] bool is_hot_seat() const;
    /// Whether the match is waiting for this seat to deploy or to end its turn.
    [[nodiscard]] bool awaits(Seat seat) const;
    /// One word for where a seat stands, such as "deploying" or "eliminated".
    [[nodiscard]] std::string_view status_of(Seat seat) const;
    /// "Red (claude) wins: the last army standing." Empty until there is a result.
    [[nodiscard]] std::string result_text() const;
};

/// Whether an event belongs in the story of a match: not one army's own bookkeeping, nor a bot's stream of orders.
[[nodiscard]] bool interests_spectators(const Event& event, const RoomStatus& status);

using EventLog = SharedLog<Event>;

/// All that one viewer may know at one moment. It never changes, so any thread can read it.
struct PlayerSnapshot {
    RoomStatus status;
    Viewer viewer;
    std::any view;
    /// Event 1 is at index 0. The count runs on through a rematch, so a cursor into it always holds.
    EventLog events;
    /// In a hot seat, for a human: their view at each tick of the last whole turn, to be played back to them.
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
    /// The most that it has missed in a row, and how many it has now.
    int longest_streak = 0;
    int current_streak = 0;
};

/// A room at one moment, for whoever runs the host. Players are only ever handed their own outlook.
struct RoomSnapshot {
    /// One for each seat, and last the spectator's.
    std::vector<PlayerSnapshot> per_viewer;
    std::uint64_t seed = 0;
    /// Once the match has finished.
    std::uint64_t final_hash = 0;
    int late_ticks = 0;
    /// Null if the match is not being recorded.
    std::shared_ptr<Recorder> recorder = nullptr;
    SimStats stats = {};
    std::array<TimeoutStats, max_seats> timeouts = {};

    [[nodiscard]] const PlayerSnapshot& for_viewer(Viewer viewer) const {
        return viewer ? per_viewer[viewer->index] : per_viewer.back();
    }
    [[nodiscard]] const RoomStatus& status() const { return per_viewer.back().status; }
};

}  // namespace sandtable::match
