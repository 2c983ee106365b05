#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "sim/match/recorder.hpp"
#include "sim/replay/replay_writer_thread.hpp"

namespace sandtable::replay {

/// Where and how a host saves its replays.
struct RecordingOptions {
    /// If empty, replays stay in memory.
    std::filesystem::path folder;
    /// The program's name and version, for the header.
    std::string program;
    /// Keeps each replay in memory until its match has ended, so that no player can read it from the disk.
    bool is_sealed = false;
};

/// For a host that records every match. The file is created when play begins, so a lobby leaves no file.
[[nodiscard]] match::RecorderFactory recorder_factory(ReplayWriterThread& replay_writer, RecordingOptions options);

/// Null if the room's match is not being recorded.
[[nodiscard]] std::shared_ptr<const ReplayBuffer> replay_buffer_of(const match::RoomSnapshot& room);

}  // namespace sandtable::replay
