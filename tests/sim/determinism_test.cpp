#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/random_player.hpp"

namespace sandtable::battle {
namespace {

/// Four armies that take the same seeded orders of every kind, whatever the battle's own seed.
std::uint64_t hash_after_battle(std::uint64_t seed) {
    constexpr std::uint64_t seed_of_orders = 11;
    BattleFixture match("two-fords", max_seats, seed);
    scatter_armies(match, seed_of_orders);
    std::vector<std::unique_ptr<Bot>> players;
    for (const Seat seat : {red, blue, gold, violet}) players.push_back(random_player(seed_of_orders, seat));
    match.play_out(players);
    using enum EventKind;
    for (const EventKind kind : {charge, clash, volley, spell, ford, flee, rally}) {
        EXPECT_FALSE(match.events(kind).empty()) << "the hash does not cover " << name_of(kind);
    }
    return state_hash(match.battle);
}

// Only a change to the rules, to assets/rules.json or to the map may change this hash. A change of compiler may not.
TEST(Determinism, TheSameSeedAndOrdersGiveThePinnedHash) {
    EXPECT_EQ(hash_after_battle(7), 0x44CB329B41100172U);
}

TEST(Determinism, AnotherSeedGivesAnotherBattle) {
    EXPECT_NE(hash_after_battle(7), hash_after_battle(8));
}

TEST(Determinism, NoArmyGainsFromItsSeatNumber) {
    const std::vector<Unit> southern{
        {"knights", -12, -20}, {"spearmen", 0, -22}, {"archers", 3, -35}, {"swordsmen", 11, -21}};
    const std::vector<Unit> northern{{"great_weapons", -9, 20, south},
                                     {"light_cavalry", 20, 25, south},
                                     {"spearmen", 2, 21, south},
                                     {"mage", 0, 33, south}};
    BattleFixture as_red({southern, northern});
    BattleFixture as_blue({northern, southern});
    for (BattleFixture* field : {&as_red, &as_blue}) {
        for (int number = 1; number <= 4; ++number) {
            field->attack(RegimentId{red, number}.text(), RegimentId{blue, number}.text());
            field->attack(RegimentId{blue, number}.text(), RegimentId{red, number}.text());
        }
        // Stop at the first flight, because a regiment flees towards its own seat's zone.
        ASSERT_TRUE(field->run_until(EventKind::flee, ""));
    }
    for (RegimentIndex index = 0; index < 8; ++index) {
        const Regiment& regiment = as_red.battle.regiments[index];
        const Regiment& twin = as_blue.battle.regiments[(index + 4) % 8];
        EXPECT_EQ(regiment.position(), twin.position());
        EXPECT_EQ(regiment.health, twin.health);
        EXPECT_EQ(regiment.morale, twin.morale);
    }
}

}  // namespace
}  // namespace sandtable::battle
