#include "tests/sim/recording_fixture.hpp"

#include <thread>

#include "sim/battle/content/rules_file.hpp"
#include "sim/os/files.hpp"
#include "sim/replay/load_replay.hpp"
#include "tests/sim/random_player.hpp"

namespace sandtable::replay {
namespace {

using namespace match;

bool are_same(battle::View one, battle::View other) {
    if (one.rules->source != other.rules->source) return false;
    // Compare the shared parts by content. Compare the rest with `==`, so that new fields are covered too.
    for (const auto list : {&battle::View::own, &battle::View::allies}) {
        if ((one.*list).size() != (other.*list).size()) return false;
        for (auto theirs = (other.*list).begin(); battle::OwnRegiment & mine : one.*list) {
            if (*mine.history == *theirs->history) mine.history = theirs->history;
            ++theirs;
        }
    }
    one.rules = other.rules;
    if (one.field->terrain() == other.field->terrain()) one.field = other.field;
    return one == other;
}

auto facts_of(const RoomStatus& status) {
    return std::tuple(status.phase, status.time, status.time_limit, status.deployed, status.eliminated, status.result,
                      status.playtest, status.resumed_at, status.turn, status.turn_running, status.participants,
                      status.teams);
}

}  // namespace

RecordingFixture::RecordingFixture(MatchSetup setup, const std::filesystem::path& folder)
    : fixture(std::move(setup), recorder_factory(replay_writer, {folder.empty() ? scratch.path() : folder, "test"})) {}

void RecordingFixture::play(Ticks limit, const std::function<void()>& watch) {
    const RoomStatus& status = fixture.status();
    std::vector<std::unique_ptr<battle::Bot>> players;
    for (Seat seat; seat.index < status.participants.size(); ++seat.index)
        players.push_back(battle::random_player(fixture.room.setup().seed, seat));
    if (status.phase != Phase::battle) fixture.begin_battle();
    for (watch(); !status.result && status.time < limit; watch()) {
        for (Seat seat; seat.index < players.size() && status.time.count % ticks_per_second == 0; ++seat.index) {
            if (status.participants[seat.index].kind == SeatKind::bot || status.eliminated.has(seat)) continue;
            if (status.turn && !status.awaits(seat)) continue;
            battle::Orders orders{players[seat.index]->decide(fixture.view(seat))};
            for (battle::OrderRequest& order : orders.requests) order.reason = "\"Vorwärts\" {} %s \\";
            must(status.turn ? fixture.end_turn(seat, *status.turn, orders) : fixture.act(seat, orders));
            watch();
        }
        fixture.now = std::max(fixture.now, must(fixture.room.next_due()));
        fixture.room.advance(fixture.now);
    }
}

ReplayBuffer::FileStatus RecordingFixture::finish_recording() {
    fixture.room.stop_recording();
    const auto replay_buffer = replay_buffer_of(fixture.room.snapshot());
    while (!replay_buffer->file_status().ended) std::this_thread::yield();
    return replay_buffer->file_status();
}

Result<Playback> RecordingFixture::open_file(const std::filesystem::path& file) {
    return Playback::open(file, std::array{battle::battle_format()});
}

MatchSetup quick_match(std::vector<SeatSetup> seats, std::uint64_t seed, ClockSetup clock) {
    const auto file = ScratchFolder();
    auto rules = std::make_shared<const battle::Rulebook>(must(content::load_rules_over(
        *battle::shipped().rules(), file.write("quick.json", R"({"melee": {"blow_interval_s": 2}})"))));
    battle::Map map = must(battle::shipped().load_map(std::string(content::default_map(seats.size()))));
    return battle::battle_match({"", std::move(seats), clock, seed, {}}, std::move(rules), std::move(map));
}

testing::AssertionResult snapshots_match(const RoomSnapshot& one, const RoomSnapshot& other) {
    const auto differ = [&](std::string_view part, std::size_t index) {
        return testing::AssertionFailure()
               << part << " of snapshot " << index << " differs at " << one.status().time << " s";
    };
    if (facts_of(one.status()) != facts_of(other.status())) return differ("the status", 0);
    for (std::size_t index = 0; index < one.per_viewer.size(); ++index) {
        const PlayerSnapshot& mine = one.per_viewer[index];
        const PlayerSnapshot& theirs = other.per_viewer.at(index);
        if (!are_same(*mine.view_as<battle::View>(), *theirs.view_as<battle::View>())) return differ("the view", index);
        const std::size_t events = mine.events.size();
        if (events != theirs.events.size() || (events > 0 && mine.events[events - 1] != theirs.events[events - 1]))
            return differ("the log", index);
    }
    return testing::AssertionSuccess();
}

std::string unzipped(const std::filesystem::path& file) {
    std::string text;
    for (const GzipSection& section : must(unzip(must(os::read_file(file, max_replay_bytes)), max_replay_bytes)))
        text += section.text;
    return text;
}

}  // namespace sandtable::replay
