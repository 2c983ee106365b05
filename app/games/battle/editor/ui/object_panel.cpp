#include "app/games/battle/editor/ui/object_panel.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "app/games/battle/editor/goal_choices.hpp"
#include "app/games/battle/editor/ui/goal_panels.hpp"
#include "app/games/battle/editor/ui/order_list.hpp"
#include "app/games/battle/editor/ui/property_rows.hpp"
#include "app/games/battle/editor/ui/regiment_past_rows.hpp"
#include "app/input/key_names.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

/// The height of a panel with that many rows under its heading.
float object_panel_height(int rows) {
    return static_cast<float>(rows + 1) * property_pitch + 20 + 2 * ui::padding;
}

/// Returns true if Delete was clicked.
bool draw_object_heading(ui::Panel& panel, const std::string& title, Colour colour, const std::string& detail) {
    Rect head = panel.rest.cut_top(property_height, 2);
    const bool erases = panel.button(head.cut_right(60), "piece.delete", "Delete", {.hint = "Del"});
    panel.text(head, title, ui::strong.coloured(colour));
    panel.text(panel.rest.cut_top(18, 6), detail, ui::small_muted);
    ui::test_dump::record_fact("piece", title);
    return erases;
}

void draw_facing_stepper(ui::Panel& panel, MapEditor& editor, MapObject object) {
    const double facing = editor.pose_of(object).facing.degrees();
    if (const int step = draw_property_stepper(panel, "facing", fmt::format("{}°", std::lround(facing))))
        editor.edit([&](MapEdit& map) { map.turn(object, Angle::from_degrees(std::round(facing / 15 + step) * 15)); });
}

int feature_property_rows(const battle::Map& map, MapObject object) {
    const bool is_circle = object.is_area() && !is_polygon(map, object);
    return 1 + static_cast<int>(object.kind == MapObject::Kind::hill || object.has_facing()) +
           static_cast<int>(is_circle);
}

void draw_feature_properties(ui::Panel& panel, MapEditor& editor, MapObject object) {
    const Length size = size_of(editor.map(), object);
    const bool has_corners = is_polygon(editor.map(), object);
    const std::string_view name = object.is_part_of_river() ? "width" : has_corners ? "size" : "radius";
    const std::string shown =
        has_corners ? fmt::format("{:.0f} m across", 2 * size.amount()) : fmt::format("{:g} m", size.amount());
    if (const int change = draw_property_stepper(panel, name, shown))
        return void(editor.edit([&](MapEdit& map) { map.resize(object, size + 1_m * change); }));
    if (object.has_facing()) draw_facing_stepper(panel, editor, object);
    if (object.is_area() && !has_corners &&
        panel.button(draw_property_label(panel, "Shape"), "piece.make_polygon", "Make a polygon",
                     {.hint = "Gives it eight corners to drag"}))
        editor.edit([&](MapEdit& map) { map.make_polygon(object); });
    if (object.kind != MapObject::Kind::hill) return;
    const Length height = editor.map().terrain.hills[object.index].height;
    if (const int change = draw_property_stepper(panel, "height", fmt::format("{:g} m", height.amount())))
        editor.edit([&](MapEdit& map) { map.set_height(object, height + 1_m * change); });
}

/// Sets the arrival of every selected regiment.
void draw_arrival_field(ui::Panel& panel, MapEditor& editor, EditorFields& fields, std::optional<Ticks> shown,
                        std::string_view placeholder) {
    fields.number(panel, draw_property_label(panel, "Arrives at, s"), {"piece.arrives", placeholder},
                  shown.transform([](Ticks time) { return time.amount(); }), editor,
                  [&editor](std::optional<double> seconds) {
                      editor.edit_selection([&](MapEdit& map, MapObject object) {
                          if (object.kind == MapObject::Kind::regiment)
                              map.change_regiment(object, [&](battle::RegimentSpec& spec) {
                                  spec.arrives_at = seconds.transform(typed_seconds);
                              });
                      });
                  });
}

void draw_regiment_name_field(ui::Panel& panel, MapEditor& editor, EditorFields& fields, const std::string& name) {
    fields.text(panel, draw_property_label(panel, "Name"), {"piece.name", "None"}, name,
                [&editor](const std::string& text) {
                    const auto object = editor.selected();
                    if (!object || object->kind != MapObject::Kind::regiment) return;
                    editor.edit([&](MapEdit& edit) {
                        edit.change_map(
                            [&](battle::Map& map) { map.armies[object->index].regiments[object->part].name = text; });
                    });
                });
}

constexpr int regiment_property_rows = 6;

void draw_regiment_properties(ui::Panel& panel, MapEditor& editor, EditorFields& fields, MapObject object) {
    const battle::RegimentSpec spec = editor.map().armies[object.index].regiments[object.part];
    const std::vector<battle::UnitType>& types = editor.rules().units;
    const auto change = [&](const std::function<void(battle::RegimentSpec&)>& apply) {
        editor.edit([&](MapEdit& map) { map.change_regiment(object, apply); });
    };
    draw_regiment_name_field(panel, editor, fields, spec.name);
    if (const int step = draw_property_stepper(panel, "type", types[spec.type].name)) {
        change([&](battle::RegimentSpec& each) {
            each.type = next_in_ring(spec.type, step, types.size());
            each.drop_orders_if([](const battle::Order& order) {
                return order.kind() == battle::OrderKind::cast || order.keep_distance;
            });
        });
    }
    draw_facing_stepper(panel, editor, object);
    for (const auto stat : {&battle::RegimentSpec::health, &battle::RegimentSpec::morale}) {
        const auto name = stat == &battle::RegimentSpec::health ? "health" : "morale";
        if (const int step = draw_property_stepper(panel, name, fmt::format("{:.0f}", (spec.*stat).amount() * 100)))
            change([&](battle::RegimentSpec& each) {
                each.*stat = std::clamp(spec.*stat + 10_percent * step, 10_percent, 100_percent);
            });
    }
    draw_arrival_field(panel, editor, fields, spec.arrives_at, "The start");
    draw_past_rows(panel, editor, object);
    draw_order_list(panel, editor, object);
}

std::string object_detail(const battle::Map& map, MapObject object) {
    if (const auto place = position_of(map, object))
        return fmt::format("x {:.1f}, y {:.1f}", place->x.amount(), place->y.amount());
    return object.kind == MapObject::Kind::goal ? "Meeting it wins the battle"
                                                : "Its player deploys it, unless you drag it";
}

void draw_one_object_panel(Rect& column, MapEditor& editor, EditorFields& fields, MapObject object) {
    const battle::Map& map = editor.map();
    float height = object_panel_height(feature_property_rows(map, object));
    Colour colour = ui::foreground;
    if (object.kind == MapObject::Kind::regiment) {
        const battle::RegimentSpec& spec = map.armies[object.index].regiments[object.part];
        height = object_panel_height(regiment_property_rows) + past_rows_height(spec) + order_list_height(spec) + 2;
        colour = ui::seat_text_colour(object.regiment().seat);
    } else if (object.kind == MapObject::Kind::goal) {
        height = object_panel_height(goal_property_rows(map.goals[object.index]));
        colour = ui::seat_text_colour(map.goals[object.index].seat);
    }
    ui::Panel panel("piece", column.cut_top(std::min(height, column.size().y), ui::gap));
    if (draw_object_heading(panel, title_of(map, object), colour, object_detail(map, object)))
        return editor.erase_selected();
    if (object.kind == MapObject::Kind::regiment) return draw_regiment_properties(panel, editor, fields, object);
    object.kind == MapObject::Kind::goal ? draw_goal_properties(panel, editor, fields, object)
                                         : draw_feature_properties(panel, editor, object);
}

EditorCommand draw_many_objects_panel(Rect& column, MapEditor& editor, EditorFields& fields,
                                      const MapObjects& objects) {
    battle::Roster regiments;
    for (const MapObject object : objects) {
        if (object.kind == MapObject::Kind::regiment)
            regiments.push_back(editor.map().armies[object.index].regiments[object.part]);
    }
    ui::Panel panel("piece", column.cut_top(object_panel_height(regiments.empty() ? 1 : 2), ui::gap));
    const std::string detail = regiments.empty()
                                   ? "Drag one to move them all"
                                   : fmt::format("{}, {} points", pluralize(regiments.size(), "regiment", "regiments"),
                                                 battle::points_of(regiments, editor.rules()));
    if (draw_object_heading(panel, fmt::format("{} objects", objects.size()), ui::foreground, detail))
        editor.erase_selected();
    if (!regiments.empty()) {
        const auto first = regiments.front().arrives_at;
        const bool agree =
            std::ranges::all_of(regiments, [&](const battle::RegimentSpec& spec) { return spec.arrives_at == first; });
        draw_arrival_field(panel, editor, fields, agree ? first : std::nullopt, agree ? "The start" : "Various");
    }
    const auto clicked =
        draw_choice_row(panel, panel.rest.cut_top(property_height), "piece",
                        {{"copy", "Copy", name_keys("<Ctrl+C>")}, {"cut", "Cut", name_keys("<Ctrl+X>")}}, 2);
    return clicked ? std::array{EditorCommand::copy, EditorCommand::cut}[*clicked] : EditorCommand::none;
}

}  // namespace

EditorCommand draw_object_panel(Rect& column, MapEditor& editor, EditorFields& fields) {
    const MapObjects objects = editor.selection();
    if (objects.size() > 1) return draw_many_objects_panel(column, editor, fields, objects);
    if (objects.size() == 1) draw_one_object_panel(column, editor, fields, objects.front());
    return EditorCommand::none;
}

}  // namespace sandtable::app
