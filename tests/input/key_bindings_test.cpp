// Keys that can be rebound, and the camera that they and the pointer move.

#include <gmock/gmock.h>

#include "app/input/camera_keys.hpp"
#include "app/shell/dialogs/key_bindings_dialog.hpp"
#include "app/shell/match_keys.hpp"
#include "tests/input/controller_fixture.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::app {
namespace {

TEST(KeyBindings, NoPresetHasAConflictOrAFixedKeyAndEachKeyIsReadBackFromItsName) {
    const KeyCatalog catalog(game_modules());
    for (const KeyPreset preset : {KeyPreset::classic, KeyPreset::wasd}) {
        const KeyBindings keys{preset};
        EXPECT_THAT(catalog.problems(keys), testing::IsEmpty());
        for (const KeyCatalog::Entry& entry : catalog.entries()) {
            const KeyChord chord = keys.chord_of(entry.action);
            EXPECT_FALSE(fixed_use_of(chord)) << entry.action.id;
            EXPECT_EQ(KeyChord::parse(chord.text()), chord) << entry.action.id;
        }
    }
}

TEST(KeyBindings, AreSavedAndAFaultInTheFileIsNamed) {
    const ScratchFolder folder;
    Settings settings;
    settings.edge_scrolling = true;
    settings.keys = {KeyPreset::wasd, {{"hold", {'-', true, true}}, {"pause", {}}}};
    ASSERT_TRUE(save_settings(folder.path() / "settings.json", settings));
    EXPECT_EQ(load_settings(folder.path() / "settings.json").value().settings, settings);

    const auto load = [&](const std::string& keys) {
        return load_settings(folder.write("other.json", R"({"keys": )" + keys + "}")).value();
    };
    EXPECT_THAT(load(R"({"hold": "Shift+H"})").warnings,
                testing::ElementsAre(testing::ContainsRegex("keys.hold.*is no key")));
    EXPECT_THAT(load(R"({"hold": "esc"})").warnings,
                testing::ElementsAre(testing::HasSubstr("Esc cancels, and cannot be rebound")));
    EXPECT_THAT(KeyCatalog(game_modules()).problems(load(R"({"hold": "m", "atack": "k"})").settings.keys),
                testing::ElementsAre("M is the key of both Hold (Battle orders) and Move (Battle orders).",
                                     testing::HasSubstr("Did you mean attack?")));
}

/// At turn 1, zoomed in on the middle of the table.
class KeysAndCamera : public ControllerFixture {
protected:
    KeysAndCamera() {
        press(key::enter, {.control = true});
        for (int step = 0; step < 9; ++step) press('=');
    }

    /// How far the ground in the middle of the view moves on the screen in half a second.
    glm::vec2 scrolled_by(const HeldInput& held) {
        const glm::vec2 middle = controller.viewports().all().front().camera.ground_under(uncovered.centre());
        const glm::vec2 before = pixel_of(middle);
        for (int frame = 0; frame < 10; ++frame) controller.scroll(held, 0.05F);
        controller.advance(0);
        return pixel_of(middle) - before;
    }
};

TEST_F(KeysAndCamera, TheDialogTakesAKeyInUseOnlyAtItsSecondPress) {
    KeyBindingsDialog dialog(settings.keys, game_modules());
    const auto type = [&](Key key) {
        std::ignore = dialog.handle_key({.kind = Kind::keystroke, .key = key}, controller);
    };
    for (const Key key : {key::enter, key::tab, key::tab, Key{'a'}}) type(key);
    EXPECT_EQ(settings.keys, KeyBindings());
    type('a');
    EXPECT_THAT(settings.keys.changes,
                testing::ElementsAre(testing::Pair("attack", KeyChord{}), testing::Pair("hexwar_attack", KeyChord{}),
                                     testing::Pair("pan_up", KeyChord{'a'})));
    EXPECT_EQ(settings.keys.hint("Attack", battle_key::attack), "Attack");
}

TEST_F(KeysAndCamera, AReboundKeyActsAndTheOldOneDoesNot) {
    settings.keys.bind(battle_key::hold, {'k'});
    settings.keys.bind(match_key::faster, with_control('j'));
    select({1});
    press('h');
    press(']');
    EXPECT_FALSE(regiment(1).order);
    EXPECT_EQ(controller.status().clock.speed, 1);
    press('k');
    press('j', {.control = true});
    EXPECT_EQ(order_of(1).kind(), battle::OrderKind::hold);
    EXPECT_EQ(controller.status().clock.speed, 2);
}

TEST_F(KeysAndCamera, WasdPansOnlyInItsPresetAndWhileTheKeyIsHeld) {
    select({1});
    press('d');
    EXPECT_EQ(scrolled_by({{'d'}}), glm::vec2());
    press(key::escape);

    settings.keys = {KeyPreset::wasd};
    // A key that was pressed elsewhere, as in the chat box, does not pan.
    EXPECT_EQ(scrolled_by({{'d'}}), glm::vec2());
    press('d');
    EXPECT_FALSE(input().controls().builder().pending_order());
    EXPECT_NEAR(scrolled_by({{'d'}}).x, -300, 5);
    EXPECT_EQ(scrolled_by({}), glm::vec2());
    press('w');
    EXPECT_NEAR(scrolled_by({}).y, 36, 3);
}

TEST_F(KeysAndCamera, AnEdgeScrollsOnlyIfThatIsSwitchedOn) {
    const glm::vec2 left_edge(2, 400);
    EXPECT_EQ(scrolled_by({.pointer = left_edge}), glm::vec2());
    settings.edge_scrolling = true;
    EXPECT_GT(scrolled_by({.pointer = left_edge}).x, 150);
    EXPECT_GT(scrolled_by({.pointer = glm::vec2(640, field.low.y + 2)}).y, 150);
    EXPECT_LT(scrolled_by({.pointer = glm::vec2(640, 719), .is_over_panel = true}).y, -150);
    EXPECT_EQ(scrolled_by({.pointer = glm::vec2(12, 400), .is_over_panel = true}), glm::vec2());
    for (const glm::vec2 elsewhere : {glm::vec2(40, 400), glm::vec2(-5, 400), glm::vec2(640, 20)})
        EXPECT_EQ(scrolled_by({.pointer = elsewhere}), glm::vec2());
}

TEST_F(KeysAndCamera, TheCursorAndTheSelectionStayClearOfThePanels) {
    for (int step = 0; step < 8; ++step) {
        press(key::tab);
        EXPECT_TRUE(uncovered.contains(pixel_of(place_of(selection().at(0))))) << step;
    }
    for (const Key arrow : {key::left, key::up, key::right, key::down}) {
        for (int step = 0; step < 16; ++step) {
            press(arrow, {.shift = true});
            if (step % 5 == 0) press(step % 2 == 0 ? '=' : '.');
            EXPECT_TRUE(uncovered.contains(pixel_of(input().keyboard_cursor().value()))) << arrow << " " << step;
        }
    }
    press('a', {.control = true});
    for (int number = 1; number <= 8; ++number) EXPECT_TRUE(uncovered.contains(pixel_of(place_of(number)))) << number;
}

TEST_F(KeysAndCamera, AnOrderByKeyLeavesTheCameraWhereThePlayerPutIt) {
    press(key::tab);
    controller.viewports().look_at({60, 60});
    controller.advance(0);
    const glm::vec2 before = pixel_of({60, 60});
    press('h');
    EXPECT_EQ(pixel_of({60, 60}), before);
}

class ThreeHumans : public ControllerFixture {
protected:
    ThreeHumans() : ControllerFixture(3) {}
};

TEST_F(ThreeHumans, EachSeesTheTableSquareFromTheirOwnSide) {
    for (Seat seat; seat.index < 3; ++seat.index) {
        press(key::enter);
        ASSERT_EQ(controller.presenter().viewer(), seat);
        const glm::vec2 edge = pixel_of({80, 80}) - pixel_of({80, -80});
        const glm::vec2 other_edge = pixel_of({80, 80}) - pixel_of({-80, 80});
        EXPECT_LT(std::min(std::abs(edge.y), std::abs(other_edge.y)), 1) << seat.index;
        EXPECT_GT(pixel_of(to_metres(input().view().armies[seat.index].zone.area.centre)).y, pixel_of({}).y + 80);
        press(key::enter, {.control = true});
    }
}

}  // namespace
}  // namespace sandtable::app
