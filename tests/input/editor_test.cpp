// Drives the map editor with input events and no window.

#include <fstream>

#include "app/games/battle/editor/editor_input.hpp"
#include "app/games/battle/editor/view_conversion.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/os/files.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/random_player.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::app {
namespace {

namespace fs = std::filesystem;

const battle::Rulebook& shipped_rules() {
    return *battle::shipped().rules();
}

battle::Map map_in(const fs::path& file) {
    return must(content::parse_map(file, os::read_file(file), shipped_rules()));
}

/// An editor with a top view and its own data folder.
struct EditorFixture {
    explicit EditorFixture(battle::Map map = {"My map", {}, {}, {}}, std::size_t seats = 2,
                           std::optional<fs::path> file = {})
        : editor({{std::move(map), battle::shipped().rules()},
                  std::move(file),
                  MapDocument::InitialState::unmodified,
                  folder.path()},
                 seats) {
        editor.view().set_window({1280, 720}, {{0, 0}, {1280, 720}}, {{0, 0}, {1280, 720}});
        press('t');
    }

    void send(const InputEvent& event) {
        input.handle(event, editor);
        editor.advance(1);
    }
    void press(Key key, KeyModifiers modifiers = {}) {
        send({.kind = InputEvent::Kind::keystroke, .modifiers = modifiers, .key = key});
    }
    void drag(glm::vec2 from, glm::vec2 to, MouseButton button = MouseButton::left) {
        const glm::vec2 end = editor.view().viewport().pixel_of(to);
        send({.kind = InputEvent::Kind::press, .pointer = editor.view().viewport().pixel_of(from), .button = button});
        send({.kind = InputEvent::Kind::motion, .pointer = end});
        send({.kind = InputEvent::Kind::release, .pointer = end, .button = button});
    }
    void click(glm::vec2 place, MouseButton button = MouseButton::left) { drag(place, place, button); }
    [[nodiscard]] const battle::Terrain& terrain() const { return editor.map().terrain; }
    [[nodiscard]] content::AssetCatalog catalog() const {
        return must(content::AssetCatalog::open(SANDTABLE_ROOT "/assets", folder.path() / "maps"));
    }

    ScratchFolder folder;
    MapEditor editor;
    EditorInput input;
};

/// Makes one random edit, which may be an invalid one.
void make_random_edit(MapEdit& edit, const battle::Map& map, std::size_t seats, Random& random) {
    const auto place = [&] { return Point{{random.between(-85'000, 85'000)}, {random.between(-85'000, 85'000)}}; };
    const auto size = [&] { return Length{random.between(500, 25'000)}; };
    const auto below = [&](std::size_t count) {
        return static_cast<std::size_t>(random.between(0, static_cast<int>(count) - 1));
    };
    const std::vector<MapObject> objects = objects_of(map);
    const int roll = random.between(0, objects.empty() ? 4 : 15);
    if (roll == 0) edit.add_hill({{place(), size()}, size()});
    if (roll == 1) edit.add_wood({place(), size()});
    if (roll == 2) edit.add_river({size() / 2, {place(), place(), place()}, {}});
    if (roll == 3 || roll == 4) edit.add_regiment(Seat{below(seats)}, below(shipped_rules().units.size()), place());
    if (roll <= 4) return;
    const MapObject object = objects[below(objects.size())];
    if (roll == 5 || roll == 6) edit.move(object, place());
    if (roll == 7) edit.resize(object, size());
    if (roll == 8) edit.erase(object);
    if (roll == 9) random.chance(50_percent) ? edit.mirror_all() : edit.set_seats(min_seats + below(3));
    if (roll <= 9) return;
    if (object.is_part_of_river()) {
        const RiverPoint on_river = nearest_river_point(map.terrain, object.index, place());
        roll < 13 ? edit.add_ford(on_river, size()) : edit.add_bend(on_river);
    } else if (object.kind == MapObject::Kind::regiment) {
        edit.change_regiment(object, [&](battle::RegimentSpec& spec) { spec.health = {random.between(0, 1000)}; });
        edit.set_order(object, battle::Order{battle::AttackOrder{objects.back().regiment()}});
        edit.turn(object, Angle{static_cast<std::uint16_t>(random.next())});
    }
}

TEST(UndoStack, AfterAnyEditsItSavesAndLoadsAsTheSameMapAndUndoingThemAllRestoresIt) {
    int refused = 0;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        Random random(seed, 4);
        const battle::Map first = seed % 4 == 0 ? map_in(SANDTABLE_ROOT "/tests/samples/scenario-format-1.json")
                                                : content::generate_map(seed, 2 + seed % 3);
        UndoStack undo_stack(first, battle::shipped().rules());
        std::vector<battle::Map> history{first};
        for (int step = 0; step < 30; ++step) {
            const std::size_t seats = undo_stack.map().armies.empty() ? 2 + seed % 3 : undo_stack.map().armies.size();
            MapEdit edit(undo_stack.map(), seats, random.chance(50_percent));
            make_random_edit(edit, undo_stack.map(), seats, random);
            refused += static_cast<int>(!undo_stack.change(edit.result()));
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
    EXPECT_LT(refused, 100);
}

TEST(UndoStack, AnEditPastALimitIsRefusedAndChangesNothing) {
    battle::Map full{"Full", {}, {{}, std::vector<battle::Area>(500, {at(0, 0), 3_m}), {}}, {}};
    UndoStack undo_stack(full, battle::shipped().rules());
    MapEdit edit(full, 2, false);
    edit.add_wood({at(9, 9), 4_m});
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
    fixture.editor.new_regiment_seat = Seat{1};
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
