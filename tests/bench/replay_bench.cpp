// A replay at its largest: four standard armies that keep marching and fighting for all ten minutes.

#include <algorithm>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "sim/battle/content/rules_file.hpp"
#include "tests/sim/recording_fixture.hpp"

namespace sandtable::replay {
namespace {

using namespace match;

MatchSetup endless_battle() {
    const ScratchFolder folder;
    const auto file =
        folder.write("rules.json", R"({"melee": {"blow_interval_s": 60}, "morale": {"flank_drain": 0, "rear_drain": 0,
                                       "flank_shock": 0, "rear_shock": 0}})");
    return battle::battle_match(
        {"", std::vector(max_seats, agent), {}, 1, {}},
        std::make_shared<const battle::Rulebook>(must(content::load_rules_over(*battle::shipped().rules(), file))),
        must(battle::shipped().load_map("four-brooks")));
}

/// With `reads_state`, each army's agent is sent the whole state every 3 s.
std::filesystem::path record(RecordingFixture& recording, bool reads_state) {
    Ticks next_read;
    recording.play(battle::longest_battle, [&] {
        if (!reads_state || recording.fixture.status().time < next_read) return;
        const RoomSnapshot room = recording.fixture.room.snapshot();
        for (Seat seat; seat.index < max_seats; ++seat.index) {
            room.recorder->record_call(seat, {.time = next_read,
                                              .tool = "get_battle_state",
                                              .arguments = R"({"agent_token":"***"})",
                                              .reply = to_text(mcp::battle_state_json(room.for_viewer(seat)))});
        }
        next_read += 3_s;
    });
    return recording.finish_recording().path;
}

void open(benchmark::State& state, bool reads_state) {
    RecordingFixture recording(endless_battle());
    const auto file = record(recording, reads_state);
    for ([[maybe_unused]] auto round : state) {
        Playback playback = must(RecordingFixture::open_file(file));
        benchmark::DoNotOptimize(playback.at(playback.replay().moments().size() - 1));
    }
    state.counters["game_s"] = recording.fixture.status().time.amount();
    state.counters["MB"] = static_cast<double>(std::filesystem::file_size(file)) / 1e6;
}

/// Seeks back to the moment just before each keyframe, which needs the most frames decoded.
void seek(benchmark::State& state) {
    RecordingFixture recording(endless_battle());
    Playback playback = must(RecordingFixture::open_file(record(recording, true)));
    Ticks time = 0_s;
    WallTime slowest = 0;
    for ([[maybe_unused]] auto round : state) {
        time = time > 5_s ? time - 5_s : battle::longest_battle - 1_ticks;
        const WallTime start = wall_now();
        benchmark::DoNotOptimize(playback.at(playback.replay().moment_at(time)));
        slowest = std::max(slowest, wall_now() - start);
    }
    state.counters["slowest_ms"] = slowest * 1000;
}

/// The time that the room's thread spends on one tick with four bots. The budget is 100 ms.
void tick(benchmark::State& state, bool is_recorded) {
    const ScratchFolder folder;
    ReplayWriterThread replay_writer;
    MatchSetup setup = endless_battle();
    setup.seats.assign(max_seats, rush_bot);
    RoomFixture fixture(setup,
                        is_recorded ? recorder_factory(replay_writer, {folder.path(), "bench"}) : RecorderFactory());
    fixture.open();
    WallTime slowest = 0;
    for ([[maybe_unused]] auto round : state) {
        const WallTime start = wall_now();
        fixture.wait(0.1);
        slowest = std::max(slowest, wall_now() - start);
    }
    state.counters["slowest_ms"] = slowest * 1000;
}

BENCHMARK_CAPTURE(open, orders_only, false)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(open, with_replies, true)->Iterations(5)->Unit(benchmark::kMillisecond);
BENCHMARK(seek)->Iterations(120)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tick, not_recorded, false)->Iterations(5000)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tick, recorded, true)->Iterations(5000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace sandtable::replay

BENCHMARK_MAIN();
