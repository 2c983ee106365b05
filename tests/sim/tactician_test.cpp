#include <algorithm>
#include <numeric>

#include "sim/battle/content/map_generator.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/invariant_checker.hpp"

namespace sandtable::battle {
namespace {

/// A battle in which the tactician plays red. Blue keeps whatever orders the test gives it.
class TacticianGame {
public:
    explicit TacticianGame(BattleFixture scenario) : field(std::move(scenario)) {
        if (field.battle.stage == BattleStage::deployment) begin(field.battle);
    }

    /// False if `limit` passes first.
    bool play_until(const std::function<bool()>& done, Ticks limit = 120_s) {
        for (const Ticks end = field.battle.time + limit; !done(); field.run(1_s)) {
            if (field.battle.time >= end || field.battle.outcome) return false;
            for (const OrderRequest& request : bot_->decide(field.view(red))) must(field.order(request));
        }
        return true;
    }

    void play_for(Ticks length) {
        play_until([] { return false; }, length);
    }

    [[nodiscard]] Event first_clash_of(const std::string& regiment) {
        const auto is_in = [&](const Event& event) {
            return event.actor == id_of(regiment) || event.target == id_of(regiment);
        };
        EXPECT_TRUE(play_until([&] { return std::ranges::any_of(field.events(EventKind::clash), is_in); }));
        const std::vector<Event> clashes = field.events(EventKind::clash);
        return clashes.at(static_cast<std::size_t>(std::ranges::find_if(clashes, is_in) - clashes.begin()));
    }

    BattleFixture field;

private:
    std::unique_ptr<Bot> bot_ = make_bot("tactician", 1, red);
};

Map open_plain() {
    return {"Plain", "", {}, {}};
}

TEST(Tactician, IsTheDefaultBot) {
    EXPECT_EQ(default_bot, "tactician");
}

TEST(Tactician, AdvancesInLineBehindAScoutWithItsArchersAndMageInTheRear) {
    TacticianGame game(BattleFixture(open_plain(), 2, 1));
    game.play_for(25_s);
    std::vector<double> foot;
    for (const char* id : {"red-1", "red-2", "red-3", "red-4"}) foot.push_back(game.field[id].position().y.amount());
    const auto [hindmost, foremost] = std::ranges::minmax(foot);
    EXPECT_GT(hindmost, -42);
    EXPECT_LT(foremost - hindmost, 9);
    EXPECT_LT(game.field["red-5"].position().y.amount(), hindmost);
    EXPECT_LT(game.field["red-8"].position().y.amount(), hindmost);
    EXPECT_GT(game.field["red-6"].position().y.amount(), foremost + 5);
}

TEST(Tactician, BracesItsSpearsAgainstHorse) {
    TacticianGame game(BattleFixture({{{"spearmen", 0, -30, east}}, {{"knights", 0, 25, south}}}));
    game.field.attack("blue-1", "red-1");
    EXPECT_TRUE(game.play_until([&] { return !game.field.events(EventKind::charge_stopped).empty(); }, 40_s));
}

const std::vector<Unit> three_swords{{"swordsmen", -12, -40}, {"swordsmen", 0, -40}, {"swordsmen", 12, -40}};

TEST(Tactician, WaitsOnAHillForAnEnemyThatIsComing) {
    TacticianGame game(BattleFixture({three_swords, {{"spearmen", 0, 24, south}, {"spearmen", 12, 24, south}}},
                                     {R"({"kind": "hill", "x": 0, "y": -28, "radius": 20, "height": 6})"}));
    game.field.attack("blue-1", "red-2");
    game.field.attack("blue-2", "red-2");
    EXPECT_EQ(game.first_clash_of("blue-1").arc, Arc::front);
    game.play_for(2_s);
    const View view = game.field.view(red);
    EXPECT_TRUE(std::ranges::any_of(view.blows, [](const Blow& blow) {
        return blow.striker.seat == red && blow.modifiers[Modifier::downhill] > 100_percent;
    }));
}

TEST(Tactician, CatchesAnEnemyInAFord) {
    TacticianGame game(
        BattleFixture({three_swords, {{"spearmen", 0, 24, south}, {"spearmen", 12, 24, south}}},
                      {R"({"kind": "river", "width": 8, "points": [{"x": -80, "y": -20}, {"x": 80, "y": -20}],
                                   "fords": [{"x": 0, "y": -20, "width": 14}]})"}));
    game.field.attack("blue-1", "red-2");
    const Event clash = game.first_clash_of("blue-1");
    EXPECT_TRUE(game.field["blue-1"].ground_type.ford);
    EXPECT_FALSE(game.field[(clash.actor.seat == red ? clash.actor : must(clash.target)).text()].ground_type.ford);
}

TEST(Tactician, RidesRoundAPinnedEnemyAndChargesFromBehind) {
    TacticianGame game(BattleFixture({{{"spearmen"}, {"knights", 6, -25}}, {{"swordsmen", 0, 3.3, south}}}));
    const Event clash = game.first_clash_of("red-2");
    EXPECT_NE(clash.arc, Arc::front);
    EXPECT_TRUE(clash.charged);
}

TEST(Tactician, GoesToTheRescueOfItsArchersRatherThanAtANearerEnemy) {
    TacticianGame game(BattleFixture(
        {{{"swordsmen", 0, 0}, {"archers", -22, 0}}, {{"light_cavalry", -22, 4, south}, {"spearmen", 20, 0, west}}}));
    game.field.hold("blue-2");
    const Event clash = game.first_clash_of("red-1");
    EXPECT_EQ(clash.target, id_of("blue-1"));
}

std::string first_spell(TacticianGame& game) {
    EXPECT_TRUE(game.play_until([&] { return !game.field.events(EventKind::spell).empty(); }, 20_s));
    const Event spell = game.field.events(EventKind::spell).at(0);
    return game.field.battle.rules->spells[spell.spell].id + " " + must(spell.target).text();
}

TEST(Tactician, TerrifiesTheEnemyThatIsAboutToBreak) {
    TacticianGame game(BattleFixture({{{"mage"}}, {{"spearmen", 0, 20}, {"spearmen", 12, 30}}}));
    game.field["blue-2"].morale = Morale::from(18);
    EXPECT_EQ(first_spell(game), "terror blue-2");
}

TEST(Tactician, WardsARegimentThatIsBesetOnAllSides) {
    TacticianGame game(BattleFixture(
        {{{"mage", 0, -25}, {"swordsmen"}},
         {{"great_weapons", 0, 3.3, south}, {"great_weapons", 5.8, 0, west}, {"great_weapons", -5.8, 0, east}}}));
    game.field.run(1_s);
    EXPECT_EQ(first_spell(game), "ward red-2");
}

TEST(Tactician, HuntsDownAnEnemyThatHidesInAWoodInACorner) {
    TacticianGame game(BattleFixture({{{"light_cavalry", 0, -60}, {"swordsmen", 12, -60}}, {{"mage", -64, 62}}},
                                     {R"({"kind": "woods", "x": -64, "y": 62, "radius": 14})"}));
    EXPECT_TRUE(game.play_until([&] { return game.field.battle.outcome.has_value(); }, 500_s));
}

TEST(Tactician, KeepsWithinTheOrderLimitEvenWithAHugeArmy) {
    Map map = open_plain();
    map.armies = {{Roster(40, {0})}, {}};
    BattleFixture field(map, 2, 1);
    begin(field.battle);
    const auto bot = make_bot("tactician", 1, red);
    std::vector<std::size_t> sent;
    for (; field.battle.time < 100_s; field.run(1_s)) {
        const std::vector<OrderRequest> orders = bot->decide(field.view(red));
        for (const OrderRequest& request : orders) must(field.order(request));
        sent.push_back(orders.size());
        EXPECT_LE(
            std::accumulate(sent.end() - std::min<std::ptrdiff_t>(std::ssize(sent), 10), sent.end(), std::size_t{0}),
            order_limit);
    }
    EXPECT_GT(std::accumulate(sent.begin(), sent.end(), std::size_t{0}), 100U);
}

TEST(Tactician, BattlesBetweenThemBreakNoInvariant) {
    for (std::uint64_t seed = 0; seed < 9; ++seed) {
        const std::size_t armies = min_seats + seed % 3;
        BattleFixture match(content::generate_map(seed, armies), armies, seed);
        std::vector<std::unique_ptr<Bot>> bots;
        for (Seat seat; seat.index < armies; ++seat.index) bots.push_back(make_bot("tactician", seed, seat));
        InvariantChecker checker(match.battle);
        match.play_out(bots, [&] { checker.inspect(); });
        EXPECT_EQ(checker.violations(), "") << "seed " << seed;
    }
}

TEST(Tactician, PlaysTheSameWithAnyCompiler) {
    BattleFixture match(content::generate_map(3, max_seats), max_seats, 3);
    std::vector<std::unique_ptr<Bot>> bots;
    for (const Seat seat : {red, blue, gold, violet}) bots.push_back(make_bot("tactician", 3, seat));
    match.play_out(bots);
    EXPECT_EQ(state_hash(match.battle), 0x46005743AFB52137U);
}

}  // namespace
}  // namespace sandtable::battle
