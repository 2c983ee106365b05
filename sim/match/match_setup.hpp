#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/quantity.hpp"
#include "sim/core/result.hpp"

namespace sandtable::match {

class Game;
struct BranchState;

/// The kind of player in a seat.
enum class SeatKind : std::uint8_t { human, agent, bot };
inline constexpr std::array<std::string_view, 3> seat_kind_names{"human", "agent", "bot"};
[[nodiscard]] std::string_view name_of(SeatKind kind);

/// Who is to play one seat.
struct SeatSetup {
    SeatKind kind = SeatKind::bot;
    /// The bot's name, if `kind` is `bot`.
    std::string bot = {};
    /// For an agent that the program runs itself, which one, such as `model:ollama/llama`. Empty if it pairs by code.
    std::string player = {};

    friend bool operator==(const SeatSetup&, const SeatSetup&) = default;
};

/// Whether game time runs continuously or waits for the players at each turn.
enum class ClockKind : std::uint8_t { realtime, lockstep };
inline constexpr std::array<std::string_view, 2> clock_kind_names{"realtime", "lockstep"};
[[nodiscard]] std::string_view name_of(ClockKind kind);

inline constexpr double min_speed = 0.01;
inline constexpr double max_speed = 1000;

/// The settings of a match's clock.
struct ClockSetup {
    ClockKind kind = ClockKind::realtime;
    /// Game seconds per wall second. Empty to run as fast as possible.
    std::optional<double> speed = 1.0;
    Ticks turn_length = 10_s;
    /// The wall seconds that an agent has for a turn.
    double turn_timeout_s = 120;
};

/// A game's own settings, as a replay stores them.
struct RecordedGameSetup {
    /// For example, the map's name.
    std::string title;
    /// Matches with equal fingerprints are played by the same rules.
    std::string rules_fingerprint;
    /// Everything needed to set the game up again, as a JSON object on one line.
    std::string json;
    /// The oldest replay format that can hold the match.
    int format = 1;
};

/// The match and the time from which a branch continues.
struct BranchOrigin {
    std::string match_id;
    Ticks time;
};

/// The settings of a game that has turns under either clock, with one command per player per turn.
struct TurnBasedSetup {
    Ticks turn_length;
    /// The wall seconds that every player has for a turn in real time.
    double realtime_timeout_s = 0;
};

/// Everything that a room needs to create a match.
struct MatchSetup {
    std::string game;
    std::vector<SeatSetup> seats;
    ClockSetup clock;
    std::uint64_t seed = 0;
    /// Creates the game. The function captures anything else that the game needs, such as its map.
    std::function<Result<std::unique_ptr<Game>>(const MatchSetup&)> make_game;
    RecordedGameSetup record = {};
    /// If set, the room uses this instead of `make_game` and then clears it, so a rematch starts from the beginning.
    std::shared_ptr<BranchState> branch_state = nullptr;
    std::optional<TurnBasedSetup> turn_based = std::nullopt;
};

}  // namespace sandtable::match
