#pragma once

#include <filesystem>

#include "app/shell/game_module.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// Saves that moment, as the viewer knew it, as a PNG. It needs no display and opens no window. No `Window` may be
/// open.
[[nodiscard]] Result<> save_replay_picture(replay::Playback playback, std::size_t moment, Viewer viewer,
                                           GameModules games, const std::filesystem::path& share_dir,
                                           const std::filesystem::path& png_path);

}  // namespace sandtable::app
