#pragma once

#include <functional>

#include "sim/replay/match_recorder.hpp"
#include "sim/replay/playback.hpp"
#include "tests/sim/room_fixture.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::replay {

/// A table whose matches are recorded, in a folder of its own.
class RecordingFixture {
public:
    explicit RecordingFixture(match::MatchSetup setup, const std::filesystem::path& folder = {});

    /// Plays to the end or to `limit`, with seeded orders for every seat but the bots'. `watch` is called after each
    /// tick and after each seat's orders.
    void play(Ticks limit = battle::longest_battle, const std::function<void()>& watch = [] {});
    /// Ends the recording if the match has not, and waits for the last of it to be written.
    ReplayBuffer::FileStatus finish_recording();
    [[nodiscard]] Playback open() { return must(open_file(finish_recording().path)); }

    [[nodiscard]] static Result<Playback> open_file(const std::filesystem::path& file);

    ScratchFolder scratch;
    ReplayWriterThread replay_writer;
    match::RoomFixture fixture;
};

/// Under rules in which regiments die three times as fast, so that all that can happen happens soon.
[[nodiscard]] match::MatchSetup quick_match(std::vector<match::SeatSetup> seats, std::uint64_t seed,
                                            match::ClockSetup clock = {});

/// Whether each viewer's view, the number of their events and the last of them, and the status are the same.
[[nodiscard]] testing::AssertionResult snapshots_match(const match::RoomSnapshot& one,
                                                       const match::RoomSnapshot& other);

/// A replay as `zcat` gives it.
[[nodiscard]] std::string unzipped(const std::filesystem::path& file);

}  // namespace sandtable::replay
