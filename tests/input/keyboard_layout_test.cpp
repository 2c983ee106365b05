// Shortcuts and their names on other keyboard layouts.

#include "app/input/keyboard_layout.hpp"

#include <gmock/gmock.h>

#include "app/games/battle/input/battle_keys.hpp"
#include "app/input/camera_keys.hpp"
#include "app/input/key_names.hpp"
#include "app/shell/key_catalog.hpp"
#include "app/shell/match_keys.hpp"
#include "sim/os/files.hpp"
#include "tests/input/controller_fixture.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::app {
namespace {

// What each of `KeyboardLayout::positions` types. A space is a dead key.
constexpr std::u32string_view us_keyboard = U"abcdefghijklmnopqrstuvwxyz1234567890-=[]\\;'`,./<";
constexpr std::u32string_view german_keyboard = U"abcdefghijklmnopqrstuvwxzy1234567890ß ü+#öä ,.-<";
constexpr std::u32string_view french_keyboard = U"qbcdefghijkl,noparstuvzxyw&é\"'(-è_çà)= $*mù²;:!<";
constexpr std::u32string_view russian_keyboard = U"фисвуапршолдьтщзйкыегмцчня1234567890-=хъ\\жэёбю./";
constexpr std::u32string_view dvorak_keyboard = U"axje.uidchtnmbrl'poygk,qf;1234567890[]/=\\s-`wvz<";
constexpr std::u32string_view swiss_keyboard = U"abcdefghijklmnopqrstuvwxzy1234567890' ü $öä§,.-<";
constexpr std::u32string_view hebrew_keyboard = U"שנבגקכעיןחלךצמםפ/רדאוה'סטז1234567890-=][\\ף,;תץ.<";

class KeyboardLayouts : public ControllerFixture {
protected:
    ~KeyboardLayouts() override { set_keyboard_layout({}); }

    static void use(std::u32string_view keyboard) {
        KeyboardLayout::Characters characters{};
        ASSERT_EQ(keyboard.size(), characters.size());
        std::ranges::copy(keyboard, characters.begin());
        set_keyboard_layout(KeyboardLayout(characters));
    }

    static Key at(char position) { return keyboard_layout().key_at(position); }

    void rebind(const KeyAction& action, KeyChord chord) {
        const auto has_id = [&](const KeyCatalog::Entry& entry) { return entry.action.id == action.id; };
        catalog.rebind(settings.keys, *std::ranges::find_if(catalog.entries(), has_id), chord);
    }

    void expect_every_action_on_its_own_key(const KeyBindings& keys) const {
        EXPECT_THAT(catalog.problems(keys), testing::IsEmpty());
        for (const KeyCatalog::Entry& entry : catalog.entries()) {
            const KeyChord chord = keys.chord_of(entry.action);
            EXPECT_TRUE(keyboard_layout().has(chord.key)) << entry.action.id;
            EXPECT_FALSE(fixed_use_of(chord)) << entry.action.id;
        }
    }

    const KeyCatalog catalog{game_modules()};
};

TEST_F(KeyboardLayouts, EveryActionHasAKeyOfItsOwnAndWasdKeepsItsPlace) {
    for (const auto keyboard : {us_keyboard, german_keyboard, french_keyboard, russian_keyboard, dvorak_keyboard,
                                swiss_keyboard, hebrew_keyboard}) {
        use(keyboard);
        expect_every_action_on_its_own_key({KeyPreset::classic});
        const KeyBindings wasd{KeyPreset::wasd};
        expect_every_action_on_its_own_key(wasd);
        EXPECT_EQ(wasd.chord_of(camera_key::pan_up).key, at('w'));
        EXPECT_EQ(wasd.chord_of(camera_key::pan_left).key, at('a'));
        EXPECT_EQ(wasd.chord_of(camera_key::pan_down).key, at('s'));
        EXPECT_EQ(wasd.chord_of(camera_key::pan_right).key, at('d'));
        // The fixed shortcuts use letters and digits.
        for (const char fixed : KeyboardLayout::positions.substr(0, 36)) EXPECT_TRUE(keyboard_layout().has(fixed));
    }
}

TEST_F(KeyboardLayouts, KeysAreNamedAsOnTheKeyboard) {
    const auto names_on = [](std::u32string_view keyboard) {
        use(keyboard);
        using namespace camera_key;
        return KeyBindings{KeyPreset::wasd}.names_of({pan_up, pan_left, zoom_in, zoom_out, orbit_left, orbit_right,
                                                      match_key::slower, match_key::faster, match_key::console}) +
               name_keys("; <Ctrl+Shift+Z>, <Alt+1>, <]>");
    };
    EXPECT_EQ(names_on(us_keyboard), "W, A, +, -, Comma, Period, [, ], `; Ctrl+Shift+Z, Alt+1, ]");
    EXPECT_EQ(names_on(german_keyboard), "W, A, +, -, Comma, Period, Ö, Ä, Left of 1; Ctrl+Shift+Z, Alt+1, Ä");
    EXPECT_EQ(names_on(french_keyboard), "Z, Q, +, ), Comma, Semicolon, Ù, *, ²; Ctrl+Shift+Z, Alt+1, *");
    EXPECT_EQ(names_on(russian_keyboard), "Ц, Ф, +, -, Б, Ю, Х, Ъ, Ё; Ctrl+Shift+Я, Alt+1, Ъ");
    use(hebrew_keyboard);
    EXPECT_EQ(name_keys("<A>"), "A");
}

TEST_F(KeyboardLayouts, AMacHasCmdAndOptionButKeepsCtrlWhereCmdWouldCloseTheWindow) {
    EXPECT_EQ(name_keys("<Ctrl+Shift+S>, <Alt+0>, <Ctrl>+drag, <Alt>+drag, <Ctrl+W>", ModifierNames::mac),
              "Cmd+Shift+S, Option+0, Cmd+drag, Option+drag, Ctrl+W");
}

TEST_F(KeyboardLayouts, ASubstituteActsAndSoDoesTheKeypad) {
    use(french_keyboard);
    press(key::enter, {.control = true});
    press(at('\\'));
    EXPECT_EQ(controller.status().clock.speed, 2);
    press(at('\''));
    EXPECT_EQ(controller.status().clock.speed, 1);
    for (const Key minus : {at('-'), Key{'-'}})
        EXPECT_TRUE(settings.keys.matches(camera_key::zoom_out, {.kind = Kind::keystroke, .key = minus}));
}

TEST_F(KeyboardLayouts, StoredKeysKeepTheirMeaningAndDefaultsMakeWay) {
    const ScratchFolder folder;
    const auto file = folder.write("settings.json", R"({"format": 1, "key_preset": "wasd", "keys":
        {"hold": ";", "retreat": "*", "pan_up": "I", "move": "W", "numbers": "No key", "pause": "Ctrl+["}})");
    const KeyBindings keys = load_settings(file).value().settings.keys;
    use(french_keyboard);
    EXPECT_EQ(keys.names_of({battle_key::hold, battle_key::retreat, battle_key::move, battle_key::spells[0],
                             camera_key::pan_left, match_key::slower, match_key::pause}),
              "Semicolon, *, W, Z, Q, Ù, Ctrl+Ù");
    for (const auto keyboard : {french_keyboard, us_keyboard, german_keyboard, russian_keyboard}) {
        use(keyboard);
        expect_every_action_on_its_own_key(keys);
    }
}

TEST_F(KeyboardLayouts, RebindingOneKeyMovesNoOther) {
    use(french_keyboard);
    settings.keys = {KeyPreset::wasd};
    rebind(battle_key::hold, {'z'});
    EXPECT_EQ(settings.keys.names_of({battle_key::hold, camera_key::pan_up, battle_key::spells[0]}), "Z, none, W");
    expect_every_action_on_its_own_key(settings.keys);
}

TEST_F(KeyboardLayouts, AnyLetterCanBeBoundAndStored) {
    const ScratchFolder folder;
    const auto file = folder.path() / "settings.json";
    const auto stored = [&] {
        EXPECT_TRUE(save_settings(file, settings));
        EXPECT_EQ(load_settings(file).value().settings, settings);
        return os::read_file(file).value();
    };
    use(russian_keyboard);
    rebind(battle_key::hold, {at(';')});
    EXPECT_EQ(settings.keys.name_of(battle_key::hold), "Ж");
    EXPECT_THAT(stored(), testing::AllOf(testing::HasSubstr(R"("hold": ";")"), testing::HasSubstr(R"("format": 1)")));
    EXPECT_EQ(settings.keys.on_layout(KeyChord::parse("ж").value()).key, ';');

    use(german_keyboard);
    rebind(battle_key::hold, {at(';')});
    EXPECT_EQ(settings.keys.names_of({battle_key::hold, match_key::slower, match_key::faster}), "Ö, none, Ä");
    EXPECT_THAT(stored(), testing::AllOf(testing::HasSubstr(R"("hold": "Ö")"), testing::HasSubstr(R"("format": 2)")));
    use(us_keyboard);
    expect_every_action_on_its_own_key(settings.keys);
}

}  // namespace
}  // namespace sandtable::app
