#include <iostream>

#include "sim/hex/bots/bots.hpp"
#include "sim/hex/rules/rules.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::hex {
namespace {

/// Plays a whole game as a room does, and fails on any action that a room would refuse.
Board game_between(const Words& bots, std::uint64_t seed) {
    Frame frame;
    frame.board = opening_board(bots.size());
    while (!is_over(frame.board)) {
        Actions actions;
        for (Seat seat; seat.index < bots.size(); ++seat.index) {
            if (frame.board.is_out(seat)) continue;
            const View view = view_of(frame, seat);
            Random random = bot_random(seed, view);
            const Action action = find_bot(bots[seat.index])(view, random);
            actions[seat.index] =
                must(check_action(view.board, seat, {action.kind, view.board.grid->hex(action.target)}));
        }
        PastTick tick{frame.board, {}, {}};
        tick.resolved_actions = resolve(frame.board, actions);
        record_tick(frame, tick);
    }
    return frame.board;
}

struct Score {
    int wins = 0;
    int draws = 0;
};

/// Seeds 1 to 100, each from both seats.
Score of_200_games(std::string_view bot, std::string_view opponent) {
    Score score;
    for (std::uint64_t game = 0; game < 200; ++game) {
        const Seat seat{game % 2};
        // Between identical bots, swapping seats would only repeat the same game.
        const std::uint64_t seed = 1 + (bot == opponent ? game : game / 2);
        const Board board = game_between(seat == red ? Words{bot, opponent} : Words{opponent, bot}, seed);
        const std::vector<Seat> winners = must(result_of(board)).winners;
        score.wins += winners == std::vector{seat} ? 1 : 0;
        score.draws += winners.size() == 1 ? 0 : 1;
    }
    std::cout << bot << " against " << opponent << ": " << score.wins << " wins, " << score.draws << " draws\n";
    return score;
}

TEST(HexBots, TacticianBeatsRandomNineTimesInTen) {
    EXPECT_GE(of_200_games("tactician", "random").wins, 180);
}

TEST(HexBots, TacticianBeatsRushTwiceInThree) {
    EXPECT_GE(of_200_games("tactician", "rush").wins, 134);
}

TEST(HexBots, UnderAQuarterOfGamesBetweenTacticiansAreDraws) {
    EXPECT_LT(of_200_games("tactician", "tactician").draws, 50);
}

TEST(HexBots, TwoThatWantTheCentreDoNotCollideThereForEver) {
    // The two bots meet when they hold 6 hexes in total.
    for (std::uint64_t seed = 1; seed <= 200; ++seed)
        EXPECT_GE(game_between({"rush", "rush"}, seed).occupied().count(), 18) << seed;
}

TEST(HexBots, AllButIdleStateAPlanThatFollowsTheBoard) {
    const Board opening = opening_board(2);
    const Board ending = game_between({"tactician", "tactician"}, 1);
    EXPECT_EQ(plan_of(find_bot("idle"), opening, red), "");
    EXPECT_TRUE(mentions(plan_of(find_bot("random"), opening, red), "No plan"));
    EXPECT_TRUE(mentions(plan_of(find_bot("rush"), opening, red), "centre"));
    EXPECT_TRUE(mentions(plan_of(find_bot("tactician"), opening, red), "open ground"));
    EXPECT_TRUE(mentions(plan_of(find_bot("tactician"), ending, red), "attack"));
}

TEST(HexBots, EachKindPlaysOnlyLegalActionsInAGameOfFour) {
    const Board board = game_between({"idle", "random", "rush", "tactician"}, 1);
    EXPECT_LE(board.hexes(red), 1);
    EXPECT_GT(board.hexes(violet), board.hexes(blue));
}

}  // namespace
}  // namespace sandtable::hex
