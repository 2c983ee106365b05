#pragma once

#include <map>
#include <memory>

#include "app/games/battle/editor/ui/editor_screen.hpp"
#include "app/platform/window.hpp"
#include "app/render/field_renderer.hpp"
#include "app/shell/dialogs/attached_agent_dialog.hpp"
#include "app/shell/dialogs/branch_dialog.hpp"
#include "app/shell/dialogs/invite_dialog.hpp"
#include "app/shell/dialogs/ratings_dialog.hpp"
#include "app/shell/dialogs/replay_browser.hpp"
#include "app/shell/dialogs/rooms_dialog.hpp"
#include "app/shell/dialogs/seat_dialog.hpp"
#include "app/shell/lobby.hpp"
#include "app/shell/panels/chat_box.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/settings.hpp"
#include "app/shell/window_layout.hpp"

namespace sandtable::app {

/// All that the window shows: the field with its panels, the lobby or the map editor, and a dialog over any of them.
class MainWindow {
public:
    /// With no `settings_file`, it uses the defaults and keeps nothing.
    MainWindow(Window& window, Session& session, std::filesystem::path settings_file);

    /// Lets so many wall seconds pass. True if there is something new to draw.
    bool advance(float seconds);
    /// Takes the waiting input, and draws one frame. True if there was any input.
    bool draw_frame();

    /// Turns to the map editor.
    void edit(MapToEdit to_edit);
    /// With no `files`, it shows those that it last showed, or else the data folder's newest.
    void show_ratings(const std::vector<std::filesystem::path>& files = {}, const std::vector<std::string>& mixed = {});
    /// The user has closed the window, and has answered for any unsaved work.
    [[nodiscard]] bool has_quit() const { return has_quit_; }

    /// Whether it shows wall seconds, and so must be drawn each second even with nothing else new.
    [[nodiscard]] bool shows_a_timer() const;
    [[nodiscard]] MatchController& controller() { return *controller_; }
    [[nodiscard]] GraphicsQuality quality() const;
    /// For the field, in the last frame.
    [[nodiscard]] int draw_calls() const { return draw_calls_; }

private:
    enum class Dialog : std::uint8_t {
        none,
        help,
        settings,
        abandon,
        result,
        seat,
        attached_agent,
        invite,
        browser,
        ratings,
        branch,
        refusal,
        rooms
    };

    [[nodiscard]] bool is_in_lobby() const;

    void handle(const InputEvent& event);
    [[nodiscard]] bool handle_key(const InputEvent& event);
    [[nodiscard]] MenuChoice choice_in_dialog(const InputEvent& event);
    void act_on(MenuChoice choice);
    void new_match();
    /// That of the room that is shown.
    [[nodiscard]] Lobby& lobby();
    void enter_room(const std::string& room_id);
    void new_room();
    void close_room();
    void hide_the_last_click();
    void watch(Result<replay::Playback> playback);
    void offer_branch();
    void rematch();
    void save_changed_settings();
    [[nodiscard]] GraphicsQuality automatic_quality() const;
    void show_result_once();
    void open_guest(int id);
    void draw_lobby(const Layout& layout);
    void draw_panels(Layout layout);
    void answer_agents(const Rect& stage);
    void draw_dialog();
    void put_away_what_is_out_of_place();
    void note_facts() const;
    void draw_room();
    void open_dropped(const std::filesystem::path& file);

    [[nodiscard]] bool is_in_trial() const;
    void edit(Result<MapToEdit> to_edit);
    void open_editor();
    void edit_this_map();
    void edit_from_here();
    void show_editor();
    void draw_editor();
    void obey_editor();
    [[nodiscard]] Result<> play_trial();
    void quit();

    void watch_shaders();
    [[nodiscard]] std::optional<ReloadReport> reload_shaders();
    /// True if there is news of them.
    bool follow_files();
    void draw_notices(Rect stage);

    Window* window_;
    Session* session_;
    std::filesystem::path settings_file_;
    Settings settings_;
    Settings saved_settings_;
    std::unique_ptr<FieldRenderer> renderer_;
    FileWatch shader_watch_;
    std::optional<ReloadReport> reload_;
    match::WallTime reloaded_at_ = 0;

    /// It keeps its map while a match is shown.
    std::unique_ptr<EditorScreen> editor_;
    bool is_editing_ = false;
    /// Where the editor's map was last played.
    std::string trial_room_;
    int trial_match_ = 0;
    bool has_quit_ = false;

    std::unique_ptr<MatchController> controller_;
    /// For each room that has been shown.
    std::map<std::string, Lobby> lobbies_;
    Dialog dialog_ = Dialog::none;
    SeatDialog seat_dialog_{Seat{}};
    AttachedAgentDialog guest_dialog_{0};
    InviteDialog invite_dialog_;
    ChatBox chat_;
    std::optional<ReplayBrowser> browser_;
    /// It keeps its place while one of its matches is watched.
    std::optional<RatingsDialog> ratings_;
    std::optional<BranchDialog> branch_dialog_;
    std::optional<RoomsDialog> rooms_dialog_;
    bool was_curtained_ = true;
    /// Why the last replay did not open.
    std::string refusal_;
    /// That the match is not being saved. It stays until it is dismissed, and is not shown again for the same match.
    std::string warning_;
    int warned_of_match_ = 0;
    int briefed_for_match_ = 0;
    int result_shown_of_match_ = 0;
    int draw_calls_ = 0;
    int frames_drawn_ = 0;
    /// Key strokes and releases of a button. By this a script knows that its input has been dealt
    /// with.
    int inputs_handled_ = 0;
    int last_input_frame_ = 0;
};

}  // namespace sandtable::app
