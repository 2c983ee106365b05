#pragma once

#include <filesystem>
#include <string>

#include "sim/replay/replay.hpp"

namespace sandtable::replay {

inline constexpr std::size_t max_replay_bytes = 256 << 20;
inline constexpr std::size_t max_replay_lines = 1'000'000;

/// Reads every undamaged part of a replay file, compressed or not. A refusal gives the cause without the file's name.
[[nodiscard]] Result<Replay> load_replay(const std::filesystem::path& file);

/// Returns a refusal of the form "FILE: cause."
[[nodiscard]] std::unexpected<Refusal> refuse_file(const std::filesystem::path& file, const Refusal& cause);

}  // namespace sandtable::replay
