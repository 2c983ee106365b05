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

enum class SeatKind : std::uint8_t { human, agent, bot };
inline constexpr std::array<std::string_view, 3> seat_kind_names{"human", "agent", "bot"};
[[nodiscard]] std::string_view name_of(SeatKind kind);

struct SeatSetup {
    SeatKind kind = SeatKind::bot;
    /// Which bot, for a bot's seat.
    std::string bot = {};

    friend bool operator==(const SeatSetup&, const SeatSetup&) = default;
};

enum class ClockKind : std::uint8_t { realtime, lockstep };
inline constexpr std::array<std::string_view, 2> clock_kind_names{"realtime", "lockstep"};
[[nodiscard]] std::string_view name_of(ClockKind kind);

inline constexpr double slowest_speed = 0.01;
inline constexpr double fastest_speed = 1000;

struct ClockSetup {
    ClockKind kind = ClockKind::realtime;
    /// Game seconds for each wall second. Empty for as fast as the machine can.
    std::optional<double> speed = 1.0;
    Ticks turn_length = 10_s;
    /// The wall seconds that an agent has for a turn.
    double turn_timeout_s = 120;
};

/// What a replay keeps of a game's own set-up.
struct RecordedGameSetup {
    /// Such as the map's name.
    std::string title;
    /// Two matches with the same one are played by the same rules.
    std::string rules_fingerprint;
    /// All that is needed to set the game up again, as an object on one line.
    std::string json;
};

/// The match, and the time in it, that another was played on from.
struct BranchOrigin {
    std::string match_id;
    Ticks time;
};

/// Of a game that is played in turns under either clock, with one command from each player in each.
struct TurnBasedSetup {
    Ticks turn_length;
    /// The wall seconds that every player has for a turn in real time.
    double realtime_timeout_s = 0;
};

struct MatchSetup {
    std::string game;
    std::vector<SeatSetup> seats;
    ClockSetup clock;
    std::uint64_t seed = 0;
    /// Holds whatever else the game needs, such as its map.
    std::function<Result<std::unique_ptr<Game>>(const MatchSetup&)> make_game;
    RecordedGameSetup record = {};
    /// Takes the place of `make_game`, once: the room takes it out.
    std::shared_ptr<BranchState> branch_state = nullptr;
    std::optional<TurnBasedSetup> turn_based = std::nullopt;
};

}  // namespace sandtable::match
