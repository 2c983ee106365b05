#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/games/battle/editor/editor_view.hpp"
#include "app/games/battle/editor/map_document.hpp"
#include "app/games/battle/editor/map_edit.hpp"
#include "app/games/battle/editor/object_drag.hpp"
#include "sim/battle/content/map_lint.hpp"

namespace sandtable::app {

/// What a click on the field does in the map editor.
enum class EditorTool : std::uint8_t { select, hill, woods, river, ford, regiment };
inline constexpr std::array<std::string_view, 6> tool_names{"select", "hill", "woods", "river", "ford", "regiment"};
inline constexpr std::array<Key, 6> tool_keys{'v', 'h', 'w', 'r', 'f', 'u'};

inline constexpr Length new_river_width = 6_m;

/// The map editor's state and operations: the document, the selection, the tool and the edit in progress. It needs no
/// window, so tests can drive it.
class MapEditor {
public:
    /// `seats` applies only while the map has no armies.
    MapEditor(MapDocument document, std::size_t seats);

    /// Brings the view, the warnings and the autosave up to date with the map. Returns true if a redraw is needed.
    bool advance(float seconds);

    /// Makes one undo step of what `change` does. If the result is refused, shows why and returns false.
    bool edit(const std::function<void(MapEdit&)>& change);
    /// Like `edit`, for a whole map.
    bool replace_map(const battle::Map& map);
    /// Starts an edit of the current map, with the current seats and mirroring.
    [[nodiscard]] MapEdit new_edit() const { return {map(), seats(), mirrors_}; }
    void erase_selected();
    /// Replaces the regiment's orders, or with `queued` puts the order after them.
    void give_order(MapObject regiment, const battle::Order& order, bool queued);
    void set_seats(std::size_t seats);
    void toggle_mirror() { mirrors_ = !mirrors_; }
    /// While a river is being drawn, removes its last point instead.
    void undo();
    void redo();

    /// Shows `map` without making an undo step. If it is refused, shows why and returns false.
    bool preview(const battle::Map& map);
    /// Selects the handle's object. The whole drag becomes one undo step, together with any preview before it.
    void begin_drag(const DragHandle& handle, const ObjectDrag::Pointer& pointer);
    void continue_drag(const ObjectDrag::Pointer& pointer);
    void finish_drag();
    void cancel_drag();
    [[nodiscard]] bool is_dragging() const { return drag_.has_value(); }

    void add_river_point(Point point) { river_in_progress_.push_back(point); }
    /// Adds the river to the map, if it has at least two points.
    void finish_river();
    void cancel_river() { river_in_progress_.clear(); }
    [[nodiscard]] const std::vector<Point>& river_in_progress() const { return river_in_progress_; }

    /// Finishes any river in progress, puts the probes away and clears the message.
    void finish_tool();
    void set_tool(EditorTool tool);
    [[nodiscard]] EditorTool tool() const { return tool_; }

    void select(std::optional<MapObject> object) { selected_ = object; }
    /// Empty if nothing is selected, or if the object is no longer on the map.
    [[nodiscard]] std::optional<MapObject> selected() const;
    /// The selected object's handles.
    [[nodiscard]] std::vector<DragHandle> drag_handles() const;
    /// Where an object stands, even a regiment that its player deploys. Only regiments have a facing.
    [[nodiscard]] Pose pose_of(MapObject object) const;

    /// The message stays until the next edit.
    void show_message(std::string text) { message_ = std::move(text); }
    [[nodiscard]] const std::string& message() const { return message_; }

    [[nodiscard]] MapDocument& document() { return document_; }
    [[nodiscard]] const MapDocument& document() const { return document_; }
    [[nodiscard]] EditorView& view() { return view_; }
    [[nodiscard]] const EditorView& view() const { return view_; }
    [[nodiscard]] const battle::Map& map() const { return document_.undo_stack().map(); }
    [[nodiscard]] const battle::Rulebook& rules() const { return *document_.undo_stack().rules(); }
    [[nodiscard]] std::size_t seats() const { return map().armies.empty() ? seats_ : map().armies.size(); }
    [[nodiscard]] bool mirrors() const { return mirrors_; }
    [[nodiscard]] const std::vector<content::MapWarning>& warnings() const { return warnings_; }

    /// What the regiment tool places.
    Seat new_regiment_seat;
    battle::UnitIndex new_regiment_type = 0;

private:
    [[nodiscard]] UndoStack& undo_stack() { return document_.undo_stack(); }
    /// Shows the error, if there is one. Returns true on success.
    bool report(const Result<>& outcome);
    void on_map_changed();

    MapDocument document_;
    std::size_t seats_;
    bool mirrors_ = false;
    EditorTool tool_ = EditorTool::select;
    std::optional<MapObject> selected_;
    std::optional<ObjectDrag> drag_;
    std::vector<Point> river_in_progress_;
    std::string message_;

    EditorView view_;
    std::vector<content::MapWarning> warnings_;
    /// The undo stack's version and the number of seats from which `view_` was built.
    std::pair<int, std::size_t> shown_version_{-1, 0};
};

}  // namespace sandtable::app
