// Compares the combat breakdowns and the debug probes with what the rules did.

#include "app/games/battle/scene/combat_breakdown.hpp"

#include <set>

#include "app/games/battle/scene/sight_and_route_probes.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/random_player.hpp"

namespace sandtable::app {
namespace {

using battle::BattleFixture;

/// The number in "× 1.35", "= 2.1" or "+3.0".
double figure_of(const CombatBreakdown::Line& line) {
    return must(parse_number(line.figure.substr(line.figure.find_first_of("-0123456789"))));
}

double product_of(const CombatBreakdown& sum) {
    double product = 1;
    for (const CombatBreakdown::Line& line : sum.lines) product *= figure_of(line);
    return product;
}

/// After each tick, checks the breakdown of every regiment that has just been struck.
class BreakdownChecker {
public:
    explicit BreakdownChecker(const BattleFixture& field) : field_(&field), before_(field.battle.regiments) {}

    void inspect() {
        std::optional<battle::View> view;
        for (const battle::Regiment& regiment : field_->battle.regiments) {
            battle::Regiment& before = before_[field_->battle.index_of(regiment.id)];
            const double lost = (std::exchange(before.health, regiment.health) - regiment.health).amount();
            // A killing blow can exceed the health that is left, and a healing spell hides the blows of its tick.
            if (lost == 0 || !regiment.on_field() || was_mended(regiment.id)) continue;
            if (!view) view = field_->view(spectator);
            std::erase_if(view->blows, [&](const battle::Blow& blow) { return blow.time != view->time; });
            audit(combat_breakdowns(*view, regiment.id), regiment, lost);
        }
    }

    std::set<std::string> labels;
    int audits = 0;

private:
    [[nodiscard]] bool was_mended(battle::RegimentId id) const {
        const auto& events = field_->battle.events;
        return std::any_of(std::ranges::lower_bound(events, field_->battle.time, {}, &battle::Event::time),
                           events.end(), [&](const battle::Event& event) {
                               return event.kind == battle::EventKind::spell && event.target == id &&
                                      field_->battle.rules->spells[event.spell].health > battle::Health{};
                           });
    }

    void audit(const std::vector<CombatBreakdown>& sums, const battle::Regiment& regiment, double lost) {
        double listed = 0;
        for (const CombatBreakdown& sum : sums) {
            for (const CombatBreakdown::Line& line : sum.lines) labels.insert(line.label);
            if (!sum.title.contains(" by ") && !sum.title.contains(" from ")) continue;
            ASSERT_NEAR(product_of(sum), figure_of(sum.total), 0.0011) << sum.title;
            listed += figure_of(sum.total);
        }
        ASSERT_NEAR(listed, lost, 1e-6) << regiment.id.text() << " at " << field_->battle.time;
        double morale = 0;
        for (const CombatBreakdown::Line& line : sums.back().lines) morale += figure_of(line);
        if (regiment.steady()) {
            ASSERT_NEAR(morale, regiment.morale.amount(), 0.4) << regiment.id.text();
        }
        ++audits;
    }

    const BattleFixture* field_;
    std::vector<battle::Regiment> before_;
};

TEST(CombatBreakdownTest, TheModifiersThatItListsMultiplyToTheDamageThatWasDealt) {
    std::set<std::string> labels;
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        BattleFixture field("two-fords", 4, seed);
        battle::scatter_armies(field, seed);
        std::vector<std::unique_ptr<battle::Bot>> bots;
        for (const Seat seat : {sandtable::red, sandtable::blue, gold, violet}) {
            if (seat.index < 2)
                bots.push_back(battle::make_bot("rush", seed, seat));
            else
                bots.push_back(battle::random_player(seed, seat));
        }
        BreakdownChecker checker(field);
        field.play_out(bots, [&] { checker.inspect(); });
        EXPECT_GT(checker.audits, 500);
        labels.merge(checker.labels);
    }
    for (const char* label : {"Blows in a second",
                              "Hit chance",
                              "Armour",
                              "Charge",
                              "On the flank",
                              "In the rear",
                              "Not facing its enemy",
                              "Spears against horse",
                              "Downhill",
                              "Into woods or melee",
                              "Luck",
                              "Target in a ford",
                              "Spells on the target",
                              "The spell",
                              "Losses",
                              "Shock on the flank",
                              "Shock in the rear",
                              "Fought in flank",
                              "Fought in rear",
                              "Friends fleeing",
                              "Spells",
                              "Rallied with"})
        EXPECT_TRUE(labels.contains(label)) << "no battle had " << label;
}

TEST(CombatBreakdownTest, AnArmyIsToldOnlyOfItsOwnBlowsAndItsOwnMorale) {
    BattleFixture field({{{"spearmen", 0, -12}}, {{"knights", 0, 12, battle::south}}, {{"mage", 20, 0}}});
    field.hold("red-1");
    field.run(3_s);
    field.attack("blue-1", "red-1");
    field.run(15_s);
    const auto titles = [&](Viewer viewer, const std::string& id) {
        std::vector<std::string> all;
        for (const CombatBreakdown& sum : combat_breakdowns(field.view(viewer), battle::id_of(id)))
            all.push_back(sum.title);
        return all;
    };
    using Titles = std::vector<std::string>;
    EXPECT_EQ(titles(sandtable::red, "red-1"), (Titles{"Strikes blue-1", "Struck by blue-1", "Morale"}));
    EXPECT_EQ(titles(sandtable::blue, "red-1"), (Titles{"Strikes blue-1", "Struck by blue-1"}));
    EXPECT_EQ(titles(gold, "red-1"), Titles{});
    const CombatBreakdown blow = combat_breakdowns(field.view(spectator), battle::id_of("red-1")).front();
    EXPECT_EQ(std::ranges::find(blow.lines, "Braced spears", &CombatBreakdown::Line::label)->figure, "× 1.5");
}

TEST(SightProbe, AgreesWithWhatRegimentsSeeAndNamesTheCause) {
    std::array<int, 3> verdicts{};
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const battle::Map map = content::generate_map(seed, 2);
        BattleFixture field(
            battle::Map{"", "", map.terrain, {{battle::Roster{{6, at(0, -65)}}}, {battle::Roster{{6, at(0, 65)}}}}}, 2,
            seed);
        Random random(seed, 3);
        for (int sample = 0; sample < 300; ++sample) {
            const auto anywhere = [&] {
                return Point{{random.between(-75'000, 75'000)}, {random.between(-75'000, 75'000)}};
            };
            const Segment line{anywhere(), anywhere()};
            field["red-1"].pose.position = line.from;
            field["blue-1"].pose.position = line.to;
            begin(field.battle);
            const SightReport report = probe_sight(*field.battle.field, line);
            ASSERT_EQ(report.verdict == battle::SightLine::clear, field.sees(sandtable::red, "blue-1"))
                << line.from << " to " << line.to;
            ASSERT_TRUE(report.text.starts_with(
                std::array{"In sight", "Too far", "Blocked by the woods at ("}[std::to_underlying(report.verdict)]));
            ASSERT_EQ(report.blockers.empty(), report.verdict != battle::SightLine::wooded);
            ++verdicts[std::to_underlying(report.verdict)];
        }
    }
    EXPECT_GT(std::ranges::min(verdicts), 200);
}

TEST(RouteProbe, TheTimeByAFordNotTakenIsWhatARegimentSentThatWayTakes) {
    const battle::Map map = must(battle::shipped().load_map("two-fords"));
    BattleFixture field(
        battle::Map{"", "", map.terrain, {{battle::Roster{{1, at(-10, -40)}}}, {battle::Roster{{6, at(-70, 70)}}}}}, 2,
        1);
    begin(field.battle);
    field.move("red-1", -10, 40);
    const auto others = alternative_routes(*field.battle.field, at(-10, -40), field["red-1"].route.waypoints, false);
    ASSERT_EQ(others.size(), 1U);
    EXPECT_EQ(battle::ford_id(others[0].ford), "ford-2");
    for (const Point waypoint : others[0].route.waypoints) {
        field.move("red-1", waypoint.x.amount(), waypoint.y.amount());
        ASSERT_TRUE(field.run_until(battle::EventKind::arrived, "red-1"));
    }
    EXPECT_NEAR(field.battle.time.amount(), others[0].route.travel_cost.amount() / 1.2, 3);
    EXPECT_TRUE(alternative_routes(*field.battle.field, at(-10, -40), {at(10, -40)}, false).empty());
}

}  // namespace
}  // namespace sandtable::app
