#include "sim/battle/content/map_generator.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

/// Counts of odd-looking movement over many battles. The cases depend on centimetres, so no single fixed battle would
/// keep showing them.
struct ErraticMovement {
    /// The longest time that a fleeing regiment has run beside an enemy, at right angles to its destination.
    Ticks longest_herding;
    /// How often a regiment went back to the opponent that it had left less than 2 s before.
    int opponent_flips = 0;
    /// The time that regiments fought while more than 1.5 m inside a friend that was fighting too.
    Ticks stacked;
};

class ErraticMovementCounter {
public:
    ErraticMovementCounter(const Battle& battle, ErraticMovement& found)
        : battle_(&battle), found_(&found), records_(battle.regiments.size()) {}

    void inspect() {
        for (const Regiment& regiment : battle_->regiments) {
            Record& record = records_[battle_->index_of(regiment.id)];
            const bool is_herded = regiment.fleeing() && std::abs(regiment.route.steering.swerve) >= delta_degrees(75);
            record.herded = is_herded ? record.herded + 1_ticks : 0_s;
            found_->longest_herding = std::max(found_->longest_herding, record.herded);
            if (!regiment.opponent) continue;
            if (regiment.opponent != record.opponent) {
                found_->opponent_flips +=
                    static_cast<int>(regiment.opponent == record.former && battle_->time - record.since < 2_s);
                record = {record.herded, regiment.opponent, record.opponent, battle_->time};
            }
            const auto is_inside = [&](const Neighbour& other) {
                return battle_->regiments[other.index].opponent && other.separation.gap < -150_cm;
            };
            if (std::ranges::any_of(regiment.neighbours, is_inside)) found_->stacked += 1_ticks;
        }
    }

private:
    struct Record {
        Ticks herded;
        std::optional<RegimentIndex> opponent;
        std::optional<RegimentIndex> former;
        Ticks since;
    };

    const Battle* battle_;
    ErraticMovement* found_;
    std::vector<Record> records_;
};

TEST(ErraticMovement, InBotBattlesNoRunawayIsHerdedAndFightersSeldomFlipOpponentsOrOverlap) {
    constexpr int battles = 30;
    ErraticMovement found;
    for (std::uint64_t seed = 0; seed < battles; ++seed) {
        BattleFixture match(content::generate_map(seed, 2), 2, seed);
        std::vector<std::unique_ptr<Bot>> bots;
        for (const Seat seat : {red, blue}) bots.push_back(make_bot("rush", seed, seat));
        ErraticMovementCounter observer(match.battle, found);
        match.play_out(bots, [&] { observer.inspect(); });
    }
    EXPECT_LT(found.longest_herding, 3_s);
    EXPECT_LT(found.opponent_flips, 20);
    EXPECT_LT(found.stacked / battles, 14_s);
}

TEST(ErraticMovement, ARouteCrossesAtTheNearEdgeOfAFordThatLiesJustPastABend) {
    BattleFixture field({{{"knights", -18, 55}}, {blue_reserve}},
                        {R"({"kind": "river", "width": 4, "fords": [{"x": -49, "y": 47, "width": 19}],
                        "points": [{"x": -22, "y": 16}, {"x": -36, "y": 41}, {"x": -62, "y": 52}, {"x": -88, "y": 64}]})"});
    // Through the middle of the ford, the route costs 61 m.
    EXPECT_LT(must(field.battle.field->route(at(-18, 55), at(-38, 27), true)).travel_cost, 53_m);
}

}  // namespace
}  // namespace sandtable::battle
