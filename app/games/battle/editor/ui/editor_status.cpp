#include "app/games/battle/editor/ui/editor_status.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

std::string_view tool_hint(const MapEditor& editor) {
    if (editor.view().debug_overlays().is_probing()) return "Click two points. Press Esc to close the probe";
    switch (editor.tool()) {
        case EditorTool::hill:
        case EditorTool::woods: return "Click to place the centre, and drag to set the size";
        case EditorTool::river:
            return editor.river_in_progress().empty()
                       ? "Click along the river's course. A point near the edge snaps to the edge"
                       : "Click the next point. Press Enter or right-click to finish, or Esc to cancel";
        case EditorTool::ford: return "Click on a river, and drag to set the ford's width";
        case EditorTool::regiment: return "Click to place the regiment, and drag to set its facing";
        case EditorTool::select: break;
    }
    const auto object = editor.selected();
    if (!object) return "Click something to change it, or pick a tool to add to the map";
    if (object->kind == MapObject::Kind::regiment)
        return "Drag it or its handle. Right-click to give it an order, and with Shift to queue one";
    if (object->kind == MapObject::Kind::river || object->kind == MapObject::Kind::bend)
        return "Drag the river or a bend. Drag a hollow handle to add a bend";
    return "Drag to move it, or drag a handle to resize it";
}

}  // namespace

void draw_map_warnings(Rect& column, MapEditor& editor) {
    const std::vector<content::MapWarning>& warnings = editor.warnings();
    if (warnings.empty()) return;
    const float width = column.size().x - 2 * ui::padding;
    float height = 14 + 2 * ui::padding;
    for (const content::MapWarning& warning : warnings) height += ui::text_height(warning.text, ui::small, width) + 6;
    const Rect box = column.cut_top(std::min(height, column.size().y), ui::gap);
    ui::Panel panel("warnings", box);
    panel.stroke_rect(box, ui::danger.faded(0.7F), ui::rounding);
    panel.text(panel.rest.cut_top(14, 6), "WARNINGS", ui::caption.coloured(ui::danger));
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

void draw_editor_prompt(Rect safe_area, const MapEditor& editor) {
    const bool has_message = !editor.message().empty();
    const std::string_view text = has_message ? editor.message() : tool_hint(editor);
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
