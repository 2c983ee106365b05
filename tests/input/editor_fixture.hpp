#pragma once

#include "app/games/battle/editor/editor_input.hpp"
#include "sim/os/files.hpp"
#include "tests/sim/battle_fixture.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::app {

inline const battle::Rulebook& shipped_rules() {
    return *battle::shipped().rules();
}

inline battle::Map map_in(const std::filesystem::path& file) {
    return must(content::parse_map(file, os::read_file(file), shipped_rules()));
}

/// An editor with a top view and its own data folder.
struct EditorFixture {
    explicit EditorFixture(battle::Map map = {"My map", {}, {}, {}}, std::size_t seats = 2,
                           std::optional<std::filesystem::path> file = {})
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
    void drag(glm::vec2 from, glm::vec2 to, MouseButton button = MouseButton::left, KeyModifiers modifiers = {}) {
        const glm::vec2 end = editor.view().viewport().pixel_of(to);
        send({.kind = InputEvent::Kind::press,
              .pointer = editor.view().viewport().pixel_of(from),
              .modifiers = modifiers,
              .button = button});
        send({.kind = InputEvent::Kind::motion, .pointer = end});
        send({.kind = InputEvent::Kind::release, .pointer = end, .button = button});
    }
    void click(glm::vec2 place, MouseButton button = MouseButton::left) { drag(place, place, button); }
    void click_each(std::initializer_list<glm::vec2> places) {
        for (const glm::vec2 place : places) click(place);
    }
    void shift_click(glm::vec2 place) { drag(place, place, MouseButton::left, {.shift = true}); }
    [[nodiscard]] const battle::Terrain& terrain() const { return editor.map().terrain; }
    [[nodiscard]] const battle::Roster& roster(Seat seat) const { return editor.map().armies.at(seat.index).regiments; }
    [[nodiscard]] content::AssetCatalog catalog() const {
        return must(content::AssetCatalog::open(SANDTABLE_ROOT "/assets", folder.path() / "maps"));
    }

    ScratchFolder folder;
    MapEditor editor;
    EditorInput input;
};

}  // namespace sandtable::app
