#pragma once

#include <filesystem>
#include <span>
#include <stop_token>
#include <vector>

#include "sim/arena/game_result.hpp"

namespace sandtable::arena {

inline constexpr std::size_t max_rated_entrants = 200;

/// Results from one or more files that may be rated together.
struct ResultPool {
    std::vector<GameResult> results;
    /// Each warning is a full sentence.
    std::vector<std::string> warnings;
};

/// Refuses duplicate matches, and results whose conditions differ in any field that `mixed` does not name.
/// After a `stop`, it returns early, with a refusal or with only some of the results.
[[nodiscard]] Result<ResultPool> pool_results(std::span<const std::filesystem::path> files,
                                              std::span<const std::string> mixed = {},
                                              const std::stop_token& stop = {});

/// The first field that differs and that `mixed` does not name, as `a` and `b` have it.
[[nodiscard]] std::optional<std::pair<ConditionField, ConditionField>> first_mismatch(
    const MatchConditions& a, const MatchConditions& b, std::span<const std::string> mixed = {});

}  // namespace sandtable::arena
