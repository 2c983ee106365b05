#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "sim/arena/game_result.hpp"

namespace sandtable::arena {

inline constexpr std::size_t max_rated_entrants = 200;

/// Results that may be rated together.
struct ResultPool {
    std::vector<GameResult> results;
    /// Each is a sentence.
    std::vector<std::string> warnings;
};

/// Refuses a match that is there twice, and results whose terms differ in any way that `mixed` does not name.
[[nodiscard]] Result<ResultPool> pool_results(std::span<const std::filesystem::path> files,
                                              std::span<const std::string> mixed = {});

/// The first way in which they differ that `mixed` does not name, as each has it.
[[nodiscard]] std::optional<std::pair<ConditionField, ConditionField>> first_mismatch(
    const MatchConditions& a, const MatchConditions& b, std::span<const std::string> mixed = {});

}  // namespace sandtable::arena
