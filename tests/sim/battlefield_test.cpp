#include "sim/core/random.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/drawn_rivers.hpp"

namespace sandtable::battle {
namespace {

void expect_zone(const Zone& zone, Point centre, double facing, Length width, Length depth) {
    EXPECT_LT(metres_between(zone.area.centre, centre), 0.1) << zone.area.centre;
    EXPECT_NEAR(zone.facing.degrees(), facing, 0.01);
    EXPECT_EQ(zone.area.half_width * 2, width);
    EXPECT_EQ(zone.area.half_depth * 2, depth);
}

TEST(Field, RunsEightyMetresEachWayFromTheOrigin) {
    BattleFixture field({{{"light_cavalry"}}, {blue_reserve}});
    const auto move_to = [&](double x, double y) {
        return field.order({.regiment = "red-1", .kind = OrderKind::move, .place = at(x, y)});
    };
    EXPECT_TRUE(move_to(80, -80));
    EXPECT_TRUE(move_to(-80, 80));
    EXPECT_TRUE(is_refused(move_to(80.1, 0), error::bad_argument, "from -80 to 80"));
    EXPECT_TRUE(is_refused(move_to(0, -80.1), error::bad_argument, "from -80 to 80"));
}

TEST(Field, FacingIsZeroAlongXAndNinetyAlongY) {
    for (const auto& [goal, facing] : {std::pair(at(20, 0), 0.0), std::pair(at(0, 20), 90.0),
                                       std::pair(at(-20, 0), 180.0), std::pair(at(0, -20), -90.0)}) {
        EXPECT_EQ(bearing({}, goal).degrees(), facing);
        EXPECT_EQ(direction_of(Angle::from_degrees(facing)) * 20_m, goal);
    }
}

TEST(Field, HasHillsWoodsAndRiversWithFords) {
    const BattleFixture match("two-fords", 2, 1);
    const Battlefield& field = *match.battle.field;
    EXPECT_EQ(field.ground_type_at(at(-36, 30)).name(), "hill");
    EXPECT_EQ(field.ground_type_at(at(38, 34)).name(), "woods");
    EXPECT_EQ(field.ground_type_at(at(26, 1)).name(), "ford");
    EXPECT_EQ(field.ground_type_at(at(0, 40)).name(), "open");
    EXPECT_TRUE(field.rivers().is_impassable(at(0, 0)));
}

TEST(GroundRegions, NeverPartTwoPointsThatARouteJoinsAndPartNearlyAllOthers) {
    const BattleFixture rules_source("two-fords", 2, 1);
    int unjoined = 0;
    int parted = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Terrain terrain = map_with_drawn_rivers(seed).terrain;
        if (seed % 2 == 0) terrain.rivers.front().fords.clear();
        const Battlefield field("", terrain, rules_source.battle.rules->ground);
        const GroundRegions regions(field.barriers(), marching_limit);
        Random random(seed, 0);
        const auto anywhere = [&] { return Length{random.between(-marching_limit.count, marching_limit.count)}; };
        for (int pair = 0; pair < 50; ++pair) {
            const Segment trip{{anywhere(), anywhere()}, {anywhere(), anywhere()}};
            const bool is_joined = field.graph(false).cheapest_path(trip.from, trip.to).has_value();
            const bool may_connect = regions.may_connect(trip.from, trip.to);
            EXPECT_TRUE(may_connect || !is_joined) << "seed " << seed << ": " << trip.from << " to " << trip.to;
            unjoined += is_joined ? 0 : 1;
            parted += may_connect ? 0 : 1;
        }
    }
    EXPECT_GT(parted, 300);
    EXPECT_GT(parted, unjoined * 8 / 10);
}

TEST(Zones, TwoArmiesStandSouthAndNorth) {
    expect_zone(zone_of(red, 2), at(0, -65), north, 120_m, 20_m);
    expect_zone(zone_of(blue, 2), at(0, 65), south, 120_m, 20_m);
}

TEST(Zones, ThreeArmiesStandSouthNorthEastAndNorthWest) {
    expect_zone(zone_of(red, 3), at(0, -57), north, 70_m, 18_m);
    expect_zone(zone_of(blue, 3), at(49.36, 28.5), -150, 70_m, 18_m);
    expect_zone(zone_of(gold, 3), at(-49.36, 28.5), -30, 70_m, 18_m);
    for (const Point corner : zone_of(blue, 3).area.corners()) EXPECT_LT(metres_between({}, corner), 80);
}

TEST(Zones, FourArmiesStandSouthEastNorthAndWest) {
    expect_zone(zone_of(red, 4), at(0, -66), north, 80_m, 18_m);
    expect_zone(zone_of(blue, 4), at(66, 0), west, 80_m, 18_m);
    expect_zone(zone_of(gold, 4), at(0, 66), south, 80_m, 18_m);
    expect_zone(zone_of(violet, 4), at(-66, 0), east, 80_m, 18_m);
}

TEST(Armies, AreRedBlueGoldAndVioletWithNumberedRegiments) {
    const BattleFixture match("kings-hill", 4, 1);
    ASSERT_EQ(match.battle.regiments.size(), 32U);
    EXPECT_EQ(match.battle.regiments[0].id.text(), "red-1");
    EXPECT_EQ(match.battle.regiments[9].id.text(), "blue-2");
    EXPECT_EQ(match.battle.regiments[16].id.text(), "gold-1");
    EXPECT_EQ(match.battle.regiments[31].id.text(), "violet-8");
}

TEST(Armies, IdsAreReadInAnyCaseAndSpacing) {
    for (const char* spelling : {"gold-12", "Gold 12", "GOLD_12", " gold12 "}) {
        EXPECT_EQ(RegimentId::parse(spelling), (RegimentId{gold, 12})) << spelling;
    }
    for (const char* nonsense : {"", "red", "red-0", "green-1", "red-1x", "red-99999999999"}) {
        EXPECT_FALSE(RegimentId::parse(nonsense)) << nonsense;
    }
}

TEST(Armies, ThereAreSevenUnitTypes) {
    EXPECT_EQ(shipped().rules()->unit_ids(),
              (Words{"spearmen", "swordsmen", "great_weapons", "archers", "light_cavalry", "knights", "mage"}));
}

TEST(Armies, TheStandardArmyIsEightRegimentsWorthAThousandPoints) {
    const Rulebook& rules = *shipped().rules();
    int points = 0;
    for (const UnitIndex type : rules.standard_army) points += rules.units[type].points;
    EXPECT_EQ(rules.standard_army.size(), 8U);
    EXPECT_EQ(points, 1000);
    EXPECT_EQ(rules.units[rules.standard_army.back()].spells.size(), 5U);
}

TEST(Armies, AModelTakesASquareMetreOnFootAndMoreOnHorseback) {
    BattleFixture field({{{"spearmen"}}, {{"knights", 0, 30}}});
    EXPECT_EQ(field["red-1"].formation.half_width * 2, 8_m);
    EXPECT_EQ(field["red-1"].formation.half_depth * 2, 3_m);
    EXPECT_EQ(field["blue-1"].formation.half_width * 2, 160_cm * 5);
    EXPECT_EQ(field["blue-1"].formation.half_depth * 2, 260_cm * 2);
}

}  // namespace
}  // namespace sandtable::battle
