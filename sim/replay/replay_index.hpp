#pragma once

#include <filesystem>
#include <vector>

#include "sim/match/room_status.hpp"
#include "sim/replay/replay_header.hpp"

// Lists the replays in a folder, for the user to choose from.

namespace sandtable::replay {

/// What a list of replays shows about one file.
struct ReplaySummary {
    ReplayHeader header;
    /// The last recorded status, with the players, time and result.
    match::RoomStatus status;
    /// Whether the file has its end line. A file cut short by a crash does not.
    bool is_closed = false;
    /// Whether a program is still writing the file.
    bool is_running = false;
};

/// Newest first. Empty if the folder does not exist.
[[nodiscard]] std::vector<std::filesystem::path> replays_in(const std::filesystem::path& folder);
/// Reads only the file's head and tail, which takes a few milliseconds.
[[nodiscard]] Result<ReplaySummary> read_summary(const std::filesystem::path& file);

}  // namespace sandtable::replay
