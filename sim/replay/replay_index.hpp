#pragma once

#include <filesystem>
#include <vector>

#include "sim/match/room_status.hpp"
#include "sim/replay/replay_header.hpp"

// The replays in a folder, for a list to choose from.

namespace sandtable::replay {

struct ReplaySummary {
    ReplayHeader header;
    /// The last that was recorded: players, time and result.
    match::RoomStatus status;
    /// It has its last line. One that a crash cut short has not.
    bool is_closed = false;
    /// Some program is still writing it.
    bool is_running = false;
};

/// Newest first. None if there is no such folder.
[[nodiscard]] std::vector<std::filesystem::path> replays_in(const std::filesystem::path& folder);
/// Reads only the file's two ends, in a few milliseconds.
[[nodiscard]] Result<ReplaySummary> summarise(const std::filesystem::path& file);

}  // namespace sandtable::replay
