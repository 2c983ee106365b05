// Each game's table of bots, and the level that follows a win.

#include <gmock/gmock.h>

#include "app/games/registry.hpp"
#include "app/shell/lobby/next_level.hpp"

namespace sandtable::app {
namespace {

/// The bots after a match in which the seats of `winners` won. A seat is "human", "agent" or a bot's name.
std::vector<std::string> bots_after(const std::vector<std::string>& seats, std::vector<Seat> winners) {
    match::RoomStatus status;
    for (const std::string& name : seats) {
        const auto kind = static_cast<match::SeatKind>(find_word(name, match::seat_kind_names).value_or(2));
        status.participants.push_back({kind, kind, name});
    }
    status.result = {std::move(winners), "last_army_standing"};
    return next_level_after(status, game_list().front().ladder).value_or(NextLevel{}).bots;
}

TEST(BotLadder, HasEveryBotOnceAndRatesEachLevelAboveTheLast) {
    for (const GameInfo& game : game_list()) {
        Words names;
        for (const BotLevel& level : game.ladder.bots) {
            names.push_back(level.bot);
            EXPECT_EQ(level.is_dummy(), !level.rating) << level.bot;
            if (const BotLevel* above = game.ladder.above(level.bot)) {
                EXPECT_GT(above->rating, level.rating) << level.bot;
            }
        }
        EXPECT_THAT(names, testing::UnorderedElementsAreArray(game.bot_names));
        EXPECT_TRUE(std::ranges::is_sorted(game.ladder.bots, {}, &BotLevel::difficulty));
        EXPECT_LT(game.ladder.nearest(newcomer_difficulty).rating, game.ladder.of(game.default_bot).rating);
        EXPECT_FALSE(game.ladder.nearest(Difficulty::practice).is_dummy());
    }
}

TEST(BotLadder, OnlyTheBotsThatAHumanBeatGoUpALevel) {
    using testing::ElementsAre;
    using testing::IsEmpty;
    EXPECT_THAT(bots_after({"human", "rush", "rush", "idle"}, {Seat{0}, Seat{1}}),
                ElementsAre("", "", "recruit", "rush"));
    EXPECT_THAT(bots_after({"marshal", "human", "tactician"}, {Seat{1}}), ElementsAre("", "", "marshal"));
    EXPECT_THAT(bots_after({"human", "marshal"}, {Seat{0}}), IsEmpty());
    EXPECT_THAT(bots_after({"human", "rush", "rush"}, {Seat{1}}), IsEmpty());
    EXPECT_THAT(bots_after({"human", "rush"}, {}), IsEmpty());
    EXPECT_THAT(bots_after({"agent", "rush"}, {Seat{0}}), IsEmpty());
}

}  // namespace
}  // namespace sandtable::app
