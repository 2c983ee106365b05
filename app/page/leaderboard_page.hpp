#pragma once

#include <filesystem>
#include <span>

#include "app/session/session_options.hpp"
#include "sim/arena/anchors.hpp"
#include "sim/arena/game_result.hpp"

namespace sandtable::app {

/// Writes the standings as a web page, and pages for some of the matches into a folder beside it. A match with no saved
/// replay is played again by the rules that `options` name. A failure leaves no new file.
[[nodiscard]] Result<> export_leaderboard(std::span<const arena::GameResult> results, const arena::Anchors& anchors,
                                          const SessionOptions& options, const std::filesystem::path& file);

}  // namespace sandtable::app
