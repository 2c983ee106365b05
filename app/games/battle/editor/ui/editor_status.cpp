#include "app/games/battle/editor/ui/editor_status.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/input/key_names.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

std::string goal_tool_hint(const MapEditor& editor) {
    const std::string_view army = editor.current_army.colour();
    switch (editor.new_goal_kind) {
        case battle::GoalKind::survive:
            return fmt::format("Click anywhere on the field to give {} the goal of surviving", army);
        case battle::GoalKind::destroy: return fmt::format("Click the regiment that {} must destroy", army);
        case battle::GoalKind::protect: return "Click the regiment that must be protected";
        default:
            return fmt::format("Click the place that {} must {}, and drag to set its size", army,
                               name_of(editor.new_goal_kind));
    }
}

std::string selection_hint(const MapEditor& editor) {
    if (editor.selection().size() > 1)
        return name_keys("Drag one to move them all. Shift-click adds or removes one, and <Ctrl+C> copies them");
    const auto object = editor.selected();
    if (!object) return "Click something or drag a box to select, or pick a tool to add to the map";
    if (object->kind == MapObject::Kind::regiment)
        return "Drag it or its handle. Right-click to give it an order, and with Shift to queue one";
    if (object->kind == MapObject::Kind::river || object->kind == MapObject::Kind::bend)
        return "Drag the river or a bend. Drag a hollow handle to add a bend";
    if (object->is_corner()) return "Drag the corner, or press Del to remove it. Drag a hollow handle to add one";
    if (is_polygon(editor.map(), *object)) return "Drag the polygon or a corner. Drag a hollow handle to add a corner";
    return position_of(editor.map(), *object) ? "Drag to move it, or drag a handle to resize it"
                                              : "Change the goal in its panel on the right";
}

std::string tool_hint(const MapEditor& editor) {
    if (editor.view().debug_overlays().is_probing()) return "Click two points. Press Esc to close the probe";
    if (!editor.outline().empty())
        return "Click the next point. Press Enter or right-click to finish, or Esc to cancel";
    switch (editor.tool()) {
        case EditorTool::select: return selection_hint(editor);
        case EditorTool::river: return "Click along the river's course. A point near the edge snaps to the edge";
        case EditorTool::ford: return "Click on a river, and drag to set the ford's width";
        case EditorTool::regiment: return "Click to place the regiment, and drag to set its facing";
        case EditorTool::goal: return goal_tool_hint(editor);
        default:
            return editor.draws_outline() ? "Click the polygon's corners, in order round its edge"
                                          : "Click to place the centre, and drag to set the size";
    }
}

}  // namespace

void draw_map_warnings(Rect& column, MapEditor& editor) {
    const std::vector<content::MapWarning>& warnings = editor.warnings();
    if (warnings.empty() || column.size().y < 14 + 2 * ui::padding) return;
    const float width = column.size().x - 2 * ui::padding;
    float height = 14 + 2 * ui::padding;
    for (const content::MapWarning& warning : warnings) height += ui::text_height(warning.text, ui::small, width) + 6;
    const Rect box = column.cut_top(std::min(height, column.size().y), ui::gap);
    ui::Panel panel("warnings", box);
    panel.stroke_rect(box, ui::danger.faded(0.7F), ui::rounding);
    panel.text(panel.rest.cut_top(14, 6), warnings.size() > 1 ? fmt::format("{} WARNINGS", warnings.size()) : "WARNING",
               ui::caption.coloured(ui::danger));
    for (std::size_t index = 0; const content::MapWarning& warning : warnings) {
        const float needed = ui::text_height(warning.text, ui::small, width);
        if (needed > panel.rest.size().y + 1) break;
        Rect row = panel.rest.cut_top(needed, 6);
        const std::string name = fmt::format("warning.{}", index++);
        const ui::WidgetState widget = panel.hit_area(row, name);
        if (widget.hovered) panel.fill(row.grown(5, 2), ui::raised_surface, 4);
        if (widget.clicked) editor.view().look_at(warning.place);
        panel.paragraph(row, warning.text, ui::small);
        ui::test_dump::record_fact(name, warning.text);
    }
}

void draw_editor_prompt(Rect safe_area, const MapEditor& editor, std::string_view hint) {
    const bool has_message = !editor.message().empty();
    const std::string text = has_message ? editor.message() : hint.empty() ? tool_hint(editor) : std::string(hint);
    const float width = std::min(ui::text_width(text, ui::body) + 34, safe_area.size().x);
    const float height = ui::text_height(text, ui::body, width - 32) + 14;
    const Rect line = safe_area.cut_top(height).centred({width, height});
    const ui::Painter painter = ui::Painter::under_panels();
    painter.fill(line, ui::background.faded(0.9F), 15);
    painter.stroke_rect(line, has_message ? ui::accent : ui::border, 15);
    Rect rest = line.grown(-16, -7);
    painter.paragraph(rest, text, ui::body.coloured(has_message ? ui::foreground : ui::muted));
    ui::test_dump::record_fact("prompt", text);
}

}  // namespace sandtable::app
