#include <fmt/format.h>

#include "sim/battle/content/match_options.hpp"
#include "sim/battle/rules/edits.hpp"
#include "tests/sim/invariant_checker.hpp"
#include "tests/sim/random_player.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::battle {
namespace {

/// Red and blue are allies against gold. Each argument lists an army's regiments as a map file does.
BattleFixture two_against_one(const std::string& reds, const std::string& blues, const std::string& golds,
                              const std::string& more = "") {
    return begin_scenario(
        fmt::format(R"({{{} "armies": [{{"team": 1, "regiments": [{}]}}, {{"team": 1, "regiments": [{}]}},
                                          {{"regiments": [{}]}}]}})",
                    more, reds, blues, golds));
}

std::string unit_at(std::string_view type, int x, int y, std::string_view more = "") {
    return fmt::format(R"({{{} "unit_type": "{}", "x": {}, "y": {}}})", more, type, x, y);
}

TEST(Teams, ASeatWithNoTeamGetsAFreeNumberAndTeamsWithNoAlliesAreNone) {
    EXPECT_EQ(Teams(std::array{0, 1, 1, 0}).numbers(4), (std::vector{2, 1, 1, 3}));
    EXPECT_EQ(Teams(std::array{3, 1, 2}), Teams());
    EXPECT_EQ(Teams(std::array{2, 1, 2}).name_of(gold), "red and gold");
    EXPECT_TRUE(is_refused(check_teams(std::array{2, 2}, 2), error::bad_argument, "one team"));
    EXPECT_TRUE(is_refused(check_teams(std::array{1, 2}, 3), error::bad_argument, "3 seats"));
    EXPECT_TRUE(is_refused(parse_team_numbers("1,red"), error::bad_argument, "'red' is no team"));
}

TEST(Teams, AlliesDivideOneZoneWhateverTheirSeats) {
    const Teams teams(std::array{1, 2, 1, 2});
    EXPECT_EQ(zone_of(red, 4, teams).area.centre, at(-30, -65));
    EXPECT_EQ(zone_of(gold, 4, teams).area.centre, at(30, -65));
    EXPECT_EQ(zone_of(blue, 4, teams).area.centre, at(30, 65));
    EXPECT_EQ(zone_of(violet, 4, teams).area.centre, at(-30, 65));
    EXPECT_EQ(zone_of(gold, 4, teams).area.half_width, 30_m);
    EXPECT_EQ(zone_of(gold, 3, Teams(std::array{1, 1, 2})), zone_of(blue, 2));
}

TEST(Teams, StandardArmiesFitTheirZonesInEveryGrouping) {
    for (int digits = 0; digits < 81; ++digits) {
        Map map;
        for (const int power : {1, 3, 9, 27}) map.armies.push_back({.team = digits / power % 3 + 1});
        if (map.teams().count(4) < 2) continue;
        const BattleFixture field(map, 4, 1);
        for (const Regiment& regiment : field.battle.regiments)
            ASSERT_TRUE(field.battle.army_of(regiment).zone.area.contains(regiment.position())) << digits;
    }
}

TEST(Teams, AlliesShareSightAndAreNoEnemies) {
    BattleFixture field =
        two_against_one(unit_at("knights", -70, -70), unit_at("spearmen", 0, 0), unit_at("mage", 0, 60));
    const View view = field.view(red);
    EXPECT_EQ(view.allies.at(0).id, id_of("blue-1"));
    ASSERT_EQ(view.seen.size(), 1U);
    EXPECT_EQ(view.seen[0].id, id_of("gold-1"));
    EXPECT_FALSE(field.sees(gold, "red-1"));
    EXPECT_TRUE(field.view(gold).allies.empty());
    EXPECT_TRUE(field.attack("red-1", "gold-1").notes.empty());
    EXPECT_TRUE(is_refused(field.order({.regiment = "red-1", .kind = OrderKind::attack, .target = "blue-1"}),
                           error::bad_argument, "blue-1 is an ally's"));
}

TEST(Teams, AlliesNeverFightAndMakeWayForEachOther) {
    BattleFixture field = two_against_one(unit_at("swordsmen", 0, -30) + "," + unit_at("archers", 20, -20),
                                          unit_at("spearmen", 0, -10), unit_at("mage", 70, 70));
    ASSERT_TRUE(field.order({.regiment = "red-1", .kind = OrderKind::move, .place = at(0, 10), .engage = true}));
    field.move("blue-1", 0, -40);
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1", 60_s));
    for (const Regiment& regiment : field.battle.regiments) EXPECT_EQ(regiment.health_left(), 100_percent);
    EXPECT_TRUE(field.events(EventKind::clash).empty());
    EXPECT_TRUE(field.events(EventKind::blocked).empty());
}

TEST(Teams, AnAllyTakesFriendlySpellsAndNoHostileOnes) {
    BattleFixture field = two_against_one(unit_at("mage", 0, -30), unit_at("spearmen", 0, -10, R"("health": 50,)"),
                                          unit_at("mage", 70, 70));
    EXPECT_TRUE(
        is_refused(field.order({.regiment = "red-1", .kind = OrderKind::cast, .target = "blue-1", .spell = "fireball"}),
                   error::bad_argument, "needs an enemy"));
    field.cast("red-1", "mend", "blue-1");
    EXPECT_EQ(field.harm_to("blue-1", 5_s), -20);
}

TEST(Teams, ABrokenAllyStillSeesAndStillWins) {
    BattleFixture field = two_against_one(unit_at("archers", -60, -60, R"("morale": 0,)"), unit_at("knights", 0, -20),
                                          unit_at("archers", 0, 10));
    field.run(2_s);
    ASSERT_TRUE(field.battle.armies[red.index].broken);
    ASSERT_FALSE(field.battle.outcome);
    for (int tick = 0; tick < 10; ++tick) {
        field.run(1_ticks);
        EXPECT_TRUE(field.sees(red, "gold-1"));
    }
    field.attack("blue-1", "gold-1");
    field.run(200_s);
    EXPECT_EQ(field.battle.outcome, (BattleResult{{red, blue}, EndReason::last_army_standing}));
}

TEST(Teams, AtTheTimeLimitAlliesStrengthCountsTogether) {
    BattleFixture field = two_against_one(unit_at("archers", -70, -70), unit_at("archers", 70, -70),
                                          unit_at("knights", 0, 70), R"("time_limit_s": 20,)");
    field.run(60_s);
    EXPECT_EQ(field.battle.time, 20_s);
    EXPECT_EQ(field.battle.outcome, (BattleResult{{red, blue}, EndReason::time_limit}));
}

TEST(Teams, TheHostsWinnerWinsWithItsAllies) {
    BattleFixture field =
        two_against_one(unit_at("archers", -70, -70), unit_at("archers", 70, -70), unit_at("knights", 0, 70));
    end_by_host(field.battle, {blue});
    EXPECT_EQ(must(field.battle.outcome).winners, (std::vector{red, blue}));
}

TEST(Teams, EvenPointsGiveALoneArmyAsMuchAsTwoAllies) {
    Map map;
    for (const int team : {1, 1, 2}) {
        map.armies.push_back({.team = team});
        for (const UnitIndex type : shipped().rules()->standard_army) map.armies.back().regiments.push_back({type});
    }
    content::even_out_points(map, *shipped().rules());
    EXPECT_EQ(map.armies[0].regiments.size(), 8U);
    EXPECT_EQ(points_of(map.armies[2].regiments, *shipped().rules()),
              2 * points_of(map.armies[1].regiments, *shipped().rules()));
}

TEST(Teams, BattlesOfAlliesKeepTheInvariantsOfMovement) {
    const std::vector<std::string> maps = shipped().map_names();
    for (std::uint64_t seed = 0; seed < maps.size(); ++seed) {
        Map map = must(shipped().load_map(maps[seed]));
        map.armies = {{.team = 1}, {.team = 1}, {.team = seed % 2 == 0 ? 2 : 1}, {.team = 2}};
        BattleFixture field(map, 4, seed);
        std::vector<std::unique_ptr<Bot>> bots;
        for (Seat seat; seat.index < 4; ++seat.index)
            bots.push_back(seat == red ? random_player(seed, seat) : make_bot("rush", seed, seat));
        InvariantChecker checker(field.battle);
        field.play_out(bots, [&] { checker.inspect(); });
        EXPECT_EQ(checker.violations(), "") << maps[seed];
    }
}

TEST(Teams, BotsFightTheEnemyAndNeverOrderAnAttackOnAnAlly) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Map map = must(shipped().load_map("two-fords"));
        map.armies = {{.team = 1}, {.team = 2}, {.team = 1}, {.team = 2}};
        BattleFixture field(map, 4, seed);
        EXPECT_EQ(play_with_bots(field, {"tactician", "idle", "rush", "random"}, seed).winners,
                  (std::vector{red, gold}));
        for (const EventKind kind : {EventKind::clash, EventKind::volley, EventKind::charge}) {
            for (const Event& event : field.events(kind))
                ASSERT_FALSE(map.teams().same_team(event.actor.seat, must(event.target).seat));
        }
    }
}

}  // namespace
}  // namespace sandtable::battle
