#include <set>

#include <fmt/format.h>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/battle/content/map_lint.hpp"
#include "sim/battle/content/map_symmetry.hpp"
#include "sim/core/hash.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/reference_pathfinder.hpp"

namespace sandtable::battle {
namespace {

constexpr std::uint64_t shards_of_maps = 10;
constexpr std::uint64_t maps_in_a_shard = 50;

std::size_t seats_for(std::uint64_t seed) {
    return min_seats + seed % 3;
}

Point dry_spot(const ReferencePathfinder& pathfinder, Random& random) {
    for (;;) {
        const Point spot{1_m * random.between(-74, 74), 1_m * random.between(-74, 74)};
        if (pathfinder.is_dry(spot, 1)) return spot;
    }
}

/// Moves the regiment from where it stands to `goal`, and returns the seconds that this takes.
double seconds_to_march(BattleFixture& field, const std::string& id, Point goal) {
    // The reference pathfinder ignores facing, so the regiment starts out facing its goal.
    field[id].pose.facing = bearing(field[id].position(), goal);
    const Ticks start = field.battle.time;
    field.move(id, goal.x.amount(), goal.y.amount());
    EXPECT_TRUE(field.run_until([&] { return !field[id].order; }, 300_s)) << "it never arrived";
    EXPECT_LT(metres_between(field[id].position(), goal), 0.1);
    return (field.battle.time - start).amount();
}

class RandomMaps : public testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomMaps, AreConnectedAndEveryRegimentArrivesWithinATenthOfTheQuickestTime) {
    const Rulebook& rules = *shipped().rules();
    double worst = 0;
    for (std::uint64_t seed = GetParam() * maps_in_a_shard; seed < (GetParam() + 1) * maps_in_a_shard; ++seed) {
        Map map = content::generate_map(seed, seats_for(seed));
        Random random(seed, 1);
        const UnitIndex type = seed % rules.units.size();
        const ReferencePathfinder pathfinder(map.terrain, rules.ground, rules.units[type].mounted);
        Point here = dry_spot(pathfinder, random);
        EXPECT_EQ(pathfinder.spots_cut_off(here), 0) << "seed " << seed;

        map.armies = {{Roster{{type, here}}}, {Roster{{0, at(0, 65)}}}};
        BattleFixture field(map, 2, seed);
        begin(field.battle);
        // The enemy only keeps the battle going, so it stands off the field and out of the way.
        field["blue-1"].pose.position = at(0, 200);
        for (int trip = 0; trip < 2; ++trip) {
            Point goal = here;
            while (within(goal, here, 30_m)) goal = dry_spot(pathfinder, random);
            SCOPED_TRACE(fmt::format("seed {}, {} from {} to {}", seed, rules.units[type].id, place_text(here),
                                     place_text(goal)));
            const double quickest = must(pathfinder.travel_cost(here, goal)) / rules.units[type].speed.amount();
            const double taken = seconds_to_march(field, "red-1", goal);
            EXPECT_NEAR(taken / quickest, 1, 0.1);
            worst = std::max(worst, taken / quickest);
            here = goal;
        }
    }
    std::cout << "The slowest took " << worst << " times the quickest.\n";
}

INSTANTIATE_TEST_SUITE_P(Shard, RandomMaps, testing::Range(std::uint64_t{0}, shards_of_maps));

TEST(RandomMap, IsTheSameFromEverySeatAndDrawsNoWarning) {
    for (std::uint64_t seed = 0; seed < 90; ++seed) {
        const std::size_t seats = seats_for(seed);
        const Map map = content::generate_map(seed, seats);
        const Battlefield field(map.name, map.terrain, shipped().rules()->ground);
        EXPECT_TRUE(content::lint_map(map, field, seats).empty()) << "seed " << seed;
        Random random(seed, 2);
        int unlike = 0;
        for (int sample = 0; sample < 300; ++sample) {
            const Point spot{{random.between(-80'000, 80'000)}, {random.between(-80'000, 80'000)}};
            if (seats == 3 && !within({}, spot, field_half_size)) continue;
            const Point image = content::SeatRotation{1, seats}(spot);
            unlike += static_cast<int>(field.ground_type_at(spot).name() != field.ground_type_at(image).name() ||
                                       field.rivers().is_impassable(spot) != field.rivers().is_impassable(image) ||
                                       abs(map.terrain.height_at(spot) - map.terrain.height_at(image)) > 5_cm);
        }
        // A third of a turn is rounded to the millimetre, which can put one sample over an edge.
        EXPECT_LE(unlike, seats == 3 ? 1 : 0) << "seed " << seed;
    }
}

TEST(RandomMap, VariesAndIsPinnedAcrossCompilers) {
    const Rulebook& rules = *shipped().rules();
    const auto terrain_size = [&](Map map) {
        map.name = map.description = "";
        return content::map_text(map, rules).size();
    };
    std::set<std::string> texts;
    std::set<std::string> kinds;
    Hasher hash;
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        const Map map = content::generate_map(seed, seats_for(seed));
        for (const char letter : *texts.insert(content::map_text(map, rules)).first)
            hash.add(static_cast<unsigned char>(letter));
        kinds.insert(map.name.substr(map.name.find(' ')));
        // Replies list the terrain, and their sizes are tested on the shipped maps.
        if (seats_for(seed) == 4) {
            EXPECT_LE(terrain_size(map), terrain_size(must(shipped().load_map("four-brooks")))) << "seed " << seed;
        }
    }
    EXPECT_EQ(texts.size(), 600U);
    EXPECT_EQ(kinds.size(), 5U);
    EXPECT_EQ(hash.value(), 0x74C95FB6F01A7F7AU);
}

std::vector<std::string> warnings_on(const std::string& text, std::size_t seats) {
    const Map map = must(content::parse_map("test", text, *shipped().rules()));
    std::vector<std::string> texts;
    for (const content::MapWarning& warning :
         content::lint_map(map, {"", map.terrain, shipped().rules()->ground}, seats))
        texts.push_back(warning.text);
    return texts;
}

TEST(MapLint, NamesAZoneThatIsCutOffOrUnderWaterAndARegimentThatIsMarooned) {
    using Texts = std::vector<std::string>;
    const std::string across = R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}])";
    EXPECT_EQ(warnings_on(R"({"terrain": [)" + across + "}]}", 2),
              (Texts{"Red's zone is cut off from blue: a river needs a ford.",
                     "Blue's zone is cut off from red: a river needs a ford."}));
    EXPECT_EQ(warnings_on(R"({"terrain": [)" + across + R"(, "fords": [{"x": 9, "y": 0, "width": 9}]}]})", 2), Texts{});
    EXPECT_EQ(
        warnings_on(
            R"({"terrain": [{"kind": "river", "width": 10, "points": [{"x": -80, "y": 76}, {"x": 80, "y": 76}]}]})", 2),
        Texts{"Blue's zone is 30% under water."});
    EXPECT_EQ(
        warnings_on(
            R"({"terrain": [{"kind": "river", "width": 4, "points": [{"x": 80, "y": -20}, {"x": 50, "y": 0}, {"x": 80, "y": 20}]}],
                              "armies": [{"regiments": [{"unit_type": "mage", "x": 72, "y": 0}]}, {"regiments": []}]})",
            2),
        Texts{"red-1 is marooned: water parts it from every zone."});
}

}  // namespace
}  // namespace sandtable::battle
