#pragma once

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

enum class SeatKind : std::uint8_t { human, agent, bot };
[[nodiscard]] std::string_view name_of(SeatKind kind);

struct SeatSetup {
    SeatKind kind = SeatKind::bot;
    /// Which bot, for a bot's seat.
    std::string bot = {};

    friend bool operator==(const SeatSetup&, const SeatSetup&) = default;
};

enum class ClockKind : std::uint8_t { realtime, lockstep };
[[nodiscard]] std::string_view name_of(ClockKind kind);

struct ClockSetup {
    ClockKind kind = ClockKind::realtime;
    /// Game seconds for each wall second. Empty for as fast as the machine can.
    std::optional<double> speed = 1.0;
    Ticks turn_length = 10_s;
    /// The wall seconds that an agent has for a turn.
    double turn_timeout_s = 120;
};

struct MatchSetup {
    std::string game;
    std::vector<SeatSetup> seats;
    ClockSetup clock;
    std::uint64_t seed = 0;
    /// Holds whatever else the game needs, such as its map.
    std::function<Result<std::unique_ptr<Game>>(const MatchSetup&)> make_game;
};

}  // namespace sandtable::match
