// Each lesson is won by doing what it says, and lost by rushing at the enemy.

#include "sim/battle/bots/bot_factory.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

using Strategy = std::function<void(BattleFixture&)>;

/// Red's wins in ten battles against the default bot. `strategy` is called once a second. If it is empty, red rushes.
int wins_in(const std::string& lesson, const Strategy& strategy) {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        BattleFixture field(must(shipped().load_map(lesson)), 2, seed);
        std::vector<std::unique_ptr<Bot>> bots;
        bots.push_back(make_bot(strategy ? "idle" : "rush", seed, red));
        bots.push_back(make_bot(default_bot, seed, blue));
        field.play_out(bots, [&] {
            if (strategy && field.battle.time.count % ticks_per_second == 1 && !field.battle.outcome) strategy(field);
        });
        wins += static_cast<int>(must(field.battle.outcome).winners == std::vector{red});
    }
    return wins;
}

void expect_lesson(const std::string& lesson, const Strategy& strategy) {
    EXPECT_GE(wins_in(lesson, strategy), 9);
    EXPECT_LE(wins_in(lesson, {}), 1);
}

/// Marches red-1 to the spot, and has it hold there.
Strategy stands_at(double x, double y) {
    return [=](BattleFixture& field) {
        if (field["red-1"].order || !field["red-1"].steady()) return;
        metres_between(field["red-1"].position(), at(x, y)) > 1 ? field.move("red-1", x, y, north)
                                                                : field.hold("red-1", north);
    };
}

TEST(Lessons, AllAreTestedHere) {
    EXPECT_EQ(shipped().challenge_names(), (std::vector<std::string>{"brace", "high-ground", "ford", "flank"}));
}

TEST(Lessons, Brace) {
    expect_lesson("brace", stands_at(0, -59));
}

TEST(Lessons, TheFord) {
    expect_lesson("ford", stands_at(0, -46));
}

TEST(Lessons, HighGround) {
    expect_lesson("high-ground", stands_at(-26, -50));
}

TEST(Lessons, TheFlank) {
    expect_lesson("flank", [](BattleFixture& field) {
        if (field["red-1"].steady() && !field["red-1"].order) field.hold("red-1");
        if (!field["red-2"].steady() || field["red-2"].order) return;
        const Point behind = field["blue-1"].position() - direction_of(field["blue-1"].pose.facing) * 22_m;
        if (!field["blue-1"].opponent) {
            field.move("red-2", 45, -60);
        } else if (!within(field["red-2"].position(), behind, 8_m)) {
            field.move("red-2", behind.x.amount(), behind.y.amount());
        } else {
            field.attack("red-2", "blue-1");
        }
    });
}

}  // namespace
}  // namespace sandtable::battle
