#include "app/shell/challenges/best_results.hpp"

#include <gmock/gmock.h>

#include "app/shell/challenges/challenge_entry.hpp"
#include "sim/os/files.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::app {
namespace {

TEST(BestResults, Format1OpensWhole) {
    const BestResults wanted{{"brace", BestWin{Ticks::from(41.5), 87}}, {"ford", std::nullopt}};
    EXPECT_EQ(load_best_results(SANDTABLE_ROOT "/tests/samples/challenges-format-1.json").value(), wanted);
}

TEST(BestResults, EachFigureKeepsItsBestAndALossChangesNothing) {
    const ScratchFolder folder;
    const auto file = folder.write("challenges.json", R"({"format": 1, "challenges": {"retired": {"won": false}}})");
    const Ticks fastest = 50_s + 1_ticks;
    for (const std::optional<BestWin> win :
         {std::optional<BestWin>(), {{fastest, 100}}, {{70_s, 300}}, {{60_s, 200}}, {}})
        ASSERT_TRUE(add_best_result(file, "brace", win));
    EXPECT_EQ(load_best_results(file).value(),
              (BestResults{{"brace", BestWin{fastest, 300}}, {"retired", std::nullopt}}));
}

TEST(BestResults, AFileThatCannotBeReadIsNamedAndGetsABackupOfItsOwn) {
    const ScratchFolder folder;
    std::map<std::filesystem::path, std::string> backups;
    for (const std::string text : {"{", R"({"format": 2})", R"({"challenges": {"brace": {"won": true}}})"}) {
        const auto file = folder.write("challenges.json", text);
        EXPECT_THAT(load_best_results(file).error().message, testing::StartsWith("challenges.json"));
        backups[add_best_result(file, "ford", std::nullopt).value().backup.value()] = text;
        EXPECT_EQ(load_best_results(file).value(), (BestResults{{"ford", std::nullopt}}));
    }
    EXPECT_EQ(backups.size(), 3U);
    for (const auto& [backup, text] : backups) EXPECT_EQ(os::read_file(backup).value(), text);
}

TEST(BestResults, AChangedMatchIsNotTheChallenge) {
    ChallengeEntry entry{"brace", "Brace"};
    entry.config.map = "brace.json";
    entry.config.seats = entry.seats_with_bot_allies = {{match::SeatKind::human}, {match::SeatKind::bot, "rush"}};
    const auto counts_after = [&](const std::function<void(MatchConfig&)>& change) {
        MatchConfig config = entry.config;
        change(config);
        return entry.is_played_by(config);
    };
    EXPECT_TRUE(counts_after([](MatchConfig& config) { config.seed = 7; }));
    EXPECT_FALSE(counts_after([](MatchConfig& config) { config.seats[1].bot = "idle"; }));
    EXPECT_FALSE(counts_after([](MatchConfig& config) { config.map = "mine.json"; }));
    EXPECT_FALSE(counts_after([](MatchConfig& config) { config.unsaved_map = 1; }));
    EXPECT_FALSE(counts_after([](MatchConfig& config) { config.evens_points = true; }));
    EXPECT_FALSE(counts_after([](MatchConfig& config) { config.has_central_goal = true; }));
}

}  // namespace
}  // namespace sandtable::app
