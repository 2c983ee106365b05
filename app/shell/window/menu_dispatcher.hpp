#pragma once

#include "app/shell/console/save_check_dialog.hpp"
#include "app/shell/dialogs/export_dialog.hpp"
#include "app/shell/dialogs/ratings_dialog.hpp"
#include "app/shell/window/editor_mode.hpp"

namespace sandtable::app {

/// Carries out the window's menu buttons, their shortcuts, and files that are dropped on the window.
class MenuDispatcher {
public:
    MenuDispatcher(WindowServices& services, RoomSwitcher& rooms, EditorMode& editor)
        : services_(&services), rooms_(&rooms), editor_(&editor) {}

    void run(MenuChoice choice);
    /// Takes the menu's shortcuts, and every key while a dialog is open. False if the key is left for the room.
    [[nodiscard]] bool handle_key(const InputEvent& event);
    /// Opens a map, an arena's results or a replay.
    void open_file(const std::filesystem::path& file);
    /// With no `files`, it shows the results that it last showed, or else the data folder's newest.
    void show_ratings(const std::vector<std::filesystem::path>& files = {}, const std::vector<std::string>& mixed = {},
                      bool is_anchored = false);

private:
    [[nodiscard]] MatchController& controller() const { return rooms_->shown().controller(); }
    /// Empty for a key that is no shortcut of the menu.
    [[nodiscard]] std::optional<MenuChoice> shortcut_for(const InputEvent& event) const;
    /// Opens the lobby, or with `MenuChoice::challenges` their list. It asks first if that would end a match.
    void leave_match(MenuChoice choice);
    void start_rematch();
    void watch(Result<replay::Playback> playback);
    void offer_branch();
    void offer_export();
    void save_check();

    WindowServices* services_;
    RoomSwitcher* rooms_;
    EditorMode* editor_;
    /// Kept, so that it stays at its place while one of its matches is watched.
    std::shared_ptr<RatingsDialog> ratings_;
    /// Kept, so that an export goes on while its dialog is closed.
    std::shared_ptr<ExportDialog> export_;
    /// Kept, so that closing it does not wait for its thread.
    std::shared_ptr<SaveCheckDialog> saved_check_;
};

}  // namespace sandtable::app
