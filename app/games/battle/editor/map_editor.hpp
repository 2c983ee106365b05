#pragma once

#include "app/games/battle/editor/map_document.hpp"
#include "app/games/battle/editor/map_edit.hpp"
#include "app/games/battle/input/debug_overlays.hpp"
#include "app/shell/viewports.hpp"
#include "sim/battle/content/map_lint.hpp"

namespace sandtable::app {

enum class EditorTool : std::uint8_t { select, hill, woods, river, ford, regiment };
inline constexpr std::array<std::string_view, 6> tool_names{"select", "hill", "woods", "river", "ford", "regiment"};
inline constexpr std::array<Key, 6> tool_keys{'v', 'h', 'w', 'r', 'f', 'u'};

/// A spot on the selected piece that can be dragged.
struct DragHandle {
    enum class Kind : std::uint8_t { place, size, facing, new_bend };
    Kind kind = Kind::place;
    MapObject object;
    Point point;
};

/// Everything that the person at the map editor has in hand. It knows no window, so that a test can draw through it.
class MapEditor {
public:
    /// `seats` is for a map that is no scenario.
    MapEditor(MapDocument document, std::size_t seats);

    /// As `Viewports::set_window`.
    void set_window(glm::vec2 size, const Rect& area, const Rect& stage);
    /// Catches the picture up with the draft. True if there is something new to show.
    bool advance(float seconds);
    /// A key, or the pointer's doings on the table.
    void handle(const InputEvent& event);
    /// The pointer is over a panel.
    void pointer_left_field();

    void set_tool(EditorTool tool);
    void select(std::optional<MapObject> object) { selected_ = object; }
    /// Makes one step of what `change` does. False if it is refused, and then the user is told why.
    bool edit(const std::function<void(MapEdit&)>& change);
    bool replace_map(const battle::Map& map);
    void erase_selected();
    void set_seats(std::size_t seats);
    void toggle_mirror() { mirrors_ = !mirrors_; }
    void undo();
    void redo();
    void show_message(std::string text);

    [[nodiscard]] MapDocument& document() { return document_; }
    [[nodiscard]] const MapDocument& document() const { return document_; }
    [[nodiscard]] const battle::Map& map() const { return document_.undo_stack().map(); }
    [[nodiscard]] const battle::Rulebook& rules() const { return *document_.undo_stack().rules(); }
    [[nodiscard]] std::size_t seats() const { return map().armies.empty() ? seats_ : map().armies.size(); }
    [[nodiscard]] bool mirrors() const { return mirrors_; }
    [[nodiscard]] EditorTool tool() const { return tool_; }
    /// Empty once the piece has gone from the map.
    [[nodiscard]] std::optional<MapObject> selected() const;
    [[nodiscard]] std::optional<MapObject> pointed_at() const;
    [[nodiscard]] std::vector<DragHandle> drag_handles() const;
    /// Where a click would put something.
    [[nodiscard]] std::optional<Point> cursor() const { return cursor_; }
    [[nodiscard]] const std::vector<Point>& river_in_progress() const { return river_so_far_; }
    /// Of a regiment, even one that its player deploys.
    [[nodiscard]] Pose pose_of(MapObject regiment) const;
    [[nodiscard]] const std::vector<content::MapWarning>& warnings() const { return warnings_; }
    /// The last thing that the user was told. It stays until the next step.
    [[nodiscard]] const std::string& message() const { return message_; }

    [[nodiscard]] DebugOverlays& debug_overlays() { return debug_overlays_; }
    [[nodiscard]] const DebugOverlays& debug_overlays() const { return debug_overlays_; }
    [[nodiscard]] Viewports& viewports() { return viewports_; }
    [[nodiscard]] const Viewports& viewports() const { return viewports_; }
    [[nodiscard]] const Viewport& viewport() const { return viewports_.panes().front(); }

    /// What the regiment tool puts down.
    Seat new_regiment_seat;
    battle::UnitIndex new_regiment_type = 0;

private:
    /// From a press to its release. Each motion starts again from `before`, so that nothing drifts.
    struct Drag {
        DragHandle drag_handle;
        battle::Map before;
        glm::vec2 pressed_at;
        Point pressed_on;
        bool has_moved = false;
    };

    [[nodiscard]] UndoStack& undo_stack() { return document_.undo_stack(); }
    [[nodiscard]] MapEdit edit_of(const battle::Map& map) const { return {map, seats(), mirrors_}; }
    bool note(const Result<>& outcome);
    void restage();

    [[nodiscard]] bool handle_key(const InputEvent& event);
    void escape();
    void select_next(bool backwards);
    void adjust_selected(const InputEvent& event);

    [[nodiscard]] bool press(glm::vec2 pixel);
    [[nodiscard]] bool pick_up(glm::vec2 pixel);
    void put_down(glm::vec2 pixel, Point place);
    void drag_to(glm::vec2 pixel);
    void extend_river(glm::vec2 pixel, Point place);
    void finish_river();
    void give_order(glm::vec2 pixel);
    [[nodiscard]] std::optional<DragHandle> grip_at(glm::vec2 pixel) const;
    [[nodiscard]] std::optional<MapObject> object_at(glm::vec2 pixel) const;
    [[nodiscard]] Point ground_at(glm::vec2 pixel) const;

    MapDocument document_;
    std::size_t seats_;
    bool mirrors_ = false;
    EditorTool tool_ = EditorTool::select;
    std::optional<MapObject> selected_;
    std::optional<Drag> drag_;
    std::vector<Point> river_so_far_;
    std::optional<glm::vec2> pointer_;
    std::optional<Point> cursor_;
    std::string message_;

    DebugOverlays debug_overlays_;
    Viewports viewports_;
    std::shared_ptr<BattleScene> scene_;
    std::vector<content::MapWarning> warnings_;
    /// The draft's version and the seats, as the scene shows them.
    std::pair<int, std::size_t> staged_{-1, 0};
};

}  // namespace sandtable::app
