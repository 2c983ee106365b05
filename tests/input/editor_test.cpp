// Drives the map editor with input events and no window.

#include <fstream>

#include "app/games/battle/editor/area_shapes.hpp"
#include "app/games/battle/editor/goal_choices.hpp"
#include "app/games/battle/editor/view_conversion.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/os/files.hpp"
#include "tests/input/editor_fixture.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/random_player.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::app {
namespace {

namespace fs = std::filesystem;

/// Makes random edits of a map, some of which are invalid.
struct RandomEditor {
    Point place() { return {{random.between(-85'000, 85'000)}, {random.between(-85'000, 85'000)}}; }
    Length size() { return {random.between(500, 25'000)}; }
    std::size_t below(std::size_t count) {
        return static_cast<std::size_t>(random.between(0, static_cast<int>(count) - 1));
    }
    MapObject any_object() { return objects[below(objects.size())]; }

    void add() {
        const std::size_t roll = below(8);
        const auto area_kind = static_cast<MapObject::Kind>(1 + below(4));
        if (roll == 0) edit.add_hill({{place(), size()}, size()});
        if (roll == 1) edit.add_area(area_kind, {place(), size() / 2});
        if (roll == 2) edit.add_area(area_kind, polygon_from({place(), size() / 2}));
        if (roll == 3) edit.add_river({size() / 2, {place(), place(), place()}, {}});
        if (roll == 4)
            edit.change_army({below(seats)}, [&](battle::ArmySpec& army) { army.team = random.between(0, 3); });
        if (roll > 4) edit.add_regiment({below(seats)}, below(map.rules_or(shipped_rules()).units.size()), place());
    }

    void change_many() {
        const std::size_t roll = below(6);
        const MapObject object = any_object();
        const auto regiment =
            object.kind == MapObject::Kind::regiment ? std::optional(object.regiment()) : std::nullopt;
        const auto goal =
            goal_for_click(map, static_cast<battle::GoalKind>(below(5)), {below(seats)}, place(), regiment);
        if (roll == 0) edit.erase({object, any_object(), any_object()});
        if (roll == 1) edit.mirror_all();
        if (roll == 2) edit.set_seats(min_seats + below(3));
        if (roll == 3 && objects.size() < 30) edit.add_all(map, {size(), size()});
        if (roll > 3 && goal) edit.add_goal(*goal);
    }

    void change_one() {
        const std::size_t roll = below(6);
        const MapObject object = any_object();
        if (roll == 0) return edit.move(object, place());
        if (roll == 1) return edit.resize(object, size());
        if (roll == 2) return edit.turn(object, Angle{static_cast<std::uint16_t>(random.next())});
        if (object.is_part_of_river()) {
            const RiverPoint on_river = nearest_river_point(map.terrain, object.index, place());
            roll == 3 ? edit.add_ford(on_river, size()) : edit.add_bend(on_river);
        } else if (object.is_area()) {
            is_polygon(map, object) ? void(edit.add_corner(object, place())) : edit.make_polygon(object);
        } else if (object.kind == MapObject::Kind::regiment) {
            edit.change_regiment(object, [&](battle::RegimentSpec& spec) {
                spec.health = {random.between(0, 1000)};
                spec.arrives_at = Ticks{random.between(0, 3000)};
            });
            const MapObject target = any_object();
            if (target.kind == object.kind)
                edit.set_order(object, battle::Order{battle::AttackOrder{target.regiment()}});
        }
    }

    Result<battle::Map> edited() {
        const std::size_t roll = objects.empty() ? 0 : below(12);
        if (roll == 11) {
            ScenarioRulesEdit rules(map, shipped_rules());
            const std::size_t type = below(map.rules_or(shipped_rules()).units.size());
            random.chance(50_percent) ? void(rules.add_unit_like(type))
                                      : rules.rename_unit(type, std::to_string(below(99)));
            return rules.result();
        }
        roll < 4 ? add() : roll < 7 ? change_many() : change_one();
        return edit.result();
    }

    const battle::Map& map;
    std::size_t seats;
    Random& random;
    MapEdit edit{map, seats, random.chance(50_percent)};
    MapObjects objects = objects_of(map);
};

TEST(UndoStack, AfterAnyEditsItSavesAndLoadsAsTheSameMapAndUndoingThemAllRestoresIt) {
    int refused = 0;
    int with_goals = 0;
    int with_own_rules = 0;
    int with_new_ground = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Random random(seed, 4);
        const battle::Map first = seed % 4 == 0 ? map_in(SANDTABLE_ROOT "/tests/samples/scenario-format-1.json")
                                                : content::generate_map(seed, 2 + seed % 3);
        UndoStack undo_stack(first, battle::shipped().rules());
        std::vector<battle::Map> history{first};
        for (int step = 0; step < 40; ++step) {
            const battle::Map map = undo_stack.map();
            const std::size_t seats = !map.armies.empty() ? map.armies.size()
                                      : map.goals.empty() ? 2 + seed % 3
                                                          : max_seats;
            refused += static_cast<int>(!undo_stack.change(must(RandomEditor{map, seats, random}.edited())));
            with_goals += static_cast<int>(!map.goals.empty());
            with_own_rules += static_cast<int>(map.own_rules.has_value());
            with_new_ground += static_cast<int>(content::needs_format_2(map.terrain));
            if (undo_stack.map() != history.back()) history.push_back(undo_stack.map());
            const std::string text = content::map_file_text(undo_stack.map(), shipped_rules());
            ASSERT_EQ(must(content::parse_map("file", text, shipped_rules())), undo_stack.map())
                << "seed " << seed << '\n'
                << text;
        }
        ASSERT_GT(history.size(), 12U);
        for (std::size_t step = history.size() - 1; step > 0; --step, undo_stack.undo())
            ASSERT_EQ(undo_stack.map(), history[step]);
        EXPECT_EQ(undo_stack.map(), first);
        EXPECT_FALSE(undo_stack.can_undo());
        while (undo_stack.can_redo()) undo_stack.redo();
        EXPECT_EQ(undo_stack.map(), history.back());
    }
    EXPECT_LT(refused, 150);
    EXPECT_GT(std::min({with_goals, with_own_rules, with_new_ground}), 200);
}

TEST(UndoStack, AnEditPastALimitIsRefusedAndChangesNothing) {
    battle::Map full{"Full", {}, {{}, std::vector<battle::Area>(500, {at(0, 0), 3_m}), {}}, {}};
    UndoStack undo_stack(full, battle::shipped().rules());
    MapEdit edit(full, 2, false);
    edit.add_area(MapObject::Kind::wood, {at(9, 9), 4_m});
    EXPECT_TRUE(is_refused(undo_stack.change(edit.result()), error::bad_file, "0 to 500"));
    EXPECT_EQ(undo_stack.map(), full);
}

TEST(MapEditor, AFeatureIsAddedDraggedReshapedAndDeletedInOneStepEach) {
    EditorFixture fixture;
    fixture.press('w');
    fixture.drag({20, 10}, {29, 10});
    EXPECT_EQ(fixture.terrain().woods, (std::vector<battle::Area>{{at(20, 10), 9_m}}));
    fixture.press('v');
    fixture.drag({22, 12}, {-8, 32});
    fixture.drag({-10, 39}, {-10, 45});
    fixture.press(key::right, {.shift = true});
    EXPECT_EQ(fixture.terrain().woods, (std::vector<battle::Area>{{at(-5, 30), 15_m}}));
    fixture.press(key::erase);
    EXPECT_TRUE(fixture.terrain().woods.empty());
    for (int step = 0; step < 4; ++step) fixture.press('z', {.control = true});
    EXPECT_EQ(fixture.terrain().woods, (std::vector<battle::Area>{{at(20, 10), 9_m}}));
}

TEST(MapEditor, EscCancelsTheDragThenTheToolThenTheSelection) {
    EditorFixture fixture;
    fixture.press('w');
    fixture.click({20, 10});
    const auto pixel_of = [&](glm::vec2 place) { return fixture.editor.view().viewport().pixel_of(place); };
    fixture.send({.kind = InputEvent::Kind::press, .pointer = pixel_of({-30, 0})});
    fixture.send({.kind = InputEvent::Kind::motion, .pointer = pixel_of({-40, 0})});
    EXPECT_EQ(fixture.terrain().woods.size(), 2U);
    fixture.press(key::escape);
    EXPECT_EQ(fixture.terrain().woods, (std::vector<battle::Area>{{at(20, 10), 12_m}}));
    EXPECT_EQ(fixture.editor.tool(), EditorTool::woods);
    fixture.press(key::tab);
    fixture.press(key::escape);
    EXPECT_EQ(fixture.editor.tool(), EditorTool::select);
    EXPECT_TRUE(fixture.editor.selected());
    fixture.press(key::escape);
    EXPECT_FALSE(fixture.editor.selected());
}

TEST(MapEditor, AFordStaysOnItsRiverAndARegimentOutOfIt) {
    EditorFixture fixture;
    fixture.press('u');
    fixture.click({40, 1});
    fixture.press('r');
    for (const float x : {-77.0F, 0.0F, 78.0F}) fixture.click({x, 0});
    fixture.press(key::enter);
    EXPECT_EQ(fixture.terrain().rivers.at(0).points, (std::vector{at(-80, 0), at(0, 0), at(80, 0)}));
    EXPECT_GT(must(fixture.editor.map().armies.at(0).regiments.at(0).position).y, 4_m);
    EXPECT_EQ(fixture.editor.warnings().size(), 2U);
    fixture.press('f');
    fixture.click({-20, 2});
    EXPECT_TRUE(fixture.editor.warnings().empty());
    fixture.press('v');
    fixture.click({20, 0});
    fixture.drag({0, 0}, {0, 40});
    const battle::River& river = fixture.terrain().rivers.at(0);
    EXPECT_EQ(river.points[1], at(0, 40));
    EXPECT_LT(distance_squared({river.points[0], river.points[1]}, river.fords.at(0).position), squared(1_cm));
}

TEST(MapEditor, WithTheMirrorOnEveryChangeIsMadeForEachSeat) {
    for (const std::size_t seats : {2U, 3U, 4U}) {
        EditorFixture fixture({"Even", {}, {}, {}}, seats);
        fixture.press('m');
        fixture.press('h');
        fixture.click({30, -20});
        fixture.click({0, 0});
        fixture.press('u');
        fixture.click({5, -60});
        fixture.press('v');
        fixture.drag({30, -20}, {40, -25});
        fixture.press(']');
        EXPECT_EQ(fixture.terrain().hills.size(), seats + 1);
        EXPECT_EQ(fixture.terrain().hills.at(1).area.radius, 17_m);
        EXPECT_EQ(content::mirrored(fixture.terrain(), seats), fixture.terrain());
        EXPECT_TRUE(battle::zone_of({seats - 1}, seats)
                        .area.contains(must(fixture.editor.map().armies.at(seats - 1).regiments.at(0).position)));
        fixture.press(key::erase);
        EXPECT_EQ(fixture.terrain().hills.size(), 1U);
    }
}

TEST(MapEditor, ARiverThatIsItsOwnMirrorImageStaysOneRiver) {
    const battle::Map two_fords = must(battle::shipped().load_map("two-fords"));
    EditorFixture fixture(two_fords);
    fixture.editor.edit([](MapEdit& map) { map.mirror_all(); });
    EXPECT_EQ(fixture.editor.map(), two_fords);
    fixture.press('m');
    fixture.click({0, 0});
    fixture.drag({62, 22}, {60, 10});
    fixture.drag({0, 0}, {0, 0});
    EXPECT_EQ(fixture.terrain().rivers.at(0).points.at(1), at(-60, -10));
    EXPECT_EQ(content::mirrored(fixture.terrain(), 2), fixture.terrain());
}

TEST(MapEditor, DeletingARegimentKeepsTheOthersOrdersOnTheirTargets) {
    EditorFixture fixture;
    fixture.press('u');
    fixture.click({0, -40});
    fixture.editor.current_army = Seat{1};
    for (const float x : {-30.0F, 30.0F}) fixture.click({x, 40});
    fixture.press('v');
    fixture.click({0, -40});
    fixture.click({30, 40}, MouseButton::right);
    const auto order = [&] { return fixture.editor.map().armies[0].regiments[0].first_order; };
    EXPECT_EQ(must(target_of(order())).text(), "blue-2");
    fixture.click({-30, 40});
    fixture.press(key::erase);
    EXPECT_EQ(must(target_of(order())).text(), "blue-1");
    fixture.click({30, 40});
    fixture.press(key::erase);
    EXPECT_FALSE(order());
}

TEST(MapEditor, ShiftQueuesOrdersForEveryMirroredRegiment) {
    EditorFixture fixture;
    fixture.press('m');
    fixture.press('u');
    fixture.click({0, -40});
    fixture.press('v');
    fixture.click({0, -40});
    const auto queue = [&](glm::vec2 place) {
        fixture.send({.kind = InputEvent::Kind::press,
                      .pointer = fixture.editor.view().viewport().pixel_of(place),
                      .modifiers = {.shift = true},
                      .button = MouseButton::right});
    };
    queue({30, -20});
    queue({30, 20});
    queue({0, 40});
    const auto blue = [&] { return fixture.editor.map().armies[1].regiments[0]; };
    EXPECT_EQ(order_text(must(blue().first_order), shipped_rules()), "move to (-30, 20)");
    ASSERT_EQ(blue().queued.size(), 2U);
    EXPECT_EQ(order_text(blue().queued[1], shipped_rules()), "attack red-1");
    fixture.editor.edit([](MapEdit& map) { map.remove_queued_order({MapObject::Kind::regiment, 0, 0}, 0); });
    ASSERT_EQ(blue().queued.size(), 1U);
    EXPECT_EQ(blue().queued[0].kind(), battle::OrderKind::attack);
    for (int more = 0; more < 8; ++more) queue({-30, -20});
    EXPECT_EQ(blue().queued.size(), battle::max_queued_orders);
    EXPECT_TRUE(fixture.editor.message().contains("8 orders"));
    fixture.click({10, 10}, MouseButton::right);
    EXPECT_TRUE(blue().queued.empty());
}

TEST(MapDocument, ItsFirstSaveTakesNoOtherMapsNameAndStaysInItsFolder) {
    for (const auto& [name, file] :
         {std::pair{"Two Fords", "two-fords-2.json"}, {"../Müller's/weir", "müllers-weir.json"}, {"?", "map.json"}}) {
        EditorFixture fixture({name, {}, {}, {}});
        must(fixture.editor.document().save(fixture.catalog()));
        EXPECT_EQ(map_in(fixture.folder.path() / "maps" / file).name, name);
    }
}

TEST(MapDocument, SavingOverAHandWrittenFileMakesOneBackupAndAFailedSaveLosesNothing) {
    const ScratchFolder folder;
    const fs::path file = folder.path() / "mine.json";
    std::ofstream(file) << "// My notes\n{}";
    EditorFixture fixture(map_in(file), 2, file);
    fixture.press('h');
    for (const float x : {-30.0F, 30.0F}) {
        fixture.click({x, 0});
        EXPECT_TRUE(fixture.editor.document().is_unsaved());
        must(fixture.editor.document().save(fixture.catalog()));
    }
    EXPECT_EQ(map_in(file), fixture.editor.map());
    EXPECT_EQ(must(os::read_file(folder.path() / "mine.json.bak")), "// My notes\n{}");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);

    fixture.click({0, 40});
    fs::remove(file);
    fs::create_directories(file / "in the way");
    EXPECT_TRUE(is_refused(fixture.editor.document().save(fixture.catalog()), error::bad_file, "cannot be written"));
    EXPECT_TRUE(fixture.editor.document().is_unsaved());
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Autosave, IsOfferedOnlyAfterItsProgramHasReleasedTheLock) {
    const ScratchFolder folder;
    {
        Autosave copy(folder.path());
        must(copy.keep(R"({"name": "Half done"})", "/maps/mine.json"));
        EXPECT_FALSE(Autosave::find_abandoned(folder.path()));
    }
    const Autosave::Found found = must(Autosave::find_abandoned(folder.path()));
    EXPECT_EQ(map_in(found.copy).name, "Half done");
    EXPECT_EQ(found.destination, "/maps/mine.json");
}

TEST(EditFromHere, TheScenarioStartsInTheStateOfTheChosenMoment) {
    battle::BattleFixture match("two-fords", 4, 5);
    std::vector<std::unique_ptr<battle::Bot>> bots;
    for (Seat seat; seat.index < 4; ++seat.index) bots.push_back(battle::random_player(5, seat));
    battle::scatter_armies(match, 5);
    int lost = 0;
    match.play_out(bots, [&] {
        if (match.battle.time.count % 500 != 0) return;
        const battle::View then = match.view(spectator);
        const std::string text = content::map_file_text(scenario_from_view(then, 0xFEDCBA9876543211U), shipped_rules());
        const battle::Map map = must(content::parse_map("moment", text, shipped_rules()));
        EXPECT_EQ(map.seed, 0xFEDCBA9876543211U);
        battle::BattleFixture again(map, 4, 5);
        begin(again.battle);
        const battle::View now = again.view(spectator);
        for (const battle::OwnRegiment& was : then.own) {
            const battle::OwnRegiment& is = *now.find_own(was.id);
            ASSERT_EQ(is.on_field(), was.on_field());
            lost += static_cast<int>(!was.on_field());
            if (!was.steady()) continue;
            EXPECT_EQ(is.pose, was.pose);
            EXPECT_NEAR(is.health.count, was.health.count, 1);
            EXPECT_NEAR(is.morale.count, was.morale.count, 1);
            const bool order_is_kept =
                !was.order || (was.order->kind() != battle::OrderKind::retreat &&
                               (!was.order->target() || then.known_position(must(was.order->target()))));
            if (order_is_kept) {
                EXPECT_EQ(is.order, was.order) << was.id.text();
            }
        }
        again.run(5_s);
    });
    EXPECT_GT(lost, 0);
}

}  // namespace
}  // namespace sandtable::app
