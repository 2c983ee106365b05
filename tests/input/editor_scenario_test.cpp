// The editor's polygons, goals, teams, own rules, and its work on many objects at once.

#include <nlohmann/json.hpp>

#include "app/games/battle/editor/goal_choices.hpp"
#include "app/games/battle/editor/map_clipboard.hpp"
#include "app/games/battle/editor/view_conversion.hpp"
#include "sim/battle/content/rules_file.hpp"
#include "sim/core/json/json_cursor.hpp"
#include "tests/input/editor_fixture.hpp"

namespace sandtable::app {
namespace {

battle::Map scenario_of(const std::string& text) {
    return must(content::parse_map("test", text, shipped_rules()));
}

/// Two allies against one, with an own unit type, a reinforcement, orders and goals.
battle::Map alliance_scenario() {
    return scenario_of(R"({"briefing": "Hold on.", "time_limit_s": 400,
        "rules": {"units": {"Longbowmen": {"like": "archers", "bow": {"range": 55}, "_note": "kept"}}, "charge": {"speed": 2}},
        "terrain": [{"kind": "marsh", "x": 0, "y": 0, "radius": 30}, {"kind": "woods", "x": 50, "y": 0, "radius": 6}],
        "armies": [
          {"name": "English", "team": 1, "regiments": [
            {"unit_type": "longbowmen", "name": "Cheshire", "x": -10, "y": -10},
            {"unit_type": "knights", "x": 10, "y": -10, "order": {"kind": "move", "x": 10, "y": -20}}]},
          {"team": 1, "regiments": [{"unit_type": "spearmen", "x": 60, "y": -60}]},
          {"team": 2, "regiments": [
            {"unit_type": "spearmen", "x": -60, "y": 65},
            {"unit_type": "knights", "x": 0, "y": 65, "arrives_at_s": 90, "order": {"kind": "attack", "target_regiment_id": "red-1"}}]}],
        "goals": [{"kind": "survive", "seat": 1, "seconds": 300}, {"kind": "destroy", "seat": 1, "regiment_id": "gold-2"},
                  {"kind": "hold", "seat": 3, "x": -50, "y": 0, "radius": 8, "seconds": 60}]})");
}

battle::UnitIndex unit_index_in(const MapEditor& editor, std::string_view id) {
    return must(find_word(id, editor.rules().unit_ids()));
}

TEST(EditorPolygons, CornersAreClickedDraggedAddedAndRemovedWithTheirMirrorImages) {
    EditorFixture fixture;
    for (const Key key : std::initializer_list<Key>{'m', 'a', 'p'}) fixture.press(key);
    fixture.click_each({{10, 10}, {50, 10}, {50, 50}, {10, 50}, {10, 10}});
    fixture.press('v');
    fixture.drag({50, 50}, {60, 55});
    fixture.drag({30, 10}, {30, 4});
    fixture.click({10, 50});
    fixture.press(key::erase);
    fixture.drag({40, 20}, {42, 23});
    ASSERT_EQ(fixture.terrain().marshes.size(), 2U);
    EXPECT_EQ(fixture.terrain().marshes[0].points, (std::vector{at(12, 13), at(32, 7), at(52, 13), at(62, 58)}));
    EXPECT_EQ(fixture.terrain().marshes[1], (content::SeatRotation{1, 2}(fixture.terrain().marshes[0])));

    for (const Key key : std::initializer_list<Key>{key::tab, key::insert, key::down}) fixture.press(key);
    EXPECT_EQ(fixture.terrain().marshes[1].points.at(1), at(-22, -9));
    for (int step = 0; step < 7; ++step) fixture.press('z', {.control = true});
    EXPECT_TRUE(fixture.terrain().marshes.empty());
}

TEST(EditorPolygons, OneThatCrossesItselfIsNamedAndItsCornersAreKept) {
    EditorFixture fixture;
    for (const Key key : std::initializer_list<Key>{'k', 'p'}) fixture.press(key);
    fixture.click_each({{0, 0}, {20, 0}, {0, 20}, {20, 20}});
    for (const Key key : {key::enter, Key{'v'}}) {
        fixture.press(key);
        EXPECT_TRUE(mentions(fixture.editor.message(), "crosses itself at (10, 10)"));
        EXPECT_EQ(fixture.editor.outline().size(), 4U);
    }
    fixture.press(key::backspace);
    fixture.click({-10, 10});
    fixture.press('v');
    const std::vector<battle::Area> drawn = fixture.terrain().rocks;
    ASSERT_EQ(drawn.size(), 1U);
    fixture.drag({0, 0}, {20, 30});
    EXPECT_TRUE(mentions(fixture.editor.message(), "crosses itself"));
    EXPECT_EQ(fixture.terrain().rocks, drawn);
}

TEST(EditorPolygons, RocksThatWallAZoneInAreKeptWithAWarning) {
    EditorFixture fixture;
    for (const Key key : std::initializer_list<Key>{'k', 'p'}) fixture.press(key);
    fixture.click_each({{-84, -45}, {84, -45}, {84, -35}, {-84, -35}});
    fixture.press(key::enter);
    ASSERT_FALSE(fixture.editor.warnings().empty());
    EXPECT_TRUE(mentions(fixture.editor.warnings()[0].text, "Red's zone is walled in by rocks"));
    must(fixture.editor.document().save(fixture.catalog()));
    EXPECT_EQ(map_in(must(fixture.editor.document().file())).terrain.rocks.size(), 1U);
}

TEST(EditorPolygons, StakesFaceTheMiddleUntilTheirHandleIsDragged) {
    EditorFixture fixture;
    for (const Key key : std::initializer_list<Key>{'s', 'p'}) fixture.press(key);
    fixture.click_each({{-20, 34}, {20, 34}, {20, 30}, {-20, 30}});
    fixture.press('v');
    EXPECT_EQ(fixture.terrain().stakes.at(0).facing, Angle::from_degrees(270));
    fixture.drag({0, 23}, {30, 32});
    fixture.press('q');
    EXPECT_NEAR(fixture.terrain().stakes.at(0).facing.degrees(), 15, 0.01);
}

TEST(EditorGoals, EachKindIsPlacedAndOneWithNoRegimentOrOutOfReachIsNamed) {
    using enum battle::GoalKind;
    EditorFixture fixture;
    fixture.press('g');
    fixture.editor.new_goal_kind = destroy;
    fixture.click({0, 40});
    EXPECT_TRUE(mentions(fixture.editor.message(), "needs a regiment"));
    fixture.press('u');
    fixture.click({0, -40});
    fixture.press('g');
    for (const battle::GoalKind kind : {survive, destroy, protect}) {
        fixture.editor.new_goal_kind = kind;
        fixture.click({0, -40});
    }
    for (const battle::GoalKind kind : {hold, reach}) {
        fixture.editor.new_goal_kind = kind;
        fixture.drag({40, 20}, {kind == hold ? 70 : 44, 20});
    }
    std::vector<std::string> texts;
    for (const battle::Goal& goal : fixture.editor.map().goals)
        texts.push_back(std::string(goal.seat.colour()) + " " + goal_text(goal));
    EXPECT_EQ(texts,
              (std::vector<std::string>{"red survive for 300 s", "blue destroy red-1", "red protect red-1 to the end",
                                        "red hold the ground within 30 m of (40, 20) for 60 s",
                                        "red reach the ground within 4 m of (40, 20)"}));
    EXPECT_TRUE(fixture.editor.warnings().empty());
    fixture.press('k');
    fixture.drag({40, 20}, {50, 20});
    ASSERT_EQ(fixture.editor.warnings().size(), 1U);
    EXPECT_TRUE(mentions(fixture.editor.warnings()[0].text, "within 4 m of (40, 20) cannot be reached"));
}

TEST(EditorGoals, FollowTheirRegimentWhenItIsRenumberedAndGoWithItOrItsSeat) {
    EditorFixture fixture(alliance_scenario());
    fixture.click({-60, 65});
    fixture.press(key::erase);
    const battle::Goal goal = fixture.editor.map().goals.at(1);
    EXPECT_EQ(goal_text(goal), "destroy gold-1");
    EXPECT_EQ(goal_for_next_seat(fixture.editor.map(), goal, 3, 1).regiment, goal.regiment);
    EXPECT_EQ(goal_text(goal_for_next_seat(fixture.editor.map(), goal, 3, -1)), "destroy red-1");
    fixture.click({0, 65});
    fixture.press(key::erase);
    EXPECT_EQ(fixture.editor.map().goals.size(), 2U);
    EXPECT_TRUE(mentions(fixture.editor.message(), "1 goal"));
    fixture.editor.set_seats(2);
    EXPECT_EQ(fixture.editor.map().goals.size(), 1U);
    EXPECT_FALSE(fixture.editor.map().teams().has_allies());
}

TEST(EditorTeams, OneTeamOnlyIsRefusedAndZonesFollowTheTeams) {
    EditorFixture fixture({"Plain", {}, {}, {}}, 3);
    const auto join = [&](Seat seat) {
        return fixture.editor.edit(
            [&](MapEdit& map) { map.change_army(seat, [](battle::ArmySpec& army) { army.team = 1; }); });
    };
    EXPECT_TRUE(join(red) && join(blue));
    EXPECT_FALSE(join(gold));
    EXPECT_TRUE(mentions(fixture.editor.message(), "at least two teams"));
    EXPECT_EQ(battle_scene(fixture.editor.view().viewport()).view().armies[2].zone, battle::zone_of(blue, 2));
}

TEST(EditorRules, ALongbowIsMadeAndTheFilesOtherChangesAreKept) {
    EditorFixture fixture(alliance_scenario());
    MapEditor& editor = fixture.editor;
    std::string id;
    ASSERT_TRUE(editor.edit_rules(
        [&](ScenarioRulesEdit& rules) { id = rules.add_unit_like(unit_index_in(editor, "longbowmen")); }));
    editor.new_regiment_type = unit_index_in(editor, id);
    fixture.press('u');
    fixture.click({0, -50});
    ASSERT_TRUE(editor.edit_rules([&](ScenarioRulesEdit& rules) {
        rules.set_unit_value(editor.new_regiment_type, "bow/reload_s", 4);
        rules.set_unit_trait(editor.new_regiment_type, "armour_piercing", true);
        rules.rename_unit(editor.new_regiment_type, "Welsh bowmen");
    }));
    const battle::UnitType made = editor.rules().units[fixture.roster(red).back().type];
    EXPECT_EQ(std::tuple(made.id, made.bow.range, made.bow.reload, made.bows, made.armour_piercing),
              std::tuple("welsh_bowmen", 55_m, 4_s, true, true));
    const Json changes = Json::parse(must(editor.map().own_rules).changes);
    EXPECT_EQ(changes["charge"]["speed"], 2);
    EXPECT_EQ(changes["units"]["Longbowmen"]["_note"], "kept");

    const battle::Map before = editor.map();
    EXPECT_FALSE(editor.edit_rules(
        [&](ScenarioRulesEdit& rules) { rules.set_unit_value(editor.new_regiment_type, "bow/range", 500); }));
    EXPECT_TRUE(mentions(editor.message(), "welsh_bowmen.bow.range: must be a number from 1"));
    EXPECT_FALSE(editor.edit_rules([&](ScenarioRulesEdit& rules) { rules.remove_unit(editor.new_regiment_type); }));
    EXPECT_EQ(editor.map(), before);
}

TEST(EditorRules, OwnTypesKeepTheirRegimentsWhenTheRulesAreReloaded) {
    EditorFixture fixture(alliance_scenario());
    const Json changes = Json::parse(R"({"units": {"pikes": {"like": "spearmen"}, "archers": {"points": 77}}})");
    must(fixture.editor.document().undo_stack().set_rules(
        std::make_shared<const battle::Rulebook>(content::read_rules_over(shipped_rules(), {changes, ""}, ""))));
    fixture.press('u');
    fixture.click({0, -50});
    const battle::UnitType& type = fixture.editor.rules().units[fixture.roster(red)[0].type];
    EXPECT_EQ(std::tuple(type.id, type.points), std::tuple("Longbowmen", 77));
}

TEST(EditorSelection, ABoxAndShiftClicksSelectManyWhichMoveAndGoInOneStep) {
    EditorFixture fixture(alliance_scenario());
    fixture.drag({-20, 0}, {20, -20}, MouseButton::left, {.shift = true});
    EXPECT_EQ(fixture.editor.selection(), (MapObjects{MapObject::of({red, 1}), MapObject::of({red, 2})}));
    fixture.shift_click({50, 0});
    fixture.shift_click({10, -10});
    fixture.drag({50, 0}, {55, -30});
    fixture.press(key::left);
    EXPECT_EQ(fixture.terrain().woods[0].centre(), at(54, -30));
    EXPECT_EQ(fixture.roster(red)[0].position, at(-6, -40));
    EXPECT_EQ(fixture.roster(red)[1].position, at(10, -10));
    fixture.press(key::erase);
    EXPECT_EQ(std::tuple(fixture.terrain().woods.size(), fixture.roster(red).size()), std::tuple(0U, 1U));
    for (int step = 0; step < 3; ++step) fixture.press('z', {.control = true});
    EXPECT_EQ(fixture.editor.map(), alliance_scenario());

    fixture.drag({-70, 20}, {70, -35});
    EXPECT_EQ(fixture.editor.selection().size(), 4U) << "all but the marsh, which reaches beyond the box";
    fixture.press('a', {.control = true});
    fixture.press(key::erase);
    EXPECT_TRUE(objects_of(fixture.editor.map()).empty());
    EXPECT_EQ(fixture.editor.map().armies.at(0).name, "English");
}

TEST(EditorClipboard, APasteBringsItsUnitTypesAndRenumbersItsOrdersAndGoals) {
    EditorFixture source(alliance_scenario());
    source.editor.select_many({MapObject::of({red, 1}), MapObject::of({gold, 2}), {MapObject::Kind::goal, 1}});
    const std::string text = must(cut_selection(source.editor));
    EXPECT_EQ(source.roster(red).size(), 1U);

    EditorFixture target(scenario_of(R"({"rules": {"units": {"pikes": {"like": "spearmen"}}}, "armies": [
        {"regiments": [{"unit_type": "pikes"}]}, {}, {"regiments": [{"unit_type": "mage"}, {"unit_type": "mage"}]}]})"));
    paste_objects(target.editor, text, at(15, 7.5));
    EXPECT_EQ(target.editor.selection().size(), 3U);
    const battle::RegimentSpec pasted = target.roster(red).at(1);
    EXPECT_EQ(std::tuple(pasted.name, must(pasted.position), target.editor.rules().units[pasted.type].bow.range),
              std::tuple("Cheshire", at(10, -30), 55_m));
    EXPECT_EQ(must(target_of(target.roster(gold).at(2).first_order)).text(), "red-2");
    EXPECT_EQ(goal_text(target.editor.map().goals.at(0)), "destroy gold-3");
    target.press('z', {.control = true});
    EXPECT_FALSE(target.editor.document().is_unsaved());
}

TEST(EditorClipboard, TextThatCannotBePastedIsExplainedAndChangesNothing) {
    EditorFixture fixture;
    for (const auto& [text, words] :
         {std::pair<std::string, std::string_view>{"", "is empty"},
          {"Dear %s,", "holds no part of a map"},
          {"{}", "is empty"},
          {R"({"terrain": [{"kind": "lava"}]})", "terrain[0].kind"},
          {content::map_text(alliance_scenario(), shipped_rules()), "regiments for gold"}}) {
        paste_objects(fixture.editor, text, std::nullopt);
        EXPECT_TRUE(mentions(fixture.editor.message(), words));
    }
    EXPECT_FALSE(fixture.editor.document().undo_stack().can_undo());
}

TEST(EditFromHere, KeepsTeamsGoalsNamesOwnRulesAndReinforcementsWithTheTimeThatIsLeft) {
    const battle::Map original = alliance_scenario();
    battle::BattleFixture match(original, 3, 5);
    begin(match.battle);
    match.run(20_s);
    const battle::View view = match.view(spectator);
    const battle::Map map = must(with_played_rules(scenario_from_view(view, 5), *view.rules, shipped_rules()));
    EXPECT_EQ(std::tuple(map.teams(), map.briefing, map.time_limit), std::tuple(original.teams(), "Hold on.", 380_s));
    EXPECT_EQ(std::tuple(map.armies[0].name, map.armies[0].regiments[0].name), std::tuple("English", "Cheshire"));
    std::vector<battle::Goal> goals = original.goals;
    goals[0].duration = 280_s;
    EXPECT_EQ(map.goals, goals);
    const battle::RegimentSpec& pending = map.armies[2].regiments[1];
    EXPECT_EQ(std::tuple(must(pending.arrives_at), must(pending.position), pending.morale),
              std::tuple(70_s, at(0, 65), 100_percent));
    EXPECT_EQ(pending.first_order, original.armies[2].regiments[1].first_order);
    EXPECT_EQ(content::hash_of(map.rules_or(shipped_rules())), content::hash_of(*view.rules));
    EXPECT_FALSE(must(with_played_rules({"Plain", {}, {}, {}}, shipped_rules(), shipped_rules())).own_rules);
}

}  // namespace
}  // namespace sandtable::app
