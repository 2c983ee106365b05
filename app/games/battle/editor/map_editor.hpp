#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/games/battle/editor/editor_tool.hpp"
#include "app/games/battle/editor/editor_view.hpp"
#include "app/games/battle/editor/map_document.hpp"
#include "app/games/battle/editor/map_edit.hpp"
#include "app/games/battle/editor/object_drag.hpp"
#include "app/games/battle/editor/scenario_rules.hpp"
#include "sim/battle/content/map_lint.hpp"

namespace sandtable::app {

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
    /// Like `edit`, for the scenario's own rules.
    bool edit_rules(const std::function<void(ScenarioRulesEdit&)>& change);
    /// Like `edit`. Calls `change` for each selected object, apart from those that mirroring changes anyway.
    bool edit_selection(const std::function<void(MapEdit&, MapObject)>& change);
    /// Starts an edit of the current map, with the current seats and mirroring.
    [[nodiscard]] MapEdit new_edit() const { return {map(), seats(), mirrors_}; }
    void erase_selected();
    void move_selected(Point shift);
    /// Replaces the regiment's orders, or with `queued` puts the order after them.
    void give_order(MapObject regiment, const battle::Order& order, bool queued);
    void set_seats(std::size_t seats);
    void toggle_mirror() { mirrors_ = !mirrors_; }
    /// While a river or a polygon is being drawn, removes its last point instead.
    void undo();
    void redo();

    /// Shows `map` without making an undo step. If it is refused, shows why and returns false.
    bool preview(const battle::Map& map);
    /// Selects the handle's object, or moves the whole selection if the object is one of several in it. The drag
    /// becomes one undo step, together with any preview before it.
    void begin_drag(const DragHandle& handle, const ObjectDrag::Pointer& pointer);
    void continue_drag(const ObjectDrag::Pointer& pointer);
    void finish_drag();
    void cancel_drag();
    [[nodiscard]] bool is_dragging() const { return drag_.has_value(); }

    /// Whether clicks add points to an outline: a river's course, or a polygon's corners.
    [[nodiscard]] bool draws_outline() const {
        return tool_ == EditorTool::river || (draws_polygons_ && area_kind_of(tool_));
    }
    void add_outline_point(Point point) { outline_.push_back(point); }
    /// Adds the river or polygon to the map. If it is refused, shows why, keeps the points and returns false.
    bool finish_outline();
    void cancel_outline();
    [[nodiscard]] const std::vector<Point>& outline() const { return outline_; }

    /// Finishes any outline, puts the probes away and clears the message. Returns false if the outline is refused.
    bool finish_tool();
    // Neither changes anything while there is an outline that cannot be finished.
    void set_tool(EditorTool tool);
    void set_draws_polygons(bool draws_polygons);
    [[nodiscard]] EditorTool tool() const { return tool_; }
    [[nodiscard]] bool draws_polygons() const { return draws_polygons_; }

    void select(std::optional<MapObject> object) { selection_ = object ? MapObjects{*object} : MapObjects(); }
    /// Leaves out repeats, and any part whose whole feature is among them.
    void select_many(const MapObjects& objects);
    /// Only the objects that are still on the map.
    [[nodiscard]] MapObjects selection() const;
    /// Empty unless exactly one object is selected.
    [[nodiscard]] std::optional<MapObject> selected() const;
    /// The handles of the one selected object.
    [[nodiscard]] std::vector<DragHandle> drag_handles() const;
    /// Where an object stands, even a regiment that its player deploys. A goal with no place stands with its regiment,
    /// or in its zone. Only regiments and stakes have a facing.
    [[nodiscard]] Pose pose_of(MapObject object) const;

    /// The message stays until the next edit.
    void show_message(std::string text) { message_ = std::move(text); }
    [[nodiscard]] const std::string& message() const { return message_; }

    [[nodiscard]] MapDocument& document() { return document_; }
    [[nodiscard]] const MapDocument& document() const { return document_; }
    [[nodiscard]] EditorView& view() { return view_; }
    [[nodiscard]] const EditorView& view() const { return view_; }
    [[nodiscard]] const battle::Map& map() const { return document_.undo_stack().map(); }
    /// The rules to which the map's unit types refer, with the scenario's own changes.
    [[nodiscard]] const battle::Rulebook& rules() const { return map().rules_or(base_rules()); }
    [[nodiscard]] const battle::Rulebook& base_rules() const { return *document_.undo_stack().rules(); }
    [[nodiscard]] std::size_t seats() const;
    [[nodiscard]] bool mirrors() const { return mirrors_; }
    [[nodiscard]] const std::vector<content::MapWarning>& warnings() const { return warnings_; }

    // What the regiment tool and the goal tool place, and for whom.
    Seat current_army;
    battle::UnitIndex new_regiment_type = 0;
    battle::GoalKind new_goal_kind = battle::GoalKind::survive;

private:
    [[nodiscard]] UndoStack& undo_stack() { return document_.undo_stack(); }
    /// Shows the error, if there is one. Returns true on success.
    bool report(const Result<>& outcome);
    void on_map_changed();
    [[nodiscard]] std::vector<Point> positions_of(const MapObjects& objects) const;

    MapDocument document_;
    std::size_t seats_;
    bool mirrors_ = false;
    EditorTool tool_ = EditorTool::select;
    bool draws_polygons_ = false;
    MapObjects selection_;
    std::optional<ObjectDrag> drag_;
    std::vector<Point> outline_;
    std::string message_;

    EditorView view_;
    std::vector<content::MapWarning> warnings_;
    /// The undo stack's version and the number of seats from which `view_` was built.
    std::pair<int, std::size_t> shown_version_{-1, 0};
};

}  // namespace sandtable::app
