#pragma once

#include <functional>

#include "app/games/battle/editor/ui/editor_dialogs.hpp"
#include "app/games/battle/editor/ui/editor_panels.hpp"
#include "app/games/battle/editor/ui/map_panel.hpp"
#include "app/render/field_renderer.hpp"
#include "app/session/session.hpp"

namespace sandtable::app {

/// A map for the editor to take up, with all that goes with it.
struct MapToEdit {
    MapDocument document;
    std::size_t seats = min_seats;
    /// If empty, the user against bots.
    std::vector<match::SeatSetup> players = {};
};

/// `source` is as for `--map`, or else a file that is yet to be made. A shipped map is opened as a copy. `seed` and
/// `seats` are for a random one.
[[nodiscard]] Result<MapToEdit> load_map_to_edit(Session& session, const std::string& source, std::uint64_t seed,
                                                 std::size_t seats);
/// Of a map that is in no file. It is put under the session's rules, if they have its unit types.
[[nodiscard]] Result<MapToEdit> load_map_to_edit(Session& session, const UnsavedMap& trial, std::size_t seats);
[[nodiscard]] MapToEdit blank_map_to_edit(Session& session, std::size_t seats);

/// The map editor as the window shows it: the table, its panels, and the dialogs that guard unsaved work.
class EditorScreen {
public:
    enum class Request : std::uint8_t { none, play, leave, quit };

    /// It offers to recover any work that a program has left unsaved.
    EditorScreen(Session& session, MapToEdit to_edit);

    // These three ask about unsaved work first.
    void edit_map(MapToEdit to_edit);
    void open(const std::string& source);
    void quit();

    void handle(const InputEvent& event);
    /// True if there is something new to draw.
    bool advance(float seconds);
    void on_reload(const ReloadReport& reload);
    /// Gives the room between the panels.
    Rect draw(FieldRenderer& renderer, const RenderSurface& surface, GraphicsQuality quality);

    [[nodiscard]] Request take_request() { return std::exchange(request_, Request::none); }
    [[nodiscard]] bool is_typing() const { return map_panel_.is_typing(); }
    [[nodiscard]] MapEditor& editor() { return *editor_; }
    /// The map as a match.
    [[nodiscard]] MatchConfig trial() const;

private:
    enum class Dialog : std::uint8_t { none, help, open, unsaved, recovery };

    void begin(MapToEdit to_edit);
    void once_work_is_safe(std::function<void()> next);
    void look_for_abandoned_work();
    void recover();
    void list_maps();
    void act_on(EditorCommand choice);
    void answer(DialogAnswer given);
    bool save(bool as_a_copy);
    [[nodiscard]] static EditorCommand shortcut_for(const InputEvent& event);
    void handle_in_dialog(const InputEvent& event);
    void draw_dialog();

    Session* session_;
    std::unique_ptr<MapEditor> editor_;
    PlaytestSeats players_;
    MapPanel map_panel_;
    Request request_ = Request::none;

    Dialog dialog_ = Dialog::none;
    /// What waits for the answer on unsaved work, and why saving failed.
    std::function<void()> pending_;
    std::string trouble_;
    std::optional<Autosave::Found> abandoned_;
    std::string abandoned_name_;
    std::vector<MapListing> maps_;
    std::size_t chosen_map_ = 0;
    bool reveals_chosen_map_ = false;
};

}  // namespace sandtable::app
