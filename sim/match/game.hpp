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
#include "sim/match/any_receipt.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::match {

enum class Phase : std::uint8_t { waiting_for_players, agent_connection, deployment, battle, finished };
inline constexpr std::array<std::string_view, 5> phase_names{"waiting_for_players", "agent_connection", "deployment",
                                                             "battle", "finished"};
[[nodiscard]] std::string_view name_of(Phase phase);

/// Something that happened, in words. Its id is its place in the reader's own log, so ids have no telltale gaps.
struct Event {
    Ticks time = {};
    std::string kind;
    std::string text;
    /// Left out of lists unless asked for.
    bool noisy = false;
    /// Worth interrupting a wait for.
    bool alarm = false;
    /// News to one army, but not to a spectator, who sees everything anyway.
    bool routine = false;
    /// Whose doing it was.
    std::optional<Seat> seat = std::nullopt;
    std::optional<Point> place = std::nullopt;
    /// What the text names, for programs: `regiment_id` and the like.
    std::vector<std::pair<std::string, std::string>> subjects = {};
    /// A player's own words on why it gave an order.
    std::string reason = {};
    /// The agent that said it, in a live match.
    std::optional<int> speaker = std::nullopt;

    friend bool operator==(const Event&, const Event&) = default;
};

struct Announcement {
    Event event;
    SeatSet audience;
};

struct MatchResult {
    /// Empty for a draw.
    std::vector<Seat> winners;
    std::string reason;

    friend bool operator==(const MatchResult&, const MatchResult&) = default;
};

/// How far a game has come. All of it is public.
struct GameProgress {
    Phase phase = Phase::deployment;
    Ticks time;
    Ticks time_limit;
    SeatSet deployed;
    SeatSet eliminated;
    std::optional<MatchResult> result;
};

/// What a game counts for whoever runs it. It is not for the players, since it tells what the fog hides.
struct SimStats {
    /// One for each living unit in each tick.
    std::int64_t unit_updates = 0;
    /// For each seat, how long the game has had to move its pieces for it.
    std::array<Ticks, max_seats> unattended{};
};

/// What a room needs of a game. Commands, receipts and views keep the game's own types, and pass through unopened.
class Game {
public:
    virtual ~Game() = default;

    /// Every player has arrived.
    virtual void start() = 0;
    /// The seat's time to deploy is up.
    virtual void finish_deployment(Seat seat) = 0;
    /// The seat changes hands. Giving it to the player who has it changes nothing.
    virtual void set_player(Seat seat, const SeatSetup& player) = 0;
    /// Plays one tick, bots included.
    virtual void step() = 0;
    [[nodiscard]] virtual Result<AnyReceipt> act(Seat seat, const std::any& command) = 0;

    [[nodiscard]] virtual GameProgress progress() const = 0;
    /// A `shared_ptr` to an immutable view for each seat, and last the spectator's.
    [[nodiscard]] virtual std::vector<std::any> views() const = 0;
    [[nodiscard]] virtual std::vector<Announcement> take_announcements() = 0;
    [[nodiscard]] virtual std::uint64_t state_hash() const = 0;
    [[nodiscard]] virtual SimStats stats() const { return {}; }
    /// Plays to the end, with only bots seated and nobody to take its events and inputs.
    virtual void play_unwatched() {
        while (!progress().result) step();
    }

    // A replay keeps these as they are, and only the game reads them.

    /// What the players have done since the last call, bots included. Each is a JSON object.
    [[nodiscard]] virtual std::vector<std::string> take_inputs() = 0;
    /// All that any view shows, as a JSON object: `whole`, or only what has changed since the last call.
    [[nodiscard]] virtual std::string take_state(bool whole) = 0;
    /// Does again what `take_inputs` told of, and then plays a tick if one followed. Bots only look on.
    [[nodiscard]] virtual Result<> repeat(std::span<const std::string> inputs, bool then_step) = 0;
};

}  // namespace sandtable::match
