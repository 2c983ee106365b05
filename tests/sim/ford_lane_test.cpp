#include "sim/battle/model/ford_lane.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "sim/battle/content/map_lint.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/drawn_rivers.hpp"

namespace sandtable::battle {
namespace {

bool is_warned_of(const Map& map, const Battlefield& field, FordIndex ford) {
    return std::ranges::any_of(content::lint_map(map, field, 2), [&](const content::MapWarning& warning) {
        return warning.text.starts_with(ford_id(ford) + " cannot be crossed");
    });
}

/// A random place that a regiment can reach from `bank` with no ford, or else `bank` itself.
Point place_inland_from(const Battlefield& without_fords, Point bank, Random& random) {
    for (int attempt = 0; attempt < 20 && !without_fords.is_impassable(bank); ++attempt) {
        const Length x = 1_m * random.between(-30, 30);
        const Point place = bank + Point{x, 1_m * random.between(-30, 30)};
        if (inside(place, marching_limit) && !without_fords.is_impassable(place) &&
            without_fords.route(place, bank, false))
            return place;
    }
    return bank;
}

void expect_to_cross(Map map, std::string_view type, Segment trip, FordIndex ford) {
    map.armies = {{Roster{{must(find_word(type, shipped().rules()->unit_ids())), trip.from}}},
                  {Roster{{0, at(0, 65)}}}};
    BattleFixture field(map, 2, 1);
    begin(field.battle);
    // The enemy only keeps the battle going, so it stands off the field and out of the way.
    field["blue-1"].pose.position = at(0, 200);
    const auto receipt = field.order({.regiment = "red-1", .kind = OrderKind::move, .place = trip.to});
    ASSERT_TRUE(receipt) << receipt.error().message;
    if (map.terrain.rivers.size() == 1) {
        EXPECT_EQ(receipt->fords, std::vector{ford});
    }
    EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1", must(receipt->eta) * 150_percent + 10_s))
        << field["red-1"].position();
    EXPECT_TRUE(field.events(EventKind::blocked).empty());
}

struct FordCount {
    int crossed = 0;
    int warned_of = 0;
};

FordCount expect_to_cross_drawn_fords(const std::vector<std::uint64_t>& seeds) {
    int crossed = 0;
    int warned_of = 0;
    for (const std::uint64_t seed : seeds) {
        const Map map = map_with_drawn_rivers(seed);
        Terrain deep = map.terrain;
        for (River& river : deep.rivers) river.fords.clear();
        const Battlefield field("", map.terrain, shipped().rules()->ground);
        const Battlefield without_fords("", deep, shipped().rules()->ground);
        Random random(seed, 4);
        for (FordIndex ford = 0; ford < field.rivers().fords().size(); ++ford) {
            if (is_warned_of(map, field, ford)) {
                ++warned_of;
                continue;
            }
            const FordLane lane = must(find_lane(field.barriers(), field.rivers().fords()[ford]));
            const Point left = place_inland_from(without_fords, lane.left_bank, random);
            const Point right = place_inland_from(without_fords, lane.right_bank, random);
            SCOPED_TRACE(fmt::format("seed {}, between {} and {}", seed, place_text(left), place_text(right)));
            expect_to_cross(map, "spearmen", {left, right}, ford);
            expect_to_cross(map, "knights", {right, left}, ford);
            ++crossed;
        }
    }
    std::cout << crossed << " fords were crossed, and " << warned_of << " were warned of.\n";
    return {crossed, warned_of};
}

TEST(FordLane, EveryFordOfADrawnRiverIsCrossedByFootAndHorseUnlessItIsWarnedOf) {
    // Map 1244 has a bend half a metre from the end of the deep water.
    std::vector<std::uint64_t> seeds(400);
    std::iota(seeds.begin(), seeds.end(), 1000);
    const auto [crossed, warned_of] = expect_to_cross_drawn_fords(seeds);
    EXPECT_GT(warned_of, 20);
    EXPECT_GT(crossed, warned_of * 2);
}

TEST(FordLane, AFordThatLeadsToANarrowGapBesideAnotherRiverOrTheEdgeIsCrossed) {
    EXPECT_EQ(expect_to_cross_drawn_fords({1705, 2242, 4398, 5202}).crossed, 7);
}

TEST(FordLane, ARegimentThatDriftsTowardsTheBankDoesNotTurnBack) {
    EXPECT_EQ(expect_to_cross_drawn_fords({1793, 4360, 4839, 5753}).crossed, 4);
}

TEST(FordLane, ANarrowFordOnABendIsCrossedRatherThanAFarOne) {
    for (const double rise : {5.0, 12.0, 20.0}) {
        BattleFixture field({{{"swordsmen", 0, -15}}, {blue_reserve}}, {fmt::format(R"({{"kind": "river", "width": 10,
            "fords": [{{"x": 0, "y": 0, "width": 8}}, {{"x": 65, "y": {0}, "width": 12}}],
            "points": [{{"x": -90, "y": {0}}}, {{"x": -20, "y": {0}}}, {{"x": 0, "y": 0}}, {{"x": 20, "y": {0}}},
                       {{"x": 90, "y": {0}}}]}})",
                                                                                    rise)});
        EXPECT_EQ(field.move("red-1", 0, 15).fords, std::vector<FordIndex>{0}) << rise;
        EXPECT_TRUE(field.run_until(EventKind::arrived, "red-1", 45_s)) << rise;
    }
}

TEST(FordLane, AFordIsWarnedOfIfTheEdgeOrAnotherRiverClosesIt) {
    const auto is_closed = [](std::vector<River> rivers) {
        Map map;
        map.terrain.rivers = std::move(rivers);
        return is_warned_of(map, {"", map.terrain, shipped().rules()->ground}, 0);
    };
    const auto with_ford_at = [](double x) { return River{6_m, {at(-90, 0), at(90, 0)}, {{at(x, 0), 8_m}}}; };
    EXPECT_FALSE(is_closed({with_ford_at(75)}));
    EXPECT_TRUE(is_closed({with_ford_at(79)}));
    EXPECT_FALSE(is_closed({with_ford_at(0), {6_m, {at(-90, 14), at(90, 14)}, {}}}));
    EXPECT_TRUE(is_closed({with_ford_at(0), {6_m, {at(-90, 6), at(90, 6)}, {}}}));
}

}  // namespace
}  // namespace sandtable::battle
