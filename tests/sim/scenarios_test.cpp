#include <fmt/format.h>

#include "sim/battle/content/map_lint.hpp"
#include "sim/core/random.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::battle {
namespace {

const std::string longbow_rules =
    R"("rules": {"units": {"longbowmen": {"like": "archers", "traits": ["bows", "armour_piercing"],
    "bow": {"range": 55, "damage": 3, "reload_s": 5}}}, "bows": {"hit_chance": 1}},)";

TEST(Scenarios, ABowsRangeDamageAndReloadAreItsTypesAndItCanPierceArmour) {
    const auto harm_by = [](std::string_view type, int range) {
        BattleFixture field =
            begin_scenario(fmt::format(R"({{{} "armies": [{{"regiments": [{{"unit_type": "{}", "x": 0, "y": 0}}]}},
            {{"regiments": [{{"unit_type": "knights", "x": 0, "y": {}}}]}}]}})",
                                       longbow_rules, type, range));
        return field.harm_to("blue-1", 9_s);
    };
    EXPECT_EQ(harm_by("archers", 54), 0);
    EXPECT_NEAR(harm_by("archers", 44), 18 * 1.8 * 0.55, 0.01);
    EXPECT_NEAR(harm_by("longbowmen", 54), 2 * 18 * 3 * (1 - 0.45 / 2), 0.01);
    EXPECT_EQ(harm_by("longbowmen", 56), 0);
}

TEST(Scenarios, AFaultIsRefusedWithItsPlaceAndCause) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {R"({"rules": {"units": {"archers": {"bow": {"range": 56}}}}})",
         "rules.units.archers.bow.range: must be a number from 1 to 55"},
        {R"({"rules": {"units": {"archres": {"speed": 1}}}})", "rules.units.archres"},
        {R"({"rules": {"format": 3}})", "rules.format"},
        {R"({"rules": "mine.json"})", "rules: "},
        {R"({"time_limit_s": 0})", "time_limit_s: must be a number from 1 to 1800"},
        {R"({"armies": [{"team": 1}, {"team": 1}]})", "armies: all are on one team"},
        {R"({"armies": [{"team": 5}, {}]})", "armies[0].team"},
        {R"({"armies": [{"bot": "genius"}, {}]})",
         "armies[0].bot: must be idle, random, rush, recruit, sergeant, tactician or marshal"},
        {R"({"armies": [{"stance": "hide"}, {}]})", "must be attack, defend or keep_orders"},
        {R"({"armies": [{"regiments": [{"unit_type": "mage", "arrives_at_s": -1}]}, {}]})", "arrives_at_s"},
        {R"({"armies": [{"team": 1, "regiments": [{"unit_type": "mage", "order": {"kind": "attack", "target_regiment_id": "blue-1"}}]},
             {"team": 1, "regiments": [{"unit_type": "mage"}]}, {}]})",
         "must be an enemy"}};
    for (const auto& [json, cause] : faults)
        EXPECT_TRUE(is_refused(read_scenario(json), error::bad_file, cause)) << json;
}

TEST(Scenarios, AMapIsWrittenInTheOldestFormatThatHoldsIt) {
    EXPECT_EQ(content::format_of(must(shipped().load_map("two-fords"))), 1);
    for (const char* json :
         {R"({"time_limit_s": 9})", R"({"briefing": "Go"})", R"({"armies": [{"name": "Us"}, {}]})", R"({"rules": {}})",
          R"({"armies": [{"regiments": [{"unit_type": "mage", "arrives_at_s": 1}]}, {}]})"}) {
        const Map map = must(read_scenario(json));
        EXPECT_EQ(content::format_of(map), 2) << json;
        EXPECT_EQ(must(read_scenario(content::map_file_text(map, *shipped().rules()))), map) << json;
    }
}

const std::string relief_column = R"({"armies": [
    {"regiments": [{"unit_type": "archers", "x": 0, "y": -40},
                   {"unit_type": "knights", "name": "The relief", "x": 0, "y": -40, "arrives_at_s": 20, "order": {"kind": "move", "x": 30, "y": -20}}]},
    {"regiments": [{"unit_type": "spearmen", "x": 0, "y": 20}]}]})";

TEST(Reinforcements, OneIsOffTheFieldUntilItsTimeAndThenFindsRoomAndCarriesOutItsOrders) {
    BattleFixture field = begin_scenario(relief_column);
    field.run(199_ticks);
    EXPECT_EQ(field.activity("red-2"), Activity::not_arrived);
    EXPECT_EQ(field.view(blue).armies[red.index].regiments, 1);
    EXPECT_TRUE(is_refused(field.order({.regiment = "red-2"}), error::bad_argument, "not on the field until 20 s"));

    field.run(1_ticks);
    EXPECT_TRUE(field["red-2"].steady());
    EXPECT_GE(separation(field["red-1"].formation, field["red-2"].formation).gap, 0_m);
    EXPECT_FALSE(field.events(EventKind::reinforcement).at(0).audience.has(blue));
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-2", 40_s));
    EXPECT_EQ(field.view(blue).find_seen(id_of("red-2"))->name, "The relief");
    EXPECT_EQ(field.view(blue).armies[red.index].regiments, 2);
    EXPECT_EQ(field.view(blue).never_seen(red), 0);
}

TEST(Reinforcements, AnOrderCanWaitForOneOfTheArmysOwn) {
    BattleFixture field = begin_scenario(relief_column);
    must(field.order({.regiment = "red-1",
                      .kind = OrderKind::move,
                      .place = at(-20, -40),
                      .wait_until = WaitCondition::target_near,
                      .watched = "red-2"}));
    ASSERT_TRUE(field.run_until(EventKind::order_started, "red-1", 30_s));
    EXPECT_GE(field.battle.time, 20_s);
}

TEST(Reinforcements, ASilentAgentHasTheWholeTimeToGiveOneAnOrder) {
    BattleFixture field =
        begin_scenario(R"({"armies": [{"regiments": [{"unit_type": "knights", "x": 0, "y": -60, "arrives_at_s": 50}]},
        {"regiments": [{"unit_type": "spearmen", "x": 70, "y": 70}]}]})");
    field.battle.armies[red.index].auto_advances = true;
    field.run(94_s);
    EXPECT_EQ(field["red-1"].position(), at(0, -60));
    field.run(3_s);
    EXPECT_EQ(field.activity("red-1"), Activity::moving);
}

TEST(Reinforcements, AnArmyIsNotBrokenWhileOneIsStillToCome) {
    BattleFixture field = begin_scenario(relief_column);
    field["red-1"].has_rallied = true;
    field["red-1"].morale = {};
    field.run(30_s);
    EXPECT_FALSE(field["red-1"].on_field());
    EXPECT_FALSE(field.battle.outcome);
    EXPECT_EQ(field["red-2"].morale, field["red-2"].type->morale) << "it was not there to see its friend flee";
}

TEST(Reinforcements, OneThatArrivesBesideAnEnemyFightsIt) {
    BattleFixture field =
        begin_scenario(R"({"armies": [{"regiments": [{"unit_type": "swordsmen", "x": 0, "y": 0, "arrives_at_s": 3}]},
        {"regiments": [{"unit_type": "spearmen", "x": 0, "y": 0}]}]})");
    EXPECT_GT(field.harm_to("blue-1", 10_s), 0);
    EXPECT_GE(separation(field["red-1"].formation, field["blue-1"].formation).gap, -10_cm);
}

std::string army_behind_its_stakes(std::string_view stance, std::string_view order) {
    return fmt::format(
        R"({{"time_limit_s": 100, "armies": [{{"regiments": [{{"unit_type": "swordsmen", "x": 0, "y": -20}}]}},
        {{"stance": "{}", "regiments": [{{{} "unit_type": "archers", "x": 0, "y": 40}}, {{"unit_type": "swordsmen", "x": 20, "y": 40}}]}}]}})",
        stance, order);
}

TEST(Stances, ABotLeavesItsPlaceUnlessItIsToldToDefend) {
    for (const std::string_view bot : {"tactician", "rush"}) {
        for (const std::string_view stance : {"attack", "defend"}) {
            BattleFixture field = begin_scenario(army_behind_its_stakes(stance, ""));
            play_with_bots(field, {"idle", bot});
            EXPECT_EQ(within(field["blue-1"].position(), at(0, 40), 1_m), stance == "defend") << bot;
            EXPECT_EQ(within(field["blue-2"].position(), at(20, 40), 1_m), stance == "defend") << bot;
        }
    }
}

TEST(Stances, ADefenderShootsAndFightsWhatComesNear) {
    BattleFixture field = begin_scenario(army_behind_its_stakes("defend", ""));
    field.move("red-1", 12, 28);
    play_with_bots(field, {"idle", "tactician"});
    EXPECT_FALSE(field.events(EventKind::volley, "blue-1").empty());
    EXPECT_FALSE(field.events(EventKind::clash, "blue-2").empty());
}

TEST(Stances, ABotThatKeepsOrdersCommandsOnlyTheRegimentsThatHaveNoneLeft) {
    BattleFixture holding = begin_scenario(army_behind_its_stakes("keep_orders", R"("order": {"kind": "hold"},)"));
    play_with_bots(holding, {"idle", "tactician"});
    EXPECT_EQ(holding["blue-1"].history->size(), 1U);
    EXPECT_LT(holding["blue-2"].position().y, 20_m);

    BattleFixture marching =
        begin_scenario(army_behind_its_stakes("keep_orders", R"("order": {"kind": "move", "x": -20, "y": 50},)"));
    play_with_bots(marching, {"idle", "tactician"});
    EXPECT_GE(marching["blue-1"].history->at(1).time, marching.events(EventKind::arrived, "blue-1").at(0).time);
}

/// Two allies fight an enemy in the south. North of a belt of woods, all that the enemies have and do follows from
/// `hidden_seed`: how many reinforcements they have, of what type, and when and where those arrive.
Map twin_with_reinforcements(std::uint64_t seen_seed, std::uint64_t hidden_seed) {
    Random seen(seen_seed, 1);
    Random hidden(hidden_seed, 2);
    const auto any_type = [](Random& random) { return static_cast<UnitIndex>(random.between(0, 6)); };
    const auto far_north = [&] {
        const int x = hidden.between(-60, 40);
        return at(x, hidden.between(50, 70));
    };
    Map map;
    for (int x = -80; x <= 80; x += 10) map.terrain.woods.emplace_back(at(x, 15), 18_m);
    for (const int team : {1, 2, 1, 2}) {
        ArmySpec& army = map.armies.emplace_back(ArmySpec{.team = team});
        const int x = static_cast<int>(map.armies.size()) * 12 - 30;
        // Infantry only, so that nobody flees as far as the woods.
        army.regiments.push_back({static_cast<UnitIndex>(seen.between(0, 1)), at(x, team == 1 ? -60 : -45),
                                  std::nullopt, Order{DefendOrder{at(x, -52)}}});
        if (team == 1)
            army.regiments.push_back({.type = 4, .position = at(x, -72), .arrives_at = Ticks{seen.between(1, 200)}});
        if (team == 1) continue;
        army.regiments.push_back({any_type(hidden), far_north(), std::nullopt, Order{MoveOrder{far_north()}}});
        for (int count = hidden.between(0, 4); count > 0; --count) {
            army.regiments.push_back({.type = any_type(hidden),
                                      .position = far_north(),
                                      .first_order = Order{MoveOrder{far_north()}},
                                      .name = std::to_string(hidden.between(0, 99)),
                                      .arrives_at = Ticks{hidden.between(1, 500)}});
        }
    }
    map.goals = {{GoalKind::reach, blue, {}, {at(72, 60), 5_m}},
                 {GoalKind::hold, red, 100_s, {at(0, -70), 20_m}},
                 {.kind = GoalKind::destroy, .seat = gold, .regiment = id_of("blue-2")},
                 {.kind = GoalKind::protect, .seat = violet, .regiment = id_of("violet-2")}};
    return map;
}

/// The number of ticks for which both allies know the same in both battles.
int ticks_alike(const Map& one, const Map& other, int ticks) {
    std::array fields{BattleFixture(one, 4, 7), BattleFixture(other, 4, 7)};
    for (BattleFixture& field : fields) begin(field.battle);
    const auto known_to = [&](BattleFixture& field, Seat seat) {
        View view = field.view(seat);
        view.field = nullptr;
        for (OwnRegiment& regiment : view.own) regiment.history = nullptr;
        for (OwnRegiment& regiment : view.allies) regiment.history = nullptr;
        std::vector<std::string> events;
        for (const Event& event : field.battle.events) {
            if (event.audience.has(seat)) events.push_back(event_text(event, *view.rules));
        }
        return std::pair(view, events);
    };
    for (int tick = 0; tick < ticks; ++tick) {
        for (const Seat seat : {red, gold}) {
            if (known_to(fields[0], seat) != known_to(fields[1], seat)) return tick;
        }
        for (BattleFixture& field : fields) {
            field.battle.events.clear();
            field.run(1_ticks);
        }
    }
    return ticks;
}

TEST(TeamFog, HiddenEnemiesAndTheirReinforcementsChangeNothingThatEitherAllyKnows) {
    for (std::uint64_t seed = 0; seed < 20; ++seed)
        EXPECT_EQ(
            ticks_alike(twin_with_reinforcements(seed, seed + 100), twin_with_reinforcements(seed, seed + 200), 400),
            400)
            << seed;
}

TEST(TeamFog, AReinforcementShowsOnlyOnceItArrivesInSight) {
    const Map one = twin_with_reinforcements(1, 100);
    Map other = one;
    other.armies[1].regiments.push_back({.type = 0, .position = at(60, -30), .arrives_at = 10_s});
    EXPECT_EQ(ticks_alike(one, other, 400), 100);
}

}  // namespace
}  // namespace sandtable::battle
