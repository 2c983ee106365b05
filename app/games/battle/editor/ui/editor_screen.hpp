#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "app/games/battle/editor/editor_files.hpp"
#include "app/games/battle/editor/editor_input.hpp"
#include "app/games/battle/editor/ui/editor_dialog.hpp"
#include "app/games/battle/editor/ui/editor_toolbar.hpp"
#include "app/games/battle/editor/ui/playtest_screen.hpp"
#include "app/games/battle/editor/ui/scenario_dialog.hpp"
#include "app/games/battle/editor/ui/tool_panels.hpp"
#include "app/render/field_renderer.hpp"
#include "app/session/match_config.hpp"
#include "app/shell/game_editor.hpp"
#include "app/shell/replay_to_watch.hpp"

namespace sandtable::app {

/// The map editor's screen. It lays out the field and the panels, routes input to them, runs the toolbar's commands,
/// and asks before unsaved work is lost.
class EditorScreen {
public:
    using Request = GameEditor::Request;

    /// Offers to recover any work that an earlier run left unsaved.
    EditorScreen(Session& session, MapToEdit to_edit);
    // Not copyable: the dialog's actions keep a pointer to this object.
    EditorScreen(const EditorScreen&) = delete;
    EditorScreen& operator=(const EditorScreen&) = delete;

    // These three ask about unsaved work first.
    void edit_map(MapToEdit to_edit);
    void open(const std::string& source);
    void quit();

    void handle(const InputEvent& event);
    /// Returns true if a redraw is needed.
    bool advance(float seconds);
    void on_reload(const ReloadReport& reload);
    /// Returns the area between the panels.
    Rect draw(FieldRenderer& renderer, const RenderSurface& surface, GraphicsQuality quality);

    [[nodiscard]] Request take_request() { return std::exchange(request_, Request::none); }
    [[nodiscard]] std::optional<ReplayToWatch> take_replay_to_watch() { return lab_.take_replay(*editor_); }
    /// Whether it has playtest results, or is playing games for some.
    [[nodiscard]] bool has_playtest() const { return lab_.runner().has_begun(); }

    [[nodiscard]] MapEditor& editor() { return *editor_; }
    /// The match that playtests the map.
    [[nodiscard]] MatchConfig test_match() const;

private:
    void run(EditorCommand command);
    void toggle_playtest();
    void draw_field(FieldRenderer& renderer, const RenderSurface& surface, GraphicsQuality quality);
    void draw_editing_panels(WindowLayout layout);
    void show_scenario_page(ScenarioDialog::Page page);
    void copy(bool cuts);
    /// Replaces the open map without asking.
    void start_editing(MapToEdit to_edit);
    void finish_pending_input();
    /// Shows the outcome in the editor, and returns it too.
    Result<std::string> save(bool as_copy);
    /// Calls `next` at once if nothing is unsaved, and otherwise once the user has saved or discarded the changes.
    void after_unsaved_check(const std::function<void()>& next);
    void ask_to_save(const std::function<void()>& next, std::string_view save_error);
    void offer_recovery();
    void recover(const AbandonedMap& abandoned);

    Session* session_;
    std::unique_ptr<MapEditor> editor_;
    EditorInput input_;
    PlaytestSeats players_{};
    /// The text fields of the side panels.
    EditorFields fields_;
    ScenarioDialog scenario_dialog_;
    EditorDialog dialog_;
    PlaytestLab lab_;
    PlaytestScreen lab_screen_;
    Request request_ = Request::none;
};

}  // namespace sandtable::app
