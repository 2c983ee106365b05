#include <algorithm>
#include <iterator>
#include <sstream>

#include "sim/battle/content/rules_file.hpp"
#include "sim/replay/resimulate.hpp"
#include "tests/sim/recording_fixture.hpp"

// The samples are files as users have them. They are never rewritten: a new format gets new samples beside them.

namespace sandtable::battle {
namespace {

Map sample(const std::string& name) {
    return must(shipped().load_map(SANDTABLE_ROOT "/tests/samples/" + name));
}

std::string described(const RegimentSpec& spec) {
    const Rulebook& rules = *shipped().rules();
    std::ostringstream text;
    text << rules.units[spec.type].id;
    if (spec.position) text << " at " << *spec.position;
    if (spec.facing) text << " facing " << spec.facing->degrees();
    if (spec.first_order) text << ": " << order_text(*spec.first_order, rules);
    return text.str();
}

template <class... Quantities>
std::vector<double> amounts(Quantities... quantities) {
    return {quantities.amount()...};
}

using Figures = std::vector<double>;

TEST(Samples, AFormatOneMapOpensWhole) {
    const Map map = sample("map-format-1.json");
    EXPECT_EQ(map.name, "Müller's weir");
    EXPECT_EQ(map.description, "A river with two fords, a hill and a wood.");
    const Hill& hill = map.terrain.hills.at(0);
    EXPECT_EQ(amounts(hill.area.centre.x, hill.area.centre.y, hill.area.radius, hill.height),
              (Figures{-40.5, 30, 18, 6}));
    const Circle& first_wood = map.terrain.woods.at(0).circle;
    EXPECT_EQ(amounts(first_wood.centre.x, first_wood.centre.y, first_wood.radius), (Figures{35, -25.25, 14}));
    const River& river = map.terrain.rivers.at(0);
    EXPECT_EQ(river.points, (std::vector{at(-80, 0), at(0, 0), at(80, 8)}));
    EXPECT_EQ(amounts(river.width, river.fords.at(0).width, river.fords.at(1).width), (Figures{6.5, 14, 10}));
    EXPECT_EQ(river.fords.at(0).position, at(-30, 0));
    EXPECT_EQ(river.fords.at(1).position, at(30, 3));
}

TEST(Samples, AFormatOneScenarioOpensWhole) {
    std::vector<std::string> regiments;
    for (const ArmySpec& seat : sample("scenario-format-1.json").armies) {
        const Roster& army = seat.regiments;
        for (const RegimentSpec& spec : army) regiments.push_back(described(spec));
    }
    EXPECT_EQ(regiments,
              (std::vector<std::string>{
                  "knights at (0, -30.5) facing 90: attack blue-1", "mage at (-12, -30): cast terror on blue-2",
                  "swordsmen at (14, -30): move to (14, 20) facing 180 and engage", "archers",
                  "spearmen at (0, 20) facing -90: hold", "great_weapons at (-14, 20): defend 25 m round (-14, 10)",
                  "light_cavalry at (30, 0) facing 180: retreat to (0, 0)"}));
}

TEST(Samples, AScenarioDeploysWhatItLeavesOpenAndCarriesOutItsFirstOrders) {
    match::RoomFixture fixture(match::match_of({match::human, match::idle_bot}, {}, sample("scenario-format-1.json")));
    fixture.open();
    EXPECT_TRUE(
        is_refused(fixture.act(red, Deploy{{{"red-1", at(0, -65)}}}), error::bad_argument, "scenario starts red-1"));
    must(fixture.act(red, Deploy{{{"red-4", at(50, -65)}}, true}));
    fixture.wait(40);
    EXPECT_TRUE(mentions(fixture.event_texts(red, "spell").at(0), "red-2 mage casts terror on blue-2"));
    EXPECT_TRUE(mentions(fixture.event_texts(red, "clash").at(0), "red-1 knights breaks its charge"));
    EXPECT_TRUE(zone_of(blue, 2).area.contains(fixture.view(blue).own[2].pose.position));
}

TEST(Samples, AFormatOneScenarioCanBeginInMidBattle) {
    const Map map = sample("scenario-format-1-moment.json");
    EXPECT_EQ(map.seed, 18446744073709551615U);
    const View view = BattleFixture(map, 2, 1).view(spectator);
    EXPECT_FALSE(view.own.at(0).on_field());
    const OwnRegiment& mage = view.own.at(1);
    EXPECT_EQ(amounts(mage.pose.position.x, mage.health, mage.morale, mage.spell_ready_in),
              (Figures{1.234, 0.625, 0.4, 12.3}));
    EXPECT_TRUE(mage.has_rallied);
    EXPECT_EQ(view.armies.at(1).regiments, 8);
}

TEST(Samples, FormatOneRulesOpenWhole) {
    const Rulebook rules = must(content::load_rules(SANDTABLE_ROOT "/tests/samples/rules-format-1.json"));
    EXPECT_EQ(rules.standard_army, (std::vector<UnitIndex>{0, 1, 2, 0, 3, 4, 5, 6}));
    const UnitType& knights = rules.units.at(5);
    EXPECT_EQ(knights.name + ": " + knights.advice, "Knights: Charge a flank or rear. Keep off spears.");
    EXPECT_EQ((std::vector{knights.points, knights.models, knights.front, knights.attack, knights.defence}),
              (std::vector{200, 10, 5, 6, 5}));
    EXPECT_EQ(amounts(knights.model_health, knights.damage, knights.armour, knights.morale, knights.speed,
                      knights.charge_bonus),
              (Figures{22, 3.6, 0.45, 110, 2.2, 1.5}));
    Words traits;
    for (const UnitType& unit : rules.units) std::ranges::copy(unit.traits(), std::back_inserter(traits));
    EXPECT_EQ(join_words(traits, "and"), "spears, armour_piercing, bows, mounted, mounted and caster");

    std::vector<std::string> effects;
    for (const Spell& spell : rules.spells) {
        effects.push_back(spell.effect_text());
        EXPECT_EQ(amounts(spell.range, spell.casting_time, spell.cooldown), (Figures{35, 3, 45}));
    }
    EXPECT_EQ(effects, (std::vector<std::string>{"18 damage through armour", "-20 morale", "-40% damage taken for 40 s",
                                                 "+50% speed for 40 s", "+20 health and +10 morale"}));

    const auto& [units, spells, army, melee, charge, morale, bows, ground, source] = rules;
    EXPECT_EQ(amounts(melee.base_hit_chance, melee.hit_chance_per_skill, melee.least_hit_chance, melee.most_hit_chance,
                      melee.blow_interval, melee.luck, melee.pierced_armour, melee.spears_against_mounted,
                      melee.striking_sideways, melee.flank_damage, melee.rear_damage),
              (Figures{0.4, 0.05, 0.15, 0.8, 6, 0.15, 0.5, 1.5, 0.5, 1.35, 1.75}));
    EXPECT_EQ(amounts(charge.distance, charge.least_run, charge.speed, charge.fades_over, charge.time_to_brace,
                      charge.braced_damage),
              (Figures{15, 4, 1.5, 15, 3, 1.5}));
    EXPECT_EQ(amounts(morale.per_percent_of_health, morale.flank_shock, morale.rear_shock, morale.flank_drain,
                      morale.rear_drain, morale.friend_flees, morale.panic_radius, morale.flight_speed,
                      morale.time_to_rally, morale.safe_distance, morale.rally_morale, morale.lost_below_health),
              (Figures{1.8, 10, 20, 0.4, 0.8, 8, 20, 1.6, 15, 20, 0.5, 0.2}));
    EXPECT_EQ(amounts(bows.range, bows.reload, bows.hit_chance, bows.damage, bows.into_cover),
              (Figures{45, 10, 0.35, 1.2, 0.5}));
    EXPECT_EQ(amounts(ground.hill_range, ground.downhill_damage, ground.woods_speed_on_foot, ground.woods_speed_mounted,
                      ground.ford_speed, ground.ford_damage_taken),
              (Figures{10, 1.2, 0.8, 0.5, 0.5, 1.25}));
}

replay::Playback replay_sample() {
    return must(replay::RecordingFixture::open_file(SANDTABLE_ROOT "/tests/samples/replay-format-1.jsonl.gz"));
}

TEST(Samples, AReplayOfFormat1StillPlaysWhole) {
    replay::Playback playback = replay_sample();
    const replay::Replay& replay = playback.replay();
    for (std::size_t moment = 0; moment < replay.moments().size(); ++moment) std::ignore = playback.at(moment);
    EXPECT_EQ(playback.warning(), "");
    const match::RoomStatus end = replay.status_at(replay.moments().size() - 1);
    EXPECT_EQ(end.result_text(), "Red (script) wins: last army standing.");
    EXPECT_EQ(end.time, 58_s);
    EXPECT_EQ(replay.calls_until(red, end.time).calls, 15);
    EXPECT_EQ(replay.announcements_until(replay.moments().size() - 1).size(), 76U);

    const match::RoomSnapshot room = playback.at(replay.moment_at(20_s));
    const View view = *room.for_viewer(red).view_as<View>();
    EXPECT_EQ(room.status().turn, 3);
    EXPECT_EQ(view.field->name(), "Three at the ford");
    EXPECT_EQ(view.rules->melee.blow_interval, 2_s);
    const OwnRegiment& knights = view.own.at(0);
    EXPECT_EQ(place_text(knights.pose.position), "(3, -4)");
    EXPECT_EQ(knights.opponent, id_of("blue-1"));
    EXPECT_EQ(view.rules->spells[knights.enchantments.at(0)].id, "ward");
    EXPECT_EQ(order_text(must(knights.order), *view.rules), "attack blue-1");
    EXPECT_EQ(view.own.at(2).history->front().reason, "Shield the knights");
    EXPECT_EQ(view.seen.at(2).activity, Activity::charging);
}

TEST(Samples, AReplayOfFormat1KeepsItsDamageAndMoraleDetails) {
    auto playback =
        must(replay::RecordingFixture::open_file(SANDTABLE_ROOT "/tests/samples/replay-format-1-blows.jsonl.gz"));
    const View view = *playback.at(playback.replay().moment_at(25_s)).for_viewer(blue).view_as<View>();
    const Blow& blow = view.blows.at(1);
    EXPECT_EQ(blow.striker.text() + " " + blow.target.text(), "blue-1 red-1");
    EXPECT_EQ(amounts(blow.each, blow.modifiers[Modifier::charge], blow.modifiers[Modifier::luck], blow.harm()),
              (Figures{3.6, 1.51, 1.145, 1.653}));
    const OwnRegiment& knights = view.own.at(0);
    EXPECT_EQ(amounts(morale_total(knights.morale_ledger), knights.recent_morale[MoraleCause::losses]),
              (Figures{31.724, -0.621}));
    EXPECT_EQ(rules_revision == 2, replay::verify(playback) == 0x7A782F512AC9342EU) << "raise rules_revision";
}

TEST(Samples, AFormatTwoScenarioOpensWhole) {
    const Map map = sample("scenario-format-2.json");
    const Rulebook& rules = map.rules_or(*shipped().rules());
    EXPECT_EQ(map.briefing, "Keep the king alive, and hold the causeway.");
    EXPECT_EQ(map.teams().numbers(3), (std::vector{1, 1, 2}));
    EXPECT_EQ(std::tuple(map.armies[0].name, map.armies[1].bot, map.armies[2].stance),
              std::tuple("The king's men", "rush", BotStance::keep_orders));
    EXPECT_EQ(map.armies[0].regiments[0].name, "King Ælfred");
    const Bow& bow = rules.units[map.armies[0].regiments[1].type].bow;
    EXPECT_EQ(amounts(bow.range, bow.damage, bow.reload, rules.ground.marsh_speed, map.time_limit,
                      must(map.armies[1].regiments[0].arrives_at)),
              (Figures{55, 2.2, 8, 0.4, 60, 12}));
    const Terrain& terrain = map.terrain;
    EXPECT_EQ(std::tuple(terrain.woods.at(0).points.size(), terrain.rocks.at(0).points.at(1),
                         terrain.marshes.at(0).circle.radius, terrain.stakes.at(0).facing),
              std::tuple(5U, at(62, -6), 14_m, Angle::from_degrees(90)));
    std::string goals;
    for (const Goal& goal : map.goals) goals += std::string(goal.seat.colour()) + " " + goal_text(goal) + "\n";
    EXPECT_EQ(goals,
              "red hold the ground within 12 m of (0, -10) for 50 s\nblue protect red-1 for 45 s\ngold destroy red-2\n"
              "gold reach the ground within 5 m of (0, -70) with gold-1\ngold survive for 60 s\n");
    EXPECT_EQ(must(content::parse_map("", content::map_file_text(map, *shipped().rules()), *shipped().rules())), map);
}

TEST(Samples, AFormatTwoRulesFileOpensWhole) {
    const Rulebook rules =
        must(content::load_rules_over(*shipped().rules(), SANDTABLE_ROOT "/tests/samples/rules-format-2.json"));
    const UnitType& crossbowmen = rules.units.back();
    EXPECT_TRUE(crossbowmen.armour_piercing);
    EXPECT_EQ(amounts(crossbowmen.bow.range, crossbowmen.bow.damage, crossbowmen.bow.reload, rules.ground.marsh_speed,
                      rules.ground.stakes_speed),
              (Figures{38, 3.5, 15, 0.35, 0.8}));
}

TEST(Samples, AReplayOfFormat2StillPlaysWhole) {
    auto playback = must(replay::RecordingFixture::open_file(SANDTABLE_ROOT "/tests/samples/replay-format-2.jsonl.gz"));
    const replay::Replay& replay = playback.replay();
    for (std::size_t moment = 0; moment < replay.moments().size(); ++moment) std::ignore = playback.at(moment);
    EXPECT_EQ(playback.warning(), "");
    EXPECT_EQ(replay.header().format, 2);
    const match::RoomStatus end = replay.status_at(replay.moments().size() - 1);
    EXPECT_EQ(end.result, (match::MatchResult{{red, blue}, "goal_reached"}));
    EXPECT_EQ(end.teams.numbers(3), (std::vector{1, 1, 2}));

    const View view = *playback.at(replay.moment_at(10_s)).for_viewer(red).view_as<View>();
    EXPECT_EQ(view.own.at(0).name, "King Ælfred");
    EXPECT_EQ(std::pair(view.allies.at(0).activity, view.allies.at(0).arrives_at),
              std::pair(Activity::not_arrived, std::optional(12_s)));
    EXPECT_EQ(std::pair(view.goals.at(0).state, view.goals.at(0).held_for), std::pair(GoalState::holding, 10_s));
    EXPECT_EQ(std::pair(view.armies[gold.index].name, view.armies[gold.index].regiments),
              std::pair(std::string("The raiders"), 1));
    EXPECT_EQ(view.field->terrain().rocks.size(), 1U);
    EXPECT_EQ(rules_revision == 6, replay::verify(playback).has_value()) << "raise rules_revision";
}

// If this fails, the rules play differently: raise `rules_revision`, so that older replays say so.
TEST(Samples, AReplayIsVerifiedUnderItsOwnRevisionOfTheRulesAndNoOther) {
    const auto hash = replay::verify(replay_sample());
    if (rules_revision == 1) {
        EXPECT_EQ(must(hash), 0x9D7F6443361AA2A6U);
    } else {
        EXPECT_TRUE(is_refused(hash, error::bad_file, "rules have changed"));
    }
}

}  // namespace
}  // namespace sandtable::battle
