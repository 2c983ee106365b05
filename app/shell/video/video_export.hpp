#pragma once

#include <filesystem>
#include <optional>

#include <glm/vec2.hpp>

#include "app/shell/game_module.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// What to film, and where to save it.
struct VideoOptions {
    /// Its ending picks the format.
    std::filesystem::path file;
    std::optional<Ticks> from = std::nullopt;
    std::optional<Ticks> until = std::nullopt;
    bool highlights = false;
    Viewer viewer = spectator;
    // Empty for the format's default.
    std::optional<glm::ivec2> size = std::nullopt;
    std::optional<int> frames_per_second = std::nullopt;
};

[[nodiscard]] Result<> export_video(replay::Playback playback, const VideoOptions& options, GameModules games,
                                    const std::filesystem::path& share_dir);

}  // namespace sandtable::app
