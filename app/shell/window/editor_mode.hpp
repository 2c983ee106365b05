#pragma once

#include "app/shell/game_editor.hpp"
#include "app/shell/window/room_switcher.hpp"

namespace sandtable::app {

/// Switches the window between a room and the map editor, and plays the editor's map in a room of its own.
class EditorMode {
public:
    /// Uses the editor of the first game that has one.
    EditorMode(WindowServices& services, RoomSwitcher& rooms);

    [[nodiscard]] GameEditor& editor() { return *editor_; }
    [[nodiscard]] bool is_shown() const { return is_shown_; }
    /// Whether the room on screen is playing the editor's map.
    [[nodiscard]] bool is_testing_map() const;
    /// Whether the user has closed the window, and has answered for any unsaved work.
    [[nodiscard]] bool has_quit() const { return has_quit_; }

    /// Shows the editor, which must have a map, and pauses what was on screen.
    void show();
    void hide() { is_shown_ = false; }
    /// Goes back to the editor's map if it has work in it, and else as `edit_shown_map`.
    void open();
    void edit_shown_map();
    void edit_shown_moment();
    /// Shows the editor if a map was loaded, and else tells the user why not.
    void show_if_loaded(const Result<>& loaded);

    void draw();
    /// Carries out what the editor has asked for.
    void handle_request();
    /// The user wants to close the window.
    void quit();

private:
    [[nodiscard]] Result<> test_map();
    void watch(ReplayToWatch replay);

    WindowServices* services_;
    RoomSwitcher* rooms_;
    std::unique_ptr<GameEditor> editor_;
    bool is_shown_ = false;
    bool has_quit_ = false;
    /// Where the editor's map was last played.
    std::string test_room_;
    int test_match_ = 0;
};

}  // namespace sandtable::app
