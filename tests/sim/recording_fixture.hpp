#pragma once

#include <functional>

#include "sim/replay/match_recorder.hpp"
#include "sim/replay/playback.hpp"
#include "tests/sim/room_fixture.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::replay {

/// A `RoomFixture` whose matches are recorded in a temporary folder.
class RecordingFixture {
public:
    explicit RecordingFixture(match::MatchSetup setup, const std::filesystem::path& folder = {});

    /// Plays to the end or to `limit`, with seeded orders for every seat but the bots'. `watch` is called after each
    /// tick and after each seat's orders.
    void play(Ticks limit = battle::longest_battle, const std::function<void()>& watch = [] {});
    /// Ends the recording if the match has not ended, and waits until all of it is written.
    ReplayBuffer::FileStatus finish_recording();
    [[nodiscard]] Playback open() { return must(open_file(finish_recording().path)); }

    [[nodiscard]] static Result<Playback> open_file(const std::filesystem::path& file);

    ScratchFolder scratch;
    ReplayWriterThread replay_writer;
    match::RoomFixture fixture;
};

/// A match in which regiments die three times as fast, so that every kind of event happens soon.
[[nodiscard]] match::MatchSetup quick_match(std::vector<match::SeatSetup> seats, std::uint64_t seed,
                                            match::ClockSetup clock = {});

/// Whether two snapshots have the same status, and for each viewer the same view, event count and last event.
[[nodiscard]] testing::AssertionResult snapshots_match(const match::RoomSnapshot& one,
                                                       const match::RoomSnapshot& other);

/// A replay's text, as `zcat` prints it.
[[nodiscard]] std::string unzipped(const std::filesystem::path& file);

}  // namespace sandtable::replay
