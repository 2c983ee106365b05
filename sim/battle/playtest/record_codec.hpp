#pragma once

#include <string>
#include <string_view>

#include "sim/battle/playtest/game_record.hpp"
#include "sim/core/result.hpp"

namespace sandtable::playtest {

inline constexpr int playtest_format = 1;
/// How every line begins.
inline constexpr std::string_view record_line_opening = R"({"event":"playtest_game")";

/// A game as a line of a playtest file has it.
struct StoredGame {
    /// The fingerprint of its variant.
    std::string variant;
    GameRecord record;

    friend bool operator==(const StoredGame&, const StoredGame&) = default;
};

/// One line of JSON, without a line end.
[[nodiscard]] std::string record_line(std::string_view variant, const GameRecord& game);
[[nodiscard]] Result<StoredGame> read_record_line(std::string_view line);

}  // namespace sandtable::playtest
