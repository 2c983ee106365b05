#include "app/games/battle/editor/map_clipboard.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/editor/map_erase.hpp"
#include "app/games/battle/editor/snapping.hpp"
#include "app/input/key_names.hpp"

namespace sandtable::app {
namespace {

battle::Map fragment_of(const battle::Map& map, const MapObjects& kept) {
    battle::Map fragment{.name = "Clipboard",
                         .description = {},
                         .terrain = map.terrain,
                         .armies = map.armies,
                         .goals = map.goals,
                         .own_rules = map.own_rules};
    // Regiments that start destroyed are revived, so that they are listed and erased with the rest.
    for (battle::ArmySpec& army : fragment.armies) {
        army = {.regiments = army.regiments, .team = army.team};
        for (battle::RegimentSpec& spec : army.regiments) spec.health = spec.is_lost() ? 100_percent : spec.health;
    }
    MapObjects others = whole_objects_of(fragment);
    std::erase_if(others, [&](MapObject object) { return std::ranges::count(kept, object) > 0; });
    erase_objects(fragment, others);
    return fragment;
}

MapObjects whole_selection_of(const MapEditor& editor) {
    MapObjects objects = editor.selection();
    for (MapObject& object : objects) object = object.whole();
    return objects;
}

/// The shift, in half metres, that takes the mean position of the fragment's objects to `place`.
Point shift_to_centre(const battle::Map& fragment, Point place) {
    Point sum;
    int count = 0;
    for (const MapObject object : whole_objects_of(fragment)) {
        const auto position = position_of(fragment, object);
        sum += position.value_or(Point{});
        count += position ? 1 : 0;
    }
    return count == 0 ? Point{} : snap_to_half_metres(place - Point{sum.x / count, sum.y / count});
}

Result<battle::Map> read_fragment(const std::string& text, const MapEditor& editor) {
    if (trimmed(text).empty()) return refuse(error::bad_file, "The clipboard is empty.");
    auto fragment = content::parse_map("The clipboard holds no part of a map", text, editor.base_rules());
    if (!fragment) return fragment;
    const MapObjects objects = whole_objects_of(*fragment);
    if (objects.empty()) return refuse(error::bad_file, "The map on the clipboard is empty.");
    for (Seat seat{editor.seats()}; seat.index < max_seats; ++seat.index) {
        const bool has_regiments =
            seat.index < fragment->armies.size() && !fragment->armies[seat.index].regiments.empty();
        if (!has_regiments && std::ranges::count(fragment->goals, seat, &battle::Goal::seat) == 0) continue;
        return refuse(error::bad_file,
                      fmt::format("The clipboard has {} for {}, and this map has only {} seats.",
                                  has_regiments ? "regiments" : "a goal", seat.colour(), editor.seats()));
    }
    return fragment;
}

}  // namespace

std::optional<std::string> copy_selection(MapEditor& editor) {
    const battle::Map fragment = fragment_of(editor.map(), whole_selection_of(editor));
    const std::size_t count = whole_objects_of(fragment).size();
    if (count == 0) {
        editor.show_message(editor.selection().empty() ? "Select something to copy."
                                                       : "Select the goal's regiment too, to copy the goal.");
        return std::nullopt;
    }
    editor.show_message(fmt::format("Copied {}. {} pastes at the pointer.", pluralize(count, "object", "objects"),
                                    name_keys("<Ctrl+V>")));
    return content::map_file_text(fragment, editor.base_rules());
}

std::optional<std::string> cut_selection(MapEditor& editor) {
    auto text = copy_selection(editor);
    if (!text) return text;
    editor.select_many(whole_selection_of(editor));
    editor.erase_selected();
    return text;
}

void paste_objects(MapEditor& editor, const std::string& text, std::optional<Point> place) {
    editor.finish_drag();
    const auto fragment = read_fragment(text, editor);
    if (!fragment) return editor.show_message("Nothing was pasted. " + fragment.error().message);
    ScenarioRulesEdit rules(editor.map(), editor.base_rules());
    rules.add_units_of(*fragment);
    const auto target = rules.result();
    const auto converted = target ? with_rules_of(*fragment, *target, editor.base_rules()) : target;
    if (!converted) return editor.show_message("Nothing was pasted. " + converted.error().message);

    MapEdit edit(*target, editor.seats(), editor.mirrors());
    const MapObjects added = edit.add_all(*converted, place ? shift_to_centre(*converted, *place) : Point{});
    if (!editor.replace_map(edit.result())) return;
    editor.set_tool(EditorTool::select);
    editor.select_many(added);
}

}  // namespace sandtable::app
