#pragma once

#include <any>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sim/core/geometry.hpp"
#include "sim/core/result.hpp"
#include "sim/core/seat.hpp"
#include "sim/core/teams.hpp"
#include "sim/match/any_receipt.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::match {

/// The stages of a match, in order.
enum class Phase : std::uint8_t { waiting_for_players, agent_connection, deployment, battle, finished };
inline constexpr std::array<std::string_view, 5> phase_names{"waiting_for_players", "agent_connection", "deployment",
                                                             "battle", "finished"};
[[nodiscard]] std::string_view name_of(Phase phase);

/// Something that happened in a match, as text. An event's id is its position in the reader's own log, so gaps in the
/// ids cannot reveal hidden events.
struct Event {
    Ticks time = {};
    std::string kind;
    std::string text;
    /// Left out of lists unless asked for.
    bool noisy = false;
    /// Ends an agent's wait for events.
    bool alarm = false;
    /// Matters to one army, but not to a spectator, who sees everything anyway.
    bool routine = false;
    /// The seat that caused the event.
    std::optional<Seat> seat = std::nullopt;
    std::optional<Point> place = std::nullopt;
    /// The things that the text names, as key-value pairs for programs, such as `regiment_id`.
    std::vector<std::pair<std::string, std::string>> subjects = {};
    /// The reason that a player gave for an order.
    std::string reason = {};
    /// The id of the agent that sent a chat message. Set only in a live match.
    std::optional<int> speaker = std::nullopt;

    friend bool operator==(const Event&, const Event&) = default;
};

/// An event, with the seats that may read it.
struct Announcement {
    Event event;
    SeatSet audience;
};

/// Who won a match, and why.
struct MatchResult {
    /// Empty for a draw.
    std::vector<Seat> winners;
    std::string reason;

    friend bool operator==(const MatchResult&, const MatchResult&) = default;
};

/// A game's phase, time and result. All of it is public.
struct GameProgress {
    Phase phase = Phase::deployment;
    Ticks time;
    Ticks time_limit;
    SeatSet deployed;
    SeatSet eliminated;
    std::optional<MatchResult> result;
    Teams teams = {};
};

/// How well each seat ended a match. A team's score is the sum of its seats', and no loser's is above a winner's.
struct FinalScores {
    /// What the scores count, as it reads after a number: "hexes".
    std::string unit = {};
    std::vector<double> by_seat = {};

    friend bool operator==(const FinalScores&, const FinalScores&) = default;
};

/// A game's counters for the host. Players never get them, since they reveal what the fog hides.
struct SimStats {
    /// One for each living unit in each tick.
    std::int64_t unit_updates = 0;
    /// For each seat, how long the game has moved its units automatically.
    std::array<Ticks, max_seats> unattended{};
    /// Empty until the match has ended.
    std::optional<FinalScores> scores = std::nullopt;
};

/// The interface between a room and a game. Commands, receipts and views have the game's own types, and the room passes
/// them on without reading them.
class Game {
public:
    virtual ~Game() = default;

    /// Called once every player has arrived.
    virtual void start() = 0;
    /// Called when the seat's time to deploy runs out.
    virtual void finish_deployment(Seat seat) = 0;
    /// Gives the seat to another player. Does nothing if that player already has the seat.
    virtual void set_player(Seat seat, const SeatSetup& player) = 0;
    /// Plays one tick, bots included.
    virtual void step() = 0;
    [[nodiscard]] virtual Result<AnyReceipt> act(Seat seat, const std::any& command) = 0;

    [[nodiscard]] virtual GameProgress progress() const = 0;
    /// A `shared_ptr` to an immutable view for each seat, and then one for the spectator.
    [[nodiscard]] virtual std::vector<std::any> views() const = 0;
    [[nodiscard]] virtual std::vector<Announcement> take_announcements() = 0;
    [[nodiscard]] virtual std::uint64_t state_hash() const = 0;
    [[nodiscard]] virtual SimStats stats() const { return {}; }
    /// The plan that the seat's bot states. Empty if no bot is playing the seat. It is for spectators, never for
    /// enemies.
    [[nodiscard]] virtual std::string bot_plan(Seat /*seat*/) const { return {}; }
    /// Plays to the end of the match. Only for a match of bots whose events and inputs nobody reads.
    virtual void play_unwatched() {
        while (!progress().result) step();
    }

    // A replay stores the following texts unchanged, and only the game parses them.

    /// What the players have done since the last call, bots included. Each is a JSON object.
    [[nodiscard]] virtual std::vector<std::string> take_inputs() = 0;
    /// Everything that any view shows, as a JSON object. Unless `whole`, only the changes since the last call.
    [[nodiscard]] virtual std::string take_state(bool whole) = 0;
    /// Applies inputs that `take_inputs` returned, and plays a tick if `then_step`. Bots observe, but give no commands.
    [[nodiscard]] virtual Result<> repeat(std::span<const std::string> inputs, bool then_step) = 0;
};

}  // namespace sandtable::match
