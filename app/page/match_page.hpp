#pragma once

#include <filesystem>

#include "app/session/game_info.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// Writes the match as one web page that needs no other file. After a failure, `file` is as it was.
[[nodiscard]] Result<> export_page(replay::Playback& playback, const GameInfo& game,
                                   const std::filesystem::path& share_dir, const std::filesystem::path& file);

}  // namespace sandtable::app
