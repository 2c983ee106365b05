#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

constexpr Unit gold_reserve{"spearmen", -74, 74};
constexpr Unit violet_reserve{"spearmen", 74, -74};

void put_to_flight(BattleFixture& field, const std::vector<std::string>& ids) {
    for (const std::string& id : ids) field[id].morale = {};
    field.run(1_ticks);
}

std::vector<Seat> winners_on_time(BattleFixture& field) {
    field.run(longest_battle - field.battle.time);
    EXPECT_EQ(must(field.battle.outcome).ending, EndReason::time_limit);
    return must(field.battle.outcome).winners;
}

TEST(Victory, AnArmyBreaksWhenEachRegimentIsDestroyedOrInFlight) {
    BattleFixture field({{{"spearmen"}, red_reserve}, {blue_reserve}});
    field["red-1"].pending.harm = Health::from(240);
    field.run(1_s);
    EXPECT_EQ(field.events(EventKind::slain, "red-1").size(), 1U);
    EXPECT_FALSE(field.view(blue).armies[red.index].broken);
    put_to_flight(field, {"red-2"});
    EXPECT_TRUE(field.view(blue).armies[red.index].broken);
}

TEST(Victory, TheMatchEndsWhenOnlyOneArmyIsUnbroken) {
    BattleFixture field({{red_reserve}, {blue_reserve}, {gold_reserve}, {violet_reserve}});
    put_to_flight(field, {"red-1"});
    put_to_flight(field, {"violet-1"});
    EXPECT_FALSE(field.battle.outcome);
    put_to_flight(field, {"blue-1"});
    EXPECT_EQ(must(field.battle.outcome).winners, std::vector{gold});
    EXPECT_EQ(must(field.battle.outcome).ending, EndReason::last_army_standing);
    const std::uint64_t at_the_end = state_hash(field.battle);
    field.run(1_s);
    EXPECT_EQ(state_hash(field.battle), at_the_end);
}

TEST(Victory, EachArmyFightsAllTheOthers) {
    BattleFixture field({{{"spearmen", 0, -3.2}}, {{"spearmen"}}, {{"spearmen", 0, 3.2, south}}});
    field.run(2_s);
    EXPECT_EQ(field["blue-1"].contacts.size(), 2U);
    EXPECT_EQ(field["red-1"].opponent, 1U);
    EXPECT_EQ(field["gold-1"].opponent, 1U);
}

TEST(Victory, AtTenMinutesTheMostStrengthWins) {
    BattleFixture field({{red_reserve}, {{"swordsmen", 74, 74}}});
    field.run(600_s - 1_ticks);
    EXPECT_FALSE(field.battle.outcome);
    EXPECT_EQ(winners_on_time(field), std::vector{blue});
}

TEST(Victory, StrengthIsPointsTimesTheShareOfHealthLeft) {
    for (const auto& [health, winner] : {std::pair(159.0, red), std::pair(161.0, blue)}) {
        BattleFixture field({{red_reserve}, {{"knights", 74, 74}}});
        field["blue-1"].health = Health::from(health);
        EXPECT_EQ(winners_on_time(field), std::vector{winner});
    }
}

TEST(Victory, AFleeingRegimentCountsHalfAndEqualStrengthIsADraw) {
    BattleFixture field(
        {{red_reserve, {"spearmen", -60, -74}}, {blue_reserve, {"spearmen", 30, 0}, {"spearmen", 30, 30}}});
    field.run(598_s);
    put_to_flight(field, {"blue-2", "blue-3"});
    EXPECT_TRUE(winners_on_time(field).empty());
}

TEST(Victory, ArmiesThatBreakTogetherDraw) {
    BattleFixture field({{red_reserve}, {blue_reserve}});
    put_to_flight(field, {"red-1", "blue-1"});
    EXPECT_TRUE(must(field.battle.outcome).winners.empty());
    EXPECT_EQ(must(field.battle.outcome).ending, EndReason::all_armies_broken);
}

TEST(Victory, ABrokenArmyLeavesTheFieldAndDoesNotBecomeASpectator) {
    BattleFixture field({{{"spearmen"}}, {{"spearmen", 0, 30}}, {gold_reserve}});
    put_to_flight(field, {"red-1"});
    EXPECT_EQ(field.events(EventKind::army_broken).at(0).audience, SeatSet::everyone());
    field.move("blue-1", 0, 0);
    field.run(30_s);
    EXPECT_FALSE(field.sees(blue, "red-1"));
    const View view = field.view(red);
    EXPECT_EQ(view.own.at(0).activity, Activity::destroyed);
    EXPECT_TRUE(view.seen.empty());
    EXPECT_EQ(view.known_position(id_of("blue-1")), at(0, 30));
    EXPECT_EQ(view.never_seen(gold), 1);
}

}  // namespace
}  // namespace sandtable::battle
