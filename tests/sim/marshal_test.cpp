#include <algorithm>
#include <cstdlib>
#include <iostream>

#include <fmt/format.h>

#include "sim/battle/bots/marshal/guessed_battle.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "tests/sim/ford_holder.hpp"
#include "tests/sim/scenario_fixture.hpp"

namespace sandtable::battle {
namespace {

const std::string narrow_and_wide_ford =
    R"({"kind": "river", "width": 6, "points": [{"x": -80, "y": 0}, {"x": 80, "y": 0}],
    "fords": [{"x": 0, "y": 0, "width": 10}, {"x": 50, "y": 0, "width": 14}]})";

/// Lets the marshal play red for a while. Returns its orders as text. Blue keeps the orders that the test gives it.
std::vector<std::string> marshals_orders(BattleFixture& field, Ticks length,
                                         const std::function<void()>& each_second = {}) {
    const auto bot = make_bot("marshal", 1, red);
    std::vector<std::string> orders;
    for (; field.battle.time < length && !field.battle.outcome; field.run(1_s)) {
        for (const OrderRequest& request : bot->decide(field.view(red))) {
            orders.push_back(fmt::format("{} {} {}: {}", field.battle.time.count, request.regiment,
                                         order_text(must(field.order(request)).order, *field.battle.rules),
                                         request.reason));
        }
        if (each_second) each_second();
    }
    return orders;
}

bool any_mentions(const std::vector<std::string>& orders, std::string_view words) {
    return std::ranges::any_of(orders, [&](const std::string& order) { return order.contains(words); });
}

TEST(Marshal, OrdersDoNotDependOnAHiddenEnemy) {
    const auto orders_with = [](Unit last_enemy, bool is_hidden) {
        BattleFixture field({{{"spearmen", -10, -50}, {"swordsmen", 4, -50}, {"knights", 20, -52}, {"archers", 0, -60}},
                             {{"swordsmen", -8, -25, south}, {"spearmen", 12, -22, south}, last_enemy}},
                            {.with_luck = true});
        field.attack("blue-1", "red-1");
        return marshals_orders(field, 25_s, [&] { EXPECT_EQ(field.sees(red, "blue-3"), !is_hidden); });
    };
    const auto orders = orders_with({"knights", -70, 70}, true);
    EXPECT_EQ(orders_with({"knights", 70, 70}, true), orders);
    EXPECT_EQ(orders_with({"mage", 0, 72}, true), orders);
    EXPECT_NE(orders_with({"knights", -25, -20}, false), orders);
}

/// Checks that the guess shows red all that its view does, and has as many enemies as red knows there to be.
void expect_guess_agrees(const View& view, const marshal::EnemyMemory& memory) {
    Random random(1, static_cast<std::uint64_t>(view.time.count));
    Battle guess = marshal::guess_battle(view, memory, random);
    const View everything = view_of(frame_of(guess), spectator);
    const auto expect_same = [&](const VisibleRegiment& real) {
        const OwnRegiment& copy = *everything.find_own(real.id);
        EXPECT_EQ(copy.on_field(), real.on_field()) << real.id.text();
        if (!real.on_field()) return;
        EXPECT_EQ(std::tuple(copy.type, copy.pose, copy.steady(), copy.has_rallied),
                  std::tuple(real.type, real.pose, real.steady(), real.has_rallied));
        EXPECT_NEAR(copy.morale.count, real.morale.count, 2);
        EXPECT_NEAR(copy.health.count, real.health.count, 2);
    };
    std::ranges::for_each(view.own, expect_same);
    std::ranges::for_each(view.allies, expect_same);
    std::ranges::for_each(view.seen, expect_same);
    for (Seat seat; seat.index < view.armies.size(); ++seat.index)
        EXPECT_GE(guess.armies[seat.index].regiments, view.armies[seat.index].regiments);
    for (int tick = 0; tick < 20; ++tick) step(guess);
}

TEST(Marshal, GuessedBattlesAgreeWithTheViewInEveryShippedScenario) {
    std::vector<Map> maps{content::generate_map(1, 4)};
    maps.front().armies = {{.team = 1}, {.team = 2}, {.team = 1}, {.team = 2}};
    for (const std::string& name : shipped().challenge_names()) maps.push_back(must(shipped().load_map(name)));
    for (const Map& map : maps) {
        SCOPED_TRACE(map.name);
        BattleFixture field(map, map.armies.size(), 1);
        std::vector<std::unique_ptr<Bot>> bots;
        for (Seat seat; seat.index < map.armies.size(); ++seat.index) bots.push_back(make_bot("rush", 1, seat));
        marshal::EnemyMemory memory;
        field.play_out(bots, [&] {
            if (field.battle.time.count % 200 != 10 || field.battle.outcome || field.battle.armies[0].broken) return;
            const View view = field.view(red);
            memory.update(view);
            expect_guess_agrees(view, memory);
        });
    }
}

TEST(Marshal, GuessesEnemiesThatItHasNeverSeenToBeOutOfSight) {
    BattleFixture field("two-fords", 2, 1);
    begin(field.battle);
    field.run(1_s);
    Random random(1, 1);
    const Battle guess = marshal::guess_battle(field.view(red), {}, random);
    EXPECT_EQ(std::ranges::count_if(guess.regiments, &Regiment::steady), 16);
    EXPECT_EQ(view_of(frame_of(guess), red).seen.size(), 0U);
}

TEST(Marshal, FeedsNoRegimentIntoAHeldFord) {
    BattleFixture field(
        {{{"swordsmen", -6, -30}, {"swordsmen", 6, -30}, {"knights", 20, -35}},
         {{"spearmen", 0, 6, south}, {"great_weapons", -12, 10, south}, {"great_weapons", 12, 10, south}}},
        {narrow_and_wide_ford});
    for (const char* id : {"blue-1", "blue-2", "blue-3"}) field.hold(id, south);
    marshals_orders(field, 50_s, [&] {
        for (const char* id : {"red-1", "red-2", "red-3"}) EXPECT_NE(field[id].ground_type.ford, FordIndex{0}) << id;
    });
}

TEST(Marshal, ARalliedRegimentWaitsForCompany) {
    BattleFixture field({{{"swordsmen", 0, -25}, {"spearmen", -50, -60}},
                         {{"great_weapons", -5, 10, south}, {"swordsmen", 8, 10, south}}});
    for (const char* id : {"red-1", "red-2"}) {
        field[id].has_rallied = true;
        field[id].morale = field[id].morale / 2;
    }
    EXPECT_TRUE(any_mentions(marshals_orders(field, 30_s), "Regroup"));
    EXPECT_GT(metres_between(field["red-1"].position(), field["blue-1"].position()), 30);
}

TEST(Marshal, ARalliedRegimentJoinsAMeleeRatherThanAttackAlone) {
    BattleFixture field({{{"swordsmen", 0, -25}, {"spearmen", -40, -2}},
                         {{"great_weapons", 0, 0, south}, {"swordsmen", 12, 0, south}, {"spearmen", -40, 1, south}}});
    field["red-1"].has_rallied = true;
    field["red-1"].morale = field["red-1"].morale / 2;
    const auto orders = marshals_orders(field, 15_s, [&] {
        for (const char* id : {"blue-1", "blue-2"}) EXPECT_NE(target_of(field["red-1"].order), id_of(id));
    });
    EXPECT_TRUE(any_mentions(orders, "red-1 attack blue-3")) << testing::PrintToString(orders);
}

TEST(Marshal, NoRalliedRegimentWalksAloneIntoALine) {
    const auto attacks_the_line = [](const char* bot_name, std::uint64_t seed) {
        Random random(seed, 0);
        const auto anywhere = [&](int least, int most) { return static_cast<double>(random.between(least, most)); };
        const char* type = std::array{"swordsmen", "great_weapons", "knights"}[seed % 3];
        // Its only friends are in a melee beyond the line, or far off on the other side of it.
        BattleFixture field(
            {{{type, anywhere(-25, 25), anywhere(-35, -22)}, {"spearmen", anywhere(-20, 20), 70}, {"spearmen", 0, 38}},
             {{"swordsmen", -10, 0, south},
              {"great_weapons", 0, 0, south},
              {"swordsmen", 10, 0, south},
              {"spearmen", 0, seed % 2 == 0 ? 41.0 : 10.0, south}}});
        field["red-1"].has_rallied = true;
        field["red-1"].morale = field["red-1"].morale / 2;
        for (const char* id : {"blue-1", "blue-2", "blue-3", "blue-4"}) field.hold(id, south);
        const auto bot = make_bot(bot_name, seed, red);
        for (; field.battle.time < 24_s; field.run(1_s)) {
            for (const OrderRequest& request : bot->decide(field.view(red))) must(field.order(request));
            const auto opponent = field["red-1"].opponent;
            if (opponent) return opponent != field["red-2"].opponent && opponent != field["red-3"].opponent;
        }
        return false;
    };
    int tacticians_attacks = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        EXPECT_FALSE(attacks_the_line("marshal", seed)) << seed;
        tacticians_attacks += attacks_the_line("tactician", seed) ? 1 : 0;
    }
    EXPECT_GE(tacticians_attacks, 6);
}

TEST(Marshal, ItsLastRegimentAttacksOnlyAnEnemyThatItCanBeat) {
    const auto attacks = [](Ratio enemys_morale) {
        BattleFixture field({{{"swordsmen", 0, -25}}, {{"swordsmen", -6, 0, south}, {"swordsmen", 6, 0, south}}});
        field["red-1"].has_rallied = true;
        field["red-1"].morale = field["red-1"].morale / 2;
        for (const char* id : {"blue-1", "blue-2"}) field[id].morale = field[id].morale * enemys_morale;
        return any_mentions(marshals_orders(field, 10_s), "red-1 attack");
    };
    EXPECT_FALSE(attacks(100_percent));
    EXPECT_TRUE(attacks(15_percent));
}

TEST(Marshal, DoesNotStandUnderArrowsThatItCannotAnswer) {
    BattleFixture field({{{"spearmen", -12, -20}, {"swordsmen", 0, -20}, {"spearmen", 12, -20}},
                         {{"archers", 0, 30, south}, {"spearmen", -8, 22, south}, {"spearmen", 8, 22, south}}},
                        {R"({"kind": "hill", "x": 0, "y": 30, "radius": 16, "height": 6},
                            {"kind": "hill", "x": 0, "y": -20, "radius": 16, "height": 6})"});
    for (const char* id : {"blue-1", "blue-2", "blue-3"}) field.hold(id, south);
    marshals_orders(field, 35_s);
    const double range = metres_between(field["red-2"].position(), field["blue-1"].position());
    EXPECT_TRUE(range < 40 || range > 55) << range;
}

TEST(Marshal, TakesItsMageOutOfBowRange) {
    BattleFixture field({{{"mage", 0, -22}, {"spearmen", -10, -14}, {"spearmen", 10, -14}},
                         {{"archers", 0, 16, south}, {"great_weapons", -8, 7, south}, {"great_weapons", 8, 7, south}}},
                        {narrow_and_wide_ford});
    field["red-1"].spell_ready_at = 100_s;
    EXPECT_TRUE(any_mentions(marshals_orders(field, 20_s), "Keep from the arrows"));
    EXPECT_GT(metres_between(field["red-1"].position(), field["blue-1"].position()), 45);
}

/// Whether that bot, playing red, ever has `regiment` attack `target` in the next 20 s.
bool ever_attacks(const char* bot_name, BattleFixture field, const char* regiment, const char* target) {
    const auto bot = make_bot(bot_name, 1, red);
    for (const Ticks end = field.battle.time + 20_s; field.battle.time < end && !field.battle.outcome; field.run(1_s)) {
        for (const OrderRequest& request : bot->decide(field.view(red))) {
            must(field.order(request));
            if (request.kind == OrderKind::attack && request.regiment == regiment && request.target == target)
                return true;
        }
    }
    return false;
}

TEST(Marshal, SendsItsMageIntoMeleeOnlyWhereNoEnemyCanTurnOnIt) {
    const auto joins = [](const char* bot, Unit other_enemy, Ratio friends_morale) {
        BattleFixture field({{{"mage", 16, -12}, {"spearmen", 0, -2}}, {{"spearmen", 0, 1, south}, other_enemy}});
        field["red-1"].spell_ready_at = 100_s;
        field["red-2"].morale = field["red-2"].morale * friends_morale;
        field.hold("blue-2", south);
        return ever_attacks(bot, std::move(field), "red-1", "blue-1");
    };
    const Unit near{"swordsmen", 24, 0, south};
    const Unit distant{"swordsmen", 70, 70, south};
    EXPECT_TRUE(joins("tactician", near, 40_percent));
    EXPECT_TRUE(joins("marshal", distant, 100_percent));
    EXPECT_FALSE(joins("marshal", near, 100_percent));
    EXPECT_FALSE(joins("marshal", distant, 40_percent));
}

/// The orders that the marshal's commander gives at once, with no search that could choose others.
std::vector<std::string> first_orders(BattleFixture& field, bool is_careful, const marshal::BattlePlan& plan = {}) {
    field.run(1_s);
    marshal::Commander commander(Random(1, 0), is_careful);
    commander.adopt(plan);
    std::vector<std::string> orders;
    for (const OrderRequest& order : commander.decide(field.view(red)))
        orders.push_back(fmt::format("{} {}: {}", order.regiment, order.target.value_or("-"), order.reason));
    return orders;
}

TEST(Marshal, ArchersThatAreOutrangedCloseInOrElseWithdraw) {
    const auto orders_with = [](Ratio morale) {
        BattleFixture field({{{"archers", 0, -25}, {"spearmen", 12, -20}, {"spearmen", -12, -20}},
                             {{"archers", 0, 25, south}, {"spearmen", 0, 15, south}}},
                            {R"({"kind": "hill", "x": 0, "y": 30, "radius": 12, "height": 6})"});
        field["red-1"].morale = field["red-1"].morale * morale;
        return first_orders(field, true);
    };
    EXPECT_TRUE(any_mentions(orders_with(100_percent), "red-1 blue-1: Answer their arrows"));
    EXPECT_TRUE(any_mentions(orders_with(40_percent), "red-1 -: Keep from the arrows"));
}

TEST(Marshal, ShootersFollowTheirInfantryWhenEnemyCavalryIsAbout) {
    BattleFixture field({{{"archers", 30, -25}, {"spearmen", -20, -25}, {"spearmen", -35, -25}},
                         {{"knights", 40, 15, south}, {"spearmen", 20, 15, south}}});
    EXPECT_TRUE(any_mentions(first_orders(field, true), "red-1 -: Keep up with the infantry"));
}

TEST(Marshal, InfantryLeavesFreeCavalryAloneAndCavalryDoesNotAttackAlone) {
    const auto orders_of = [](const char* type, bool is_careful) {
        BattleFixture field(
            {{{type, 0, -20}, {"swordsmen", -50, -50}},
             {{"light_cavalry", 0, 0, south}, {"spearmen", 10, 20, south}, {"spearmen", -8, 20, south}}});
        return first_orders(field, is_careful, {marshal::Posture::attack});
    };
    EXPECT_TRUE(any_mentions(orders_of("spearmen", false), "red-1 blue-1"));
    EXPECT_FALSE(any_mentions(orders_of("spearmen", true), "red-1 blue-1"));
    EXPECT_TRUE(any_mentions(orders_of("knights", false), "red-1 blue-"));
    EXPECT_TRUE(any_mentions(orders_of("knights", true), "red-1 -: Regroup"));
}

TEST(Marshal, WaitsForAHeldFordOutOfBowRange) {
    BattleFixture field({{{"swordsmen", -6, -20}, {"swordsmen", 6, -20}, {"spearmen", 18, -20}},
                         {{"spearmen", -6, 8, south}, {"spearmen", 6, 8, south}, {"archers", 0, 16, south}}},
                        {narrow_and_wide_ford});
    field.run(1_s);
    marshal::Commander commander(Random(1, 0), true);
    EXPECT_FALSE(commander.decide(field.view(red)).empty());
    EXPECT_EQ(commander.army_plan().wording.order_reason, "The ford is held");
    EXPECT_GT(metres_between(commander.army_plan().front.position, field["blue-3"].position()), 45);
}

TEST(Marshal, ChasesARunawayOnlyWithARegimentThatIsNotShaken) {
    const auto chases = [](const char* bot, Ratio morale) {
        BattleFixture field({{{"knights", 0, -30}}, {{"spearmen", 0, -15, north}, {"spearmen", 70, 70, south}}});
        field["red-1"].morale = field["red-1"].morale * morale;
        field["blue-1"].morale = {};
        field.run(1_s);
        return ever_attacks(bot, std::move(field), "red-1", "blue-1");
    };
    EXPECT_TRUE(chases("tactician", 30_percent));
    EXPECT_TRUE(chases("marshal", 80_percent));
    EXPECT_FALSE(chases("marshal", 30_percent));
}

TEST(Marshal, WinsByAGoalAndStatesItsPlan) {
    BattleFixture field = begin_scenario(R"({"terrain": [],
        "armies": [{"regiments": [{"unit_type": "spearmen", "x": 0, "y": -40}, {"unit_type": "knights", "x": 15, "y": -40}]},
                   {"regiments": [{"unit_type": "great_weapons", "x": 35, "y": 10}]}],
        "goals": [{"kind": "reach", "seat": 1, "x": -40, "y": 0}]})");
    std::vector<std::unique_ptr<Bot>> bots;
    bots.push_back(make_bot("marshal", 1, red));
    field.play_out(bots);
    EXPECT_EQ(field.battle.outcome, (BattleResult{{red}, EndReason::goal_reached}));
    EXPECT_NE(bots.front()->plan(), "");
}

/// The first random map from `seed` on whose zones are parted by one river. Leaves `seed` at that map's.
Map next_river_map(std::uint64_t& seed) {
    for (;; ++seed) {
        Map map = content::generate_map(seed, 2);
        const auto route =
            Battlefield("", map.terrain, shipped().rules()->ground).route_near(at(0, -65), at(0, 65), false);
        if (route && route->fords.size() == 1) return map;
    }
}

// One game pins the marshal's play. docs/figures.md has the score over more, which SANDTABLE_GAMES asks for.
TEST(Marshal, BeatsAFordHolderAndPlaysTheSameWithAnyCompiler) {
    const char* asked = std::getenv("SANDTABLE_GAMES");
    const int games = asked != nullptr ? std::stoi(asked) : 1;
    double score = 0;
    std::uint64_t seed = 1;
    for (int game = 0; game < games; ++game, ++seed) {
        const Map map = next_river_map(seed);
        BattleFixture field(map, 2, seed);
        const Seat seat = game % 2 == 0 ? red : blue;
        std::vector<std::unique_ptr<Bot>> bots(2);
        bots[seat.index] = make_bot("marshal", seed, seat);
        bots[1 - seat.index] = std::make_unique<FordHolder>(Random(seed, 0));
        field.play_out(bots);
        const std::vector<Seat> winners = must(field.battle.outcome).winners;
        score += winners.empty() ? 0.5 : static_cast<double>(winners.front() == seat);
        if (game == 0) {
            EXPECT_EQ(state_hash(field.battle), 0x81B68A44175C3269U);
        }
    }
    std::cout << "The marshal scores " << score << " of " << games << '\n';
    EXPECT_GE(score, 0.65 * games);
}

}  // namespace
}  // namespace sandtable::battle
