#pragma once

#include <filesystem>

#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// Refuses a match that some program is still recording there, if that would show a seated human more than their army
/// sees.
[[nodiscard]] Result<replay::Playback> open_replay_file(const std::filesystem::path& file);

/// The moment that `--at` names. Refused if the replay ends before it.
[[nodiscard]] Result<std::size_t> moment_chosen(const replay::Replay& replay, Ticks time);

}  // namespace sandtable::app
