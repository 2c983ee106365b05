#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "sim/os/files.hpp"
#include "sim/replay/replay_index.hpp"
#include "sim/replay/resimulate.hpp"
#include "tests/sim/recording_fixture.hpp"

namespace sandtable::replay {
namespace {

using namespace match;

std::string replaced(std::string text, std::string_view before, std::string_view after, std::size_t from = 0) {
    return text.replace(text.find(before, from), before.size(), after);
}

std::string zipped(std::string_view text) {
    return GzipWriter().compress(text, true);
}

Ticks end_of(const Playback& playback) {
    return playback.replay().moments().back().time;
}

/// A replay of half a minute of battle, with helpers that damage its file.
class SavedReplay : public testing::Test {
protected:
    SavedReplay() {
        recording.play(30_s);
        path = recording.finish_recording().path;
        bytes = must(os::read_file(path));
        text = unzipped(path);
    }

    Result<Playback> open(std::string_view contents) const {
        return RecordingFixture::open_file(recording.scratch.write("spoilt.gz", contents));
    }

    /// Checks that every moment of a damaged replay matches the undamaged replay at the same time.
    void expect_only_sound_frames(Playback& spoilt) const {
        Playback sound = must(RecordingFixture::open_file(path));
        for (Ticks time; time <= end_of(spoilt); time += 11_ticks) {
            const RoomSnapshot shown = spoilt.at(spoilt.replay().moment_at(time));
            const RoomSnapshot real = sound.at(sound.replay().moment_at(shown.status().time));
            const auto position = [](const RoomSnapshot& room) {
                return room.for_viewer(blue).view_as<battle::View>()->own[0].pose.position;
            };
            ASSERT_EQ(position(shown), position(real));
        }
    }

    [[nodiscard]] std::size_t place_of_frame(int tick) const {
        return text.find(fmt::format(R"({{"type":"frame","tick":{},)", tick));
    }

    RecordingFixture recording{quick_match({agent, rush_bot}, 1)};
    std::filesystem::path path;
    std::string bytes;
    std::string text;
};

TEST_F(SavedReplay, CutAnywhereItPlaysUpToThere) {
    Ticks reached;
    for (std::size_t size = bytes.size() / 4; size < bytes.size(); size += bytes.size() / 9) {
        Playback cut = must(open(bytes.substr(0, size)));
        EXPECT_FALSE(cut.replay().is_complete());
        EXPECT_TRUE(mentions(cut.warning(), "cut short"));
        EXPECT_GT(end_of(cut), reached);
        reached = end_of(cut);
        EXPECT_TRUE(verify(cut));
    }
    EXPECT_FALSE(must(open(bytes.substr(0, bytes.size() - 3))).replay().is_complete());
    EXPECT_EQ(end_of(must(open(text.substr(0, place_of_frame(123) + 40)))), 122_ticks);
}

TEST_F(SavedReplay, AWrongByteAnywhereCostsAtMostItsFiveSeconds) {
    const std::size_t all_moments = must(open(bytes)).replay().moments().size();
    for (std::size_t place = bytes.size() / 4; place < bytes.size(); place += bytes.size() / 11) {
        std::string corrupt = bytes;
        corrupt[place] = static_cast<char>(corrupt[place] ^ 0x55);
        Playback playback = must(open(corrupt));
        EXPECT_TRUE(mentions(playback.warning(), "incomplete"));
        EXPECT_GE(playback.replay().moments().size() + 56, all_moments);
        expect_only_sound_frames(playback);
    }
}

TEST_F(SavedReplay, ARecompressedFilePlaysUpToItsDamage) {
    std::string corrupt = zipped(text);
    corrupt.replace(corrupt.size() * 3 / 4, 40, 40, '\xFF');
    Playback playback = must(open(corrupt));
    EXPECT_TRUE(mentions(playback.warning(), "corrupt"));
    EXPECT_GE(end_of(playback), 14_s);
    expect_only_sound_frames(playback);
}

TEST_F(SavedReplay, ABadLineIsNamedAndPlayOnlyGoesOnFromBeforeIt) {
    Playback playback = must(open(replaced(text, "\"state\"", "oops", place_of_frame(123))));
    const auto line = 1 + std::ranges::count(text.substr(0, place_of_frame(123)), '\n');
    EXPECT_TRUE(mentions(playback.warning(), fmt::format("corrupt after 00:12 (line {}: ", line)));
    EXPECT_EQ(end_of(playback), 30_s);
    expect_only_sound_frames(playback);
    EXPECT_TRUE(branch(playback, playback.replay().moment_at(12_s), {agent, agent}, {}));
    EXPECT_TRUE(is_refused(check_can_branch(playback, playback.replay().moment_at(15_s)), error::bad_file, "corrupt"));
    EXPECT_TRUE(is_refused(verify(playback), error::bad_file, "corrupt"));
}

TEST_F(SavedReplay, AnInvalidFrameIsSkipped) {
    for (const auto& [before, after] : {std::pair{R"("blue-1")", R"("blue-99")"},
                                        {R"("x":)", R"("models":)"},
                                        {R"("x":)", R"("order":)"},
                                        {R"("x":)", R"("x":1e30,"z":)"}}) {
        Playback playback = must(open(replaced(text, before, after, place_of_frame(123))));
        EXPECT_EQ(playback.at(playback.replay().moment_at(13_s)).status().time, 13_s);
        EXPECT_TRUE(mentions(playback.warning(), "frame at 00:12 is corrupt (state.armies."));
    }
}

TEST_F(SavedReplay, VerifyingFindsAChangedFrameOrderOrHash) {
    for (const std::string& forged :
         {replaced(text, R"("y":)", R"("y":7,"z":)", place_of_frame(123)),
          replaced(text, R"("hash":")", R"("hash":"0)"), replaced(text, R"("action":"order")", R"("action":"ready")"),
          replaced(text, R"("seed":1,)", R"("seed":2,)")}) {
        EXPECT_TRUE(is_refused(verify(must(open(forged))), error::bad_file, "differs from its replay at"));
    }
}

TEST_F(SavedReplay, UnderChangedRulesItSaysSoAndStillPlays) {
    Playback playback = must(open(replaced(text, R"("rules_fingerprint":")", R"("rules_fingerprint":"0)")));
    EXPECT_TRUE(is_refused(verify(playback), error::bad_file, "rules have changed"));
    EXPECT_TRUE(is_refused(branch(playback, 5, {agent, agent}, {}), error::bad_file, "rules have changed"));
    EXPECT_EQ(playback.warning(), "");
    expect_only_sound_frames(playback);
}

TEST_F(SavedReplay, UnzippedAndSavedAgainItReadsTheSame) {
    std::string windows = "\xEF\xBB\xBF";
    std::string utf16 = "\xFF\xFE";
    for (const char letter : text) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
    for (const char letter : text.substr(0, place_of_frame(9))) utf16 += {letter, '\0'};
    const std::string spaced = replaced(text, R"("type":"frame",)", R"( "type": "frame", )");
    const std::string with_news = replaced(text, "\n", "\n\n{\"type\":\"of a later version\"}\n");
    for (const std::string& saved : {text, zipped(text), windows, zipped(windows), spaced, with_news}) {
        const Playback playback = must(open(saved));
        EXPECT_TRUE(playback.replay().is_complete());
        EXPECT_TRUE(verify(playback));
    }
    EXPECT_EQ(end_of(must(open(utf16))), 8_ticks);
}

TEST_F(SavedReplay, AFileWithNoFrameIsRefusedWithItsNameAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {"", "it is empty"},
        {zipped("\n"), "it is empty"},
        {"\x89PNG\r\n", "it is not a Sandtable replay"},
        {zipped(R"({"format":1,"terrain":[]})"), "it is not a Sandtable replay"},
        {"PK\x03\x04", "it is a ZIP archive"},
        {bytes.substr(0, 300), "it is cut short, inside its header"},
        {bytes.substr(0, 10) + "\xFF\xFF" + bytes.substr(12), "its beginning is corrupt"},
        {text.substr(0, 300), "its header is cut or corrupt"},
        {text.substr(0, text.find('\n') + 1), "it is cut or corrupt, with no whole frame"},
        {replaced(text, R"("format":1)", R"("format":4)"), "its format, 4, is newer than this version"},
        {replaced(text, R"("game":"battle")", R"("game":"chess")"), "it is of a game, 'chess', that"},
        {replaced(text, R"("models":24)", R"("models":0)"), "its header is corrupt: rules.units.spearmen.models"},
        {zipped(std::string(1'000'001, '\n')), "it has more than the limit of 1000000 lines"}};
    for (const auto& [contents, cause] : faults)
        EXPECT_TRUE(is_refused(open(contents), error::bad_file, "spoilt.gz: " + cause));
    EXPECT_TRUE(is_refused(RecordingFixture::open_file(recording.scratch.path()), error::bad_file, "is a folder"));
    EXPECT_TRUE(is_refused(unzip(zipped(std::string(3 << 20, 'a')), 1 << 20), error::bad_file, "limit of 1 MB"));
}

TEST_F(SavedReplay, ItsSummaryGivesItsEnd) {
    for (const auto& file : {path, recording.scratch.write("plain.jsonl", text)}) {
        const ReplaySummary summary = must(read_summary(file));
        EXPECT_EQ(summary.header.record.title, "Two fords");
        EXPECT_EQ(summary.status.time, 30_s);
        EXPECT_TRUE(summary.is_closed && !summary.is_running);
    }
    EXPECT_FALSE(
        must(read_summary(recording.scratch.write("cut.jsonl.gz", bytes.substr(0, bytes.size() / 2)))).is_closed);
    EXPECT_TRUE(
        is_refused(read_summary(recording.scratch.write("notes.txt", "hello")), error::bad_file, "not a Sandtable"));
    EXPECT_EQ(replays_in(recording.scratch.path()).size(), 3U);
}

TEST(Recording, NoReplayTakesThePlaceOfAnother) {
    const ScratchFolder folder;
    for (std::size_t count = 1; count <= 3; ++count) {
        auto file = must(ReplayFile::create(folder.path(), "same"));
        must(file.append(std::to_string(count)));
        EXPECT_EQ(replays_in(folder.path()).size(), count);
    }
    EXPECT_EQ(must(os::read_file(folder.path() / "same.jsonl.gz")), "1");
    EXPECT_EQ(must(os::read_file(folder.path() / "same-3.jsonl.gz")), "3");
}

TEST(Recording, ALobbyLeavesNoFileAndAMatchGivenUpLeavesAWholeOne) {
    RecordingFixture recording(quick_match({agent, rush_bot}, 1));
    must(recording.fixture.room.set_up(quick_match({human, rush_bot}, 1)));
    recording.play(1_s);
    const auto replay_buffer = replay_buffer_of(recording.fixture.room.snapshot());
    must(recording.fixture.room.set_up(quick_match({agent, rush_bot}, 2)));
    while (!replay_buffer->file_status().ended) std::this_thread::yield();
    EXPECT_EQ(replays_in(recording.scratch.path()), std::vector{replay_buffer->file_status().path});
    EXPECT_TRUE(must(RecordingFixture::open_file(replay_buffer->file_status().path)).replay().is_complete());
}

TEST(Recording, AFolderThatBecomesWritableInMidMatchGetsTheWholeReplay) {
    const ScratchFolder folder;
    const auto obstacle = folder.write("replays", "a file where the folder should be");
    RecordingFixture recording(quick_match({agent, rush_bot}, 1), obstacle);
    recording.play(10_s);
    const auto replay_buffer = replay_buffer_of(recording.fixture.room.snapshot());
    while (!replay_buffer->file_status().warning) std::this_thread::yield();
    EXPECT_TRUE(mentions(*replay_buffer->file_status().warning, "cannot write to " + obstacle.string()));
    std::filesystem::remove(obstacle);
    recording.play(20_s);
    EXPECT_FALSE(recording.finish_recording().warning);
    EXPECT_TRUE(verify(recording.open()));
}

TEST(Recording, AFloodOfCallsTakesBoundedSpace) {
    RecordingFixture recording(quick_match({agent, agent}, 1));
    recording.play(1_s);
    const auto recorder = recording.fixture.room.snapshot().recorder;
    ToolCall call{.time = 1_s, .tool = "get_battle_state", .arguments = "{}", .reply = std::string(300'000, 'a')};
    for (int count = 0; count < 60; ++count) recorder->record_call(red, call);
    recorder->record_call(blue, call);
    const Playback playback = recording.open();
    const CallLog::Contents flood = playback.replay().calls_until(red, 1_s);
    EXPECT_EQ(flood.calls, 60);
    EXPECT_EQ(flood.latest.front()->reply, call.reply);
    EXPECT_TRUE(mentions(flood.latest.back()->reply, "not_recorded"));
    EXPECT_EQ(playback.replay().calls_until(blue, 1_s).latest.at(0)->reply, call.reply);
}

}  // namespace
}  // namespace sandtable::replay
