#include "app/session/scripts/console_runner.hpp"

#include <chrono>
#include <thread>

#include <gmock/gmock.h>

#include "app/session/screenshot_queue.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/match/host.hpp"

namespace sandtable::app {
namespace {

/// A console in a room where red is of a chosen kind, and blue is an idle bot.
class ConsoleRunnerTest : public testing::Test {
protected:
    static match::MatchSetup match_with(match::SeatKind red) {
        const auto assets = content::AssetCatalog::open(SANDTABLE_ROOT "/assets").value();
        const match::SeatSetup idle{match::SeatKind::bot, "idle"};
        return battle::battle_match({{}, {red == idle.kind ? idle : match::SeatSetup{red}, idle}, {}, 1, {}},
                                    assets.rules(), assets.load_map("two-fords").value());
    }

    void begin_match(match::SeatKind red) {
        ASSERT_TRUE(host.set_up(room_id, match_with(red)));
        host.adjust_room(room_id, [](match::Room& room, match::WallTime now) { room.start(now); });
    }

    /// Waits for the script's end, or with `until_output` only until it has printed something.
    mcp::script::Outcome wait(bool until_output = false) {
        for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
            const ConsoleRunner::Update update = console.poll();
            output += update.output;
            if (update.outcome) return *update.outcome;
            if (until_output && !output.empty()) return {};
        }
    }

    Result<std::string> run(const std::string& code) {
        const auto started = console.start(code);
        return started ? wait().result : pass_on(started);
    }

    match::Host host;
    std::string room_id = host.open_room(match_with(match::SeatKind::bot)).value();
    ScreenshotQueue screenshots{host, false};
    ConsoleRunner console{host, screenshots, room_id, false};
    std::string output;
};

TEST_F(ConsoleRunnerTest, NothingRunsForASeatedHumanUntilThePlaytestBegins) {
    begin_match(match::SeatKind::human);
    EXPECT_EQ(run("print(list_units())").error().code, error::forbidden);
    EXPECT_EQ(output, "");
    host.adjust_room(room_id, [](match::Room& room, match::WallTime) { room.begin_playtest(); });
    EXPECT_EQ(run("list_units{owner = 'enemy'}.total").value(), "8");
}

TEST_F(ConsoleRunnerTest, ARunningScriptReadsNothingOfTheNextMatch) {
    begin_match(match::SeatKind::bot);
    ASSERT_TRUE(console.start(R"(print("begun")
        while true do
            local ok, reply = pcall(get_overview)
            if ok and reply.participants[1].kind == "human" then print("leak") end
        end)"));
    wait(true);
    begin_match(match::SeatKind::human);
    EXPECT_THAT(wait().result.error().message, testing::HasSubstr("its match is gone"));
    EXPECT_THAT(output, testing::Not(testing::HasSubstr("leak")));
}

TEST_F(ConsoleRunnerTest, ChatToAnAgentBeginsAPlaytestAndReadingDoesNot) {
    begin_match(match::SeatKind::agent);
    ASSERT_TRUE(host.pair(host.new_pairing_code({room_id, Seat{0}}).value(), "agent"));
    ASSERT_TRUE(run("list_units()"));
    EXPECT_FALSE(host.snapshot(room_id)->status().playtest);
    ASSERT_TRUE(run("chat.send{text = 'They are in the wood'}"));
    EXPECT_TRUE(host.snapshot(room_id)->status().playtest);
}

TEST_F(ConsoleRunnerTest, ItLeavesTheDevsCodeValid) {
    const std::string code = host.new_pairing_code({room_id, spectator, match::Role::dev}).value();
    ASSERT_TRUE(run("1"));
    EXPECT_TRUE(host.pair(code, "dev"));
}

TEST_F(ConsoleRunnerTest, NothingRunsInAnArenaOrOnASealedHost) {
    EXPECT_FALSE(ConsoleRunner(host, screenshots, room_id, true).start("1"));
    host.seal();
    EXPECT_THAT(run("1").error().message, testing::HasSubstr("--sealed"));
}

TEST_F(ConsoleRunnerTest, VariablesOutliveAnErrorButNotRunningOutOfMemory) {
    EXPECT_FALSE(run("function twice(x) return 2 * x end error('no')"));
    EXPECT_EQ(run("twice(4)").value(), "8");
    EXPECT_FALSE(run("string.rep('x', 1 << 27)"));
    EXPECT_EQ(run("twice").value(), "null");
}

}  // namespace
}  // namespace sandtable::app
