// Tests who is winning: the chance of winning the match, and the state of each melee.

#include <gtest/gtest.h>

#include "app/games/battle/scene/battle_chance_model.hpp"
#include "app/games/battle/story/melee_status.hpp"
#include "sim/battle/model/situation.hpp"
#include "sim/core/random.hpp"
#include "tests/chances/softmax_fit.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::app::win_chances_test {
namespace {

using battle::BattleFixture;

float chance_of(Seat seat, const BattleFixture& field, Viewer viewer = spectator) {
    return battle_chances(field.view(viewer))[seat.index];
}

/// Few games leave each tenth much noise, so the gap allowed is wider than that of `fit_chances check`.
void expect_calibrated(const std::vector<fitting::Position>& positions) {
    const fitting::Calibration model = fitting::calibration_of(positions);
    EXPECT_LT(model.worst_gap(), 0.15);
    EXPECT_LT(model.brier, fitting::calibration_of_strength(positions).brier);
}

TEST(WinChances, AreCalibratedAndBeatStrengthAloneInBattlesThatTheyWereNotFittedOn) {
    const fitting::Positions positions = fitting::play_battles(2'000'001, 80);
    expect_calibrated(positions.spectator);
    expect_calibrated(positions.player);
}

TEST(WinChances, AreCalibratedAndBeatHexesAloneInHexWar) {
    expect_calibrated(fitting::play_hexwar(2'000'001, 60).spectator);
}

TEST(WinChances, TheFitFindsTheWeightsThatMadeTheResults) {
    Random random(1, 0);
    const auto feature = [&] { return static_cast<float>(random.between(-1000, 1000)) / 1000; };
    const std::array weights{2.0F, -1.0F};
    std::vector<fitting::Position> positions(4000);
    for (fitting::Position& position : positions) {
        position.contenders = {{red, {feature(), feature()}}, {blue, {feature(), feature()}}};
        const bool red_wins = random.chance(Ratio::from(softmax_chances(position.contenders, weights, Teams())[0]));
        position.won[red_wins ? 0 : 1] = 1;
    }
    const std::vector<float> fitted = fitting::fit_weights(positions, &fitting::Position::contenders);
    EXPECT_NEAR(fitted[0], 2, 0.15);
    EXPECT_NEAR(fitted[1], -1, 0.15);
}

TEST(WinChances, AHiddenChangeMovesTheSpectatorsChanceAndNotThePlayersEstimate) {
    const auto armies_with = [](std::string_view hidden) {
        return std::vector<std::vector<battle::Unit>>{{{"spearmen", 0, -60}, {"knights", 20, -60}},
                                                      {{"spearmen", 0, -10}, {hidden, 60, 70}}};
    };
    BattleFixture one(armies_with("knights"));
    BattleFixture twin(armies_with("mage"));
    twin["blue-2"].health = twin["blue-2"].health / 2;
    twin["blue-2"].morale = twin["blue-2"].morale / 4;
    for (BattleFixture* field : {&one, &twin}) field->run(2_s);
    ASSERT_TRUE(one.sees(red, "blue-1") && !one.sees(red, "blue-2"));
    EXPECT_EQ(battle_chances(one.view(red)), battle_chances(twin.view(red)));
    EXPECT_GT(chance_of(red, twin), chance_of(red, one) + 0.2F);

    const float before = chance_of(red, one, red);
    one["blue-1"].morale = one["blue-1"].morale / 4;
    EXPECT_GT(chance_of(red, one, red), before + 0.05F) << "a change in sight counts";
}

TEST(WinChances, SightingACheapRegimentOfTheStandardArmyIsNoGain) {
    std::vector<std::vector<battle::Unit>> armies(2);
    for (const battle::UnitIndex type : battle::shipped().rules()->standard_army) {
        const std::string& id = battle::shipped().rules()->units[type].id;
        const double x = -60.0 + 16.0 * static_cast<double>(armies[0].size());
        armies[0].push_back({id, x, -60});
        armies[1].push_back({id, x, id == "light_cavalry" ? -10.0 : 70.0});
    }
    BattleFixture field(armies);
    field.run(1_s);
    ASSERT_EQ(field.view(red).seen.size(), 1);
    EXPECT_NEAR(chance_of(red, field, red), 0.5, 0.01);
}

TEST(WinChances, AreEvenAtTheStartSharedByAlliesAndCertainOnlyAtTheEnd) {
    BattleFixture field = battle::begin_scenario(R"({"armies": [{"team": 1}, {"team": 1}, {"team": 2}, {"team": 2}]})");
    EXPECT_EQ(battle_chances(field.view(spectator)), (WinChances{0.5F, 0.5F, 0.5F, 0.5F}));
    EXPECT_NEAR(chance_of(red, field, red), 0.5, 0.03);
    std::vector<std::unique_ptr<battle::Bot>> bots;
    for (const char* name : {"rush", "rush", "idle", "idle"}) bots.push_back(battle::make_bot(name));
    field.play_out(bots, [&] {
        if (field.battle.outcome || field.battle.time.count % 50 != 0) return;
        const WinChances chances = battle_chances(field.view(spectator));
        EXPECT_TRUE(chances[0] > 0 && chances[0] < 1 && chances[0] == chances[1]);
        EXPECT_NEAR(chances[0] + chances[2], 1, 1e-5);
    });
    EXPECT_EQ(battle_chances(field.view(gold)), final_chances(must(field.battle.outcome).winners));
    EXPECT_EQ(chance_text(0.9999F) + chance_text(0.0001F) + chance_text(1) + chance_text(0), "99%1%100%0%");
}

TEST(WinChances, RiseAsAGoalsCountdownRunsOut) {
    BattleFixture field =
        battle::begin_scenario(R"({"goals": [{"kind": "survive", "seat": 2, "seconds": 200}], "armies": [{}, {}]})");
    const float at_start = chance_of(blue, field);
    field.run(190_s);
    EXPECT_GT(at_start, 0.5F);
    EXPECT_GT(chance_of(blue, field), std::max(at_start, 0.95F));
}

TEST(Melees, FavourTheSideThatTheRegimentPanelSaysIsWinning) {
    int decided = 0;
    for (const std::string_view enemy : {"light_cavalry", "spearmen", "great_weapons", "knights"}) {
        BattleFixture field({{{"spearmen"}}, {{enemy, 0, 12, battle::south}}});
        field.attack("blue-1", "red-1");
        ASSERT_TRUE(field.run_until(battle::EventKind::clash, "blue-1"));
        field.run(8_s);
        const battle::View view = field.view(red);
        const std::vector<MeleeStatus> melees = melees_in(view);
        ASSERT_EQ(melees.size(), 1U) << enemy;
        const float reds = melees[0].striker.seat == red ? melees[0].strikers_share : 1 - melees[0].strikers_share;
        const battle::MeleeBalance balance = must(situation_of(view, view.own[0]).balance);
        EXPECT_EQ(reds > decisive_melee_share, balance == battle::MeleeBalance::winning) << enemy;
        EXPECT_EQ(1 - reds > decisive_melee_share, balance == battle::MeleeBalance::losing) << enemy;
        decided += balance == battle::MeleeBalance::even ? 0 : 1;
    }
    EXPECT_GE(decided, 2);
}

TEST(Wavering, NamesTheRearAttackOrElseTheLosses) {
    for (const auto& [facing, reason] :
         {std::pair(battle::south, "hit in the rear"), std::pair(battle::north, "heavy losses")}) {
        BattleFixture field({{{"spearmen", 0, 0, facing}}, {{"great_weapons", 0, 12, battle::south}}});
        field.attack("blue-1", "red-1");
        const auto reason_now = [&] {
            const battle::View view = field.view(red);
            return wavering_reason(view, view.own[0]);
        };
        EXPECT_EQ(reason_now(), "");
        ASSERT_TRUE(field.run_until([&] { return !reason_now().empty(); }));
        EXPECT_EQ(reason_now(), reason);
    }
}

}  // namespace
}  // namespace sandtable::app::win_chances_test
