#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "app/session/game_info.hpp"
#include "sim/replay/replay.hpp"
#include "sim/replay/replay_buffer.hpp"

namespace sandtable::app {

/// The moment that a new check starts from.
struct CheckSource {
    /// From `replay_until`. Empty for a running match.
    std::string replay_text = {};
    /// A running match's recording, and the time on show.
    std::shared_ptr<const replay::ReplayBuffer> recording = nullptr;
    Ticks time = {};
    /// As `GameModule::check_generator` returns it.
    std::string generator = {};
};

/// The text of a whole replay that ends at that moment.
[[nodiscard]] std::string replay_until(const replay::Replay& replay, std::size_t moment);

/// Writes a Lua file into `folder`, with the replay up to the moment beside it, and returns its path. It never replaces
/// a file. It plays the match again, so call it off the window's thread.
[[nodiscard]] Result<std::filesystem::path> write_check(const CheckSource& source, GameList games,
                                                        const std::filesystem::path& folder);

/// The shell command that runs the check with this program, from any folder.
[[nodiscard]] std::string command_for_check(const std::filesystem::path& file);

}  // namespace sandtable::app
