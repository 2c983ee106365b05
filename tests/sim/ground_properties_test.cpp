// Properties of maps with rocks, marsh, stakes and polygons, checked with the reference pathfinder's own geometry.

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "sim/battle/content/map_lint.hpp"
#include "sim/battle/content/terrain_file.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/drawn_ground.hpp"
#include "tests/sim/invariant_checker.hpp"
#include "tests/sim/reference_pathfinder.hpp"

namespace sandtable::battle {
namespace {

Point open_spot(const ReferencePathfinder& pathfinder, Random& random) {
    for (;;) {
        const Point spot{1_m * random.between(-74, 74), 1_m * random.between(-74, 74)};
        if (pathfinder.is_dry(spot, 1)) return spot;
    }
}

/// Marches red-1 to `goal`, and returns the seconds that this takes.
double seconds_over_the_ground(BattleFixture& field, Point goal) {
    const Ticks start = field.battle.time;
    const OrderReceipt receipt = field.move("red-1", goal.x.amount(), goal.y.amount());
    InvariantChecker checker(field.battle);
    const auto has_arrived = [&] {
        checker.inspect();
        return !field["red-1"].order;
    };
    EXPECT_TRUE(field.run_until(has_arrived, must(receipt.eta) * 130_percent + 10_s)) << field["red-1"].position();
    EXPECT_LT(metres_between(field["red-1"].position(), goal), 0.1);
    EXPECT_EQ(checker.violations(), "");
    EXPECT_TRUE(field.events(EventKind::blocked).empty());
    return (field.battle.time - start).amount();
}

class DrawnGround : public testing::TestWithParam<std::uint64_t> {};

TEST_P(DrawnGround, EveryRouteIsWithinATenthOfTheQuickestAndTheRegimentArrives) {
    constexpr std::uint64_t maps = 100;
    const Rulebook& rules = *shipped().rules();
    double worst_route = 0;
    double worst_march = 0;
    int routes = 0;
    for (std::uint64_t seed = GetParam() * maps; seed < (GetParam() + 1) * maps; ++seed) {
        Map map = map_with_drawn_ground(seed);
        Random random(seed, 1);
        const UnitIndex type = seed % rules.units.size();
        const UnitType& unit = rules.units[type];
        const ReferencePathfinder pathfinder(map.terrain, rules.ground, unit.mounted);
        Point here = open_spot(pathfinder, random);
        map.armies = {{Roster{{type, here}}}, {Roster{{0, at(0, here.y > 0_m ? -65 : 65)}}}};
        map.time_limit = 3600_s;
        BattleFixture field(map, 2, seed);
        begin(field.battle);
        // The enemy only keeps the battle going, so it stands off the field and out of the way.
        field["blue-1"].pose.position = at(0, 200);
        for (int trip = 0; trip < 2; ++trip) {
            Point goal = here;
            while (within(goal, here, 30_m)) goal = open_spot(pathfinder, random);
            SCOPED_TRACE(fmt::format("seed {}, {} from {} to {}", seed, unit.id, place_text(here), place_text(goal)));
            const auto quickest = pathfinder.travel_cost(here, goal);
            const auto route = field.battle.field->route(here, goal, unit.mounted);
            EXPECT_TRUE(route || !quickest);
            if (!route || !quickest) continue;
            ++routes;
            EXPECT_LT(route->travel_cost.amount() / *quickest, 1.1);
            worst_route = std::max(worst_route, route->travel_cost.amount() / *quickest);
            // The reference pathfinder ignores facing, so the regiment starts out facing its way.
            field["red-1"].pose.facing = bearing(here, route->waypoints.front());
            const double march = seconds_over_the_ground(field, goal) * unit.speed.amount() / *quickest;
            // A regiment also loses time in turning at each corner.
            EXPECT_LT(march, 1.15);
            worst_march = std::max(worst_march, march);
            here = goal;
        }
    }
    EXPECT_GT(routes, 170);
    std::cout << fmt::format(
        "Of {} routes, the dearest cost {:.3f} times the quickest, and the slowest march took {:.3f} times.\n", routes,
        worst_route, worst_march);
}

INSTANTIATE_TEST_SUITE_P(Shard, DrawnGround, testing::Range(std::uint64_t{0}, std::uint64_t{5}));

TEST(DrawnAreas, AreSoundAndAgreeWithTheReferenceAtEveryPoint) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Terrain terrain = map_with_drawn_ground(seed).terrain;
        const Battlefield field("", terrain, shipped().rules()->ground);
        Random random(seed, 2);
        for (const Area& rock : terrain.rocks) {
            EXPECT_EQ(content::polygon_error(rock), std::nullopt);
            EXPECT_LT(metres_outside(rock, rock.inner_point()), 0);
        }
        for (int trial = 0; trial < 1000; ++trial) {
            const Point point{{random.between(-90'000, 90'000)}, {random.between(-90'000, 90'000)}};
            const auto gap_to = [&](const std::vector<Area>& areas) {
                double least = std::numeric_limits<double>::infinity();
                for (const Area& area : areas) least = std::min(least, metres_outside(area, point));
                return least;
            };
            ASSERT_NEAR(terrain.rocks[0].signed_distance(point).amount(), metres_outside(terrain.rocks[0], point),
                        0.005);
            ASSERT_EQ(field.ground_type_at(point).marsh, gap_to(terrain.marshes) <= 0) << point;
            ASSERT_EQ(field.ground_type_at(point).woods, gap_to(terrain.woods) <= 0) << point;
            if (std::abs(gap_to(terrain.rocks) - 1.5) < 0.005) continue;
            ASSERT_EQ(field.is_impassable(point), gap_to(terrain.rocks) < 1.5 || field.rivers().is_impassable(point))
                << point;
        }
    }
}

/// How near the line comes to rocks, to within 5 cm. Negative if it enters them.
double closest_to_rocks(const Terrain& terrain, const Segment& line) {
    double least = std::numeric_limits<double>::infinity();
    const int steps = distance(line.from, line.to).count / 100;
    for (int step = 0; step <= steps; ++step) {
        for (const Area& rock : terrain.rocks)
            least = std::min(least, metres_outside(rock, point_along(line, step, steps)));
    }
    return least;
}

TEST(DrawnRocks, HideExactlyWhatLiesBehindThem) {
    int hidden = 0;
    int seen = 0;
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        Map map;
        map.terrain.rocks = map_with_drawn_ground(seed).terrain.rocks;
        const Barriers barriers(map.terrain);
        Random random(seed, 3);
        Segment line;
        while (barriers.is_impassable(line.from) || barriers.is_impassable(line.to) ||
               within(line.from, line.to, 15_m) || !within(line.from, line.to, 60_m)) {
            for (Point* end : {&line.from, &line.to})
                *end = {1_m * random.between(-70, 70), 1_m * random.between(-50, 50)};
        }
        const double closest = closest_to_rocks(map.terrain, line);
        if (std::abs(closest) < 0.1) continue;
        map.armies = {{Roster{{0, line.from}}}, {Roster{{0, line.to}}}};
        BattleFixture field(map, 2, seed);
        begin(field.battle);
        field.run(1_s);
        SCOPED_TRACE(fmt::format("seed {}", seed));
        EXPECT_EQ(field.sees(red, "blue-1"), closest > 0);
        EXPECT_EQ(field.sees(blue, "red-1"), closest > 0);
        EXPECT_EQ(field.view(red).remembered.empty() && field.view(red).seen.empty(), closest < 0);
        const Length sight = field.battle.field->sight_along(line.from, direction_to(line.from, line.to));
        EXPECT_EQ(sight > distance(line.from, line.to), closest > 0);
        ++(closest > 0 ? seen : hidden);
    }
    EXPECT_GT(hidden, 25);
    EXPECT_GT(seen, 25);
}

/// Passes on a bot's orders, and fails the test if one names a place in rocks.
class WatchedBot : public Bot {
public:
    explicit WatchedBot(std::unique_ptr<Bot> bot) : bot_(std::move(bot)) {}

    std::vector<OrderRequest> decide(const View& view) override {
        std::vector<OrderRequest> orders = bot_->decide(view);
        for (const OrderRequest& order : orders) {
            for (const Area& rock : view.field->terrain().rocks) {
                if (!order.place) continue;
                EXPECT_GT(metres_outside(rock, *order.place), 1) << order.regiment << ": " << order.reason;
            }
        }
        return orders;
    }

private:
    std::unique_ptr<Bot> bot_;
};

TEST(DrawnRocks, DoNotKeepBotsFromFightingToTheEnd) {
    int battles = 0;
    int timed_out = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const Map map = map_with_drawn_ground(seed);
        BattleFixture match(map, 2, seed);
        if (!match.battle.field->route(at(0, -70), at(0, 70), false)) continue;
        SCOPED_TRACE(fmt::format("seed {}", seed));
        std::vector<std::unique_ptr<Bot>> bots;
        for (const Seat seat : {red, blue})
            bots.push_back(std::make_unique<WatchedBot>(
                make_bot((seed >> seat.index) % 2 == 0 ? "tactician" : "rush", seed, seat)));
        std::optional<InvariantChecker> checker;
        match.play_out(bots, [&] { (checker ? *checker : checker.emplace(match.battle)).inspect(); });
        EXPECT_EQ(must(checker).violations(), "");
        ++battles;
        timed_out += match.battle.time >= map.time_limit ? 1 : 0;
    }
    std::cout << timed_out << " of " << battles << " battles ran out of time.\n";
    EXPECT_GT(battles, 20);
    EXPECT_LT(timed_out * 5, battles);
}

}  // namespace
}  // namespace sandtable::battle
