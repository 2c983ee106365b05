#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "sim/match/recorder.hpp"
#include "sim/replay/replay_writer_thread.hpp"

namespace sandtable::replay {

struct RecordingOptions {
    /// With none, replays stay in memory.
    std::filesystem::path folder;
    /// Its name and version, for the header.
    std::string program;
    /// Keeps each replay off the disk until its match has ended, where no player can read it.
    bool is_sealed = false;
};

/// For a host that records every match. A file is made no sooner than play begins, so a lobby leaves none.
[[nodiscard]] match::RecorderMaker recorder_maker(ReplayWriterThread& replay_writer, RecordingOptions options);

/// Null if the room's match is not being recorded.
[[nodiscard]] std::shared_ptr<const ReplayBuffer> replay_buffer_of(const match::RoomSnapshot& room);

}  // namespace sandtable::replay
