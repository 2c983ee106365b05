#pragma once

#include <filesystem>

#include "app/session/game_info.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// Refuses a running match with a seated human, whose replay would show them what the fog hides.
[[nodiscard]] Result<> check_replay_hides_nothing(const match::RoomStatus& status);

/// Makes that check if some program is still writing the file.
[[nodiscard]] Result<replay::Playback> open_replay_file(const std::filesystem::path& file, GameList games);

/// The moment that `--at` names. Refused if the replay ends before it.
[[nodiscard]] Result<std::size_t> moment_chosen(const replay::Replay& replay, Ticks time);

}  // namespace sandtable::app
