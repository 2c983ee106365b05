#include <map>

#include "sim/hex/rules/rules.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::hex {
namespace {

using enum ActionKind;

struct Holding {
    Seat seat;
    Hex hex;
    int power = 1;
};

constexpr Hex centre{0, 0};
constexpr Hex east{1, 0};
constexpr Hex west{-1, 0};
constexpr Hex north{0, -1};
constexpr Hex south{0, 1};

/// A four-player opening board with 5 energy each, plus the given hexes. The home hexes keep every player in the game.
class Position {
public:
    Position(std::initializer_list<Holding> holdings) {
        board.energy.fill(5);
        for (const Holding& holding : holdings) board.give(cell(holding.hex), holding.seat, holding.power);
    }

    /// Takes the actions in seat order. A seat with no action rallies.
    void play(const std::vector<SubmitAction>& requests) {
        Actions actions;
        for (Seat seat; seat.index < requests.size(); ++seat.index)
            actions[seat.index] = must(check_action(board, seat, requests[seat.index]));
        resolved_actions = resolve(board, actions);
    }

    /// Such as "red 2", or "neutral 0".
    [[nodiscard]] std::string at(Hex hex) const {
        const auto owner = board.owner(cell(hex));
        return std::string(owner ? owner->colour() : "neutral") + " " + std::to_string(board.power[cell(hex)]);
    }
    [[nodiscard]] Cell cell(Hex hex) const { return must(board.grid->cell(hex)); }
    [[nodiscard]] std::string_view outcome(Seat seat) const { return name_of(resolved_actions[seat.index].outcome); }

    void take_home_of(Seat seat) { board.give(*opening_board(4).held[seat.index], std::nullopt, 0); }
    /// Gives the seat neutral hexes until it has that many.
    void grow(Seat seat, int hexes) {
        while (board.hexes(seat) < hexes) board.give(*(board.grid->all() - board.occupied()), seat, 1);
    }

    Board board = opening_board(4);
    ResolvedActions resolved_actions;
};

testing::AssertionResult refuses(const Position& position, const SubmitAction& request, std::string_view words) {
    return is_refused(check_action(position.board, red, request), error::bad_argument, words);
}

TEST(HexOpening, EachStartsAtItsHomeWithPowerTwoAndThreeEnergy) {
    const std::map<int, std::vector<Hex>> homes{
        {2, {{3, 0}, {-3, 0}}}, {3, {{4, 0}, {-4, 4}, {0, -4}}}, {4, {{4, -1}, {-1, 4}, {-4, 1}, {1, -4}}}};
    for (const auto& [players, hexes] : homes) {
        const Board board = opening_board(hexes.size());
        EXPECT_EQ(board.grid->all().count(), players == 2 ? 37 : 61);
        EXPECT_EQ(board.occupied().count(), players);
        for (Seat seat; seat.index < hexes.size(); ++seat.index) {
            EXPECT_EQ(board.owner(must(board.grid->cell(hexes[seat.index]))), seat);
            EXPECT_EQ(board.total_power(seat), 2);
            EXPECT_EQ(board.energy[seat.index], 3);
        }
    }
}

TEST(HexRally, GivesOneEnergyAndNeverPastTen) {
    Position position{};
    position.board.energy[blue.index] = 10;
    position.play({});
    EXPECT_EQ(position.board.energy, (std::array{6, 10, 6, 6}));
}

TEST(HexFortify, CostsOneAndAddsOnePowerUpToThree) {
    Position position{{red, centre, 2}};
    position.play({{fortify, centre}});
    EXPECT_EQ(position.at(centre), "red 3");
    EXPECT_EQ(position.board.energy[red.index], 4);
    EXPECT_TRUE(refuses(position, {fortify, centre}, "at power 3 already"));
}

TEST(HexExpand, CostsOneAndTakesANeutralNeighbourAtPowerOne) {
    Position position{{red, west, 3}};
    position.play({{expand, centre}});
    EXPECT_EQ(position.at(centre), "red 1");
    EXPECT_EQ(position.at(west), "red 3");
    EXPECT_EQ(position.board.energy[red.index], 4);
}

TEST(HexExpand, ACollisionGivesTheHexToNobodyAndIsPaidFor) {
    Position position{{red, west, 3}, {blue, east}, {gold, north}, {violet, south}};
    position.play({{expand, centre}, {expand, centre}, {expand, centre}, {expand, Hex{0, 2}}});
    EXPECT_EQ(position.at(centre), "neutral 0");
    EXPECT_EQ(position.at({0, 2}), "violet 1");
    EXPECT_EQ(position.outcome(red), "collided");
    EXPECT_EQ(position.board.energy, (std::array{4, 4, 4, 4}));
}

TEST(HexExpand, ItSucceedsThoughTheHexThatItCameFromIsLost) {
    Position position{{red, centre}, {blue, east, 2}};
    position.play({{expand, west}, {attack, centre}});
    EXPECT_EQ(position.at(centre), "blue 1");
    EXPECT_EQ(position.at(west), "red 1");
}

TEST(HexAttack, TheStrongerTakesTheHexAtPowerOneForTwoEnergy) {
    Position position{{red, west, 3}, {blue, centre, 2}};
    position.play({{attack, centre}});
    EXPECT_EQ(position.at(centre), "red 1");
    EXPECT_EQ(position.at(west), "red 3");
    EXPECT_EQ(position.board.energy[red.index], 3);
}

TEST(HexAttack, EqualsBothLoseOnePower) {
    Position position{{red, west, 3}, {blue, centre, 3}};
    position.play({{attack, centre}});
    EXPECT_EQ(position.at(west), "red 2");
    EXPECT_EQ(position.at(centre), "blue 2");
}

TEST(HexAttack, TheWeakerAloneLosesOnePower) {
    Position position{{red, west, 2}, {blue, centre, 3}};
    position.play({{attack, centre}});
    EXPECT_EQ(position.at(west), "red 1");
    EXPECT_EQ(position.at(centre), "blue 3");
}

TEST(HexAttack, TheStrongestNeighbourFightsAndOfEqualsTheLowest) {
    Position position{{red, west}, {red, north, 2}, {red, south, 2}, {red, east, 2}, {blue, centre, 3}};
    position.play({{attack, centre}});
    EXPECT_EQ(position.at(north), "red 1");
    EXPECT_EQ(position.board.total_power(red), 8);
}

TEST(HexAttack, FortifyComesFirst) {
    Position position{{red, west, 2}, {blue, centre}};
    position.play({{attack, centre}, {fortify, centre}});
    EXPECT_EQ(position.outcome(red), "even");
    EXPECT_EQ(position.at(west), "red 1");
    EXPECT_EQ(position.at(centre), "blue 1");
}

TEST(HexAttack, MutualAttacksOfEqualsCostEachTwoPower) {
    Position position{{red, west, 3}, {blue, centre, 3}};
    position.play({{attack, centre}, {attack, west}});
    EXPECT_EQ(position.at(west), "red 1");
    EXPECT_EQ(position.at(centre), "blue 1");
}

TEST(HexAttack, InAMutualAttackTheTakenHexHasPowerOneWhateverItLost) {
    Position position{{red, west, 2}, {blue, centre}};
    position.play({{attack, centre}, {attack, west}});
    EXPECT_EQ(position.outcome(blue), "repulsed");
    EXPECT_EQ(position.at(west), "red 2");
    EXPECT_EQ(position.at(centre), "red 1");
}

TEST(HexAttack, AHexThatIsTakenStillMakesItsOwnAttack) {
    Position position{{red, west, 3}, {blue, centre, 2}, {gold, east}};
    position.play({{attack, centre}, {attack, east}});
    EXPECT_EQ(position.at(centre), "red 1");
    EXPECT_EQ(position.at(east), "blue 1");
}

TEST(HexAttack, OfThreeAttackersOnOneHexTheStrongestTakesIt) {
    Position position{{red, west, 2}, {blue, east, 3}, {gold, north}, {violet, centre}};
    position.play({{attack, centre}, {attack, centre}, {attack, centre}});
    EXPECT_EQ(position.at(centre), "blue 1");
    EXPECT_EQ(position.outcome(red), "outdone");
    EXPECT_EQ(position.at(west), "red 2");
    EXPECT_EQ(position.at(north), "neutral 0");
}

TEST(HexAttack, IfTheStrongestOfThreeAttackersTieTheHexTurnsNeutral) {
    Position position{{red, west, 3}, {blue, east, 2}, {gold, north, 3}, {violet, centre}};
    position.play({{attack, centre}, {attack, centre}, {attack, centre}});
    EXPECT_EQ(position.at(centre), "neutral 0");
    EXPECT_EQ(position.outcome(red), "neutralised");
    EXPECT_EQ(position.outcome(blue), "outdone");
}

TEST(HexAttack, ThreeEqualAttackersWearAHexDownTogether) {
    Position position{{red, west, 2}, {blue, east, 2}, {gold, north, 2}, {violet, centre, 2}};
    position.play({{attack, centre}, {attack, centre}, {attack, centre}});
    EXPECT_EQ(position.at(centre), "neutral 0");
    EXPECT_EQ(position.at(north), "gold 1");
}

TEST(HexCleanup, AHexAtPowerZeroTurnsNeutral) {
    Position position{{red, west}, {blue, centre}};
    position.play({{attack, centre}});
    EXPECT_EQ(position.at(west), "neutral 0");
    EXPECT_EQ(position.at(centre), "neutral 0");
}

TEST(HexIncome, IsOneForEveryFullFiveHexesAsTheTickEnds) {
    Position position{{red, east}};
    position.grow(red, 4);
    position.grow(blue, 9);
    position.grow(gold, 10);
    position.grow(violet, 4);
    position.board.energy[gold.index] = 8;
    position.play({{expand, Hex{2, 0}}});
    EXPECT_EQ(position.board.energy, (std::array{5 - 1 + 1, 5 + 1 + 1, 10, 5 + 1}));
}

TEST(HexEnding, APlayerWithNoHexIsOutAndTheLastOneLeftWinsAtOnce) {
    Position position{{red, west, 2}, {blue, centre}};
    for (const Seat seat : {blue, gold, violet}) position.take_home_of(seat);
    EXPECT_FALSE(result_of(position.board));
    position.play({{attack, centre}});
    EXPECT_EQ(must(result_of(position.board)).winners, std::vector{red});
    EXPECT_EQ(must(result_of(position.board)).reason, "last_player_standing");
}

TEST(HexEnding, IfTheLastTwoGoOutTogetherNobodyWins) {
    Position position{{red, west}, {blue, centre}};
    for (const Seat seat : {red, blue, gold, violet}) position.take_home_of(seat);
    position.play({{attack, centre}});
    EXPECT_TRUE(must(result_of(position.board)).winners.empty());
}

TEST(HexEnding, After25TicksHexesDecideThenPowerThenEnergyAndElseItIsShared) {
    const auto ending = [](Position position) {
        for (int tick = 0; tick < 25; ++tick) {
            EXPECT_FALSE(is_over(position.board));
            position.play({});
        }
        return position;
    };
    const auto verdict = [](const Position& position) {
        const HexResult end = must(result_of(position.board));
        return std::pair(end.winners, std::string(end.reason));
    };
    using Verdict = std::pair<std::vector<Seat>, std::string>;
    EXPECT_EQ(verdict(ending({{red, west, 3}, {blue, east}, {blue, north}})), Verdict({blue}, "most_hexes"));
    EXPECT_EQ(verdict(ending({{red, west, 2}, {blue, east}})), Verdict({red}, "most_power"));
    Position level = ending({{gold, west}, {blue, east}});
    EXPECT_EQ(verdict(level), Verdict({blue, gold}, "shared"));
    --level.board.energy[blue.index];
    EXPECT_EQ(verdict(level), Verdict({gold}, "most_energy"));
}

TEST(HexRefusal, NamesTheCause) {
    Position position{{red, west}, {blue, centre}};
    EXPECT_TRUE(refuses(position, {expand}, "target is missing"));
    EXPECT_TRUE(refuses(position, {expand, Hex{4, 1}}, "(4, 1) is off the board"));
    EXPECT_TRUE(refuses(position, {expand, Hex{2'000'000'000, 2'000'000'000}}, "is off the board"));
    EXPECT_TRUE(refuses(position, {expand, east}, "(1, 0) is not adjacent"));
    EXPECT_TRUE(refuses(position, {attack, Hex{-1, 4}}, "(-1, 4) is not adjacent"));
    EXPECT_TRUE(refuses(position, {expand, centre}, "is blue's, and expand needs a neutral hex"));
    EXPECT_TRUE(refuses(position, {attack, west}, "is yours, and attack needs an enemy's hex"));
    EXPECT_TRUE(refuses(position, {attack, north}, "is neutral, and attack needs an enemy's hex"));
    EXPECT_TRUE(refuses(position, {fortify, centre}, "is blue's, and fortify needs one of your own"));
    position.board.energy[red.index] = 1;
    EXPECT_TRUE(refuses(position, {attack, centre}, "attack costs 2, and you have 1"));
}

TEST(HexRefusal, ListsTheLegalTargetsOrElseWhatCanBeDone) {
    Position position{{red, west}, {blue, centre}};
    EXPECT_TRUE(refuses(position, {attack, north}, "You can attack at (0, 0)."));
    position.board.energy[red.index] = 1;
    EXPECT_TRUE(refuses(position, {attack, centre}, "You can fortify at (-1, 0) or (4, -1)."));
    position.board.energy[red.index] = 0;
    EXPECT_TRUE(refuses(position, {expand, north}, "You cannot expand in this tick. You can always rally"));
}

}  // namespace
}  // namespace sandtable::hex
