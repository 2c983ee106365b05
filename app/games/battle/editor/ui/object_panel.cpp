#include "app/games/battle/editor/ui/object_panel.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "app/games/battle/editor/ui/order_list.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float property_height = 26;
constexpr float property_pitch = property_height + ui::narrow_gap;

/// A value between - and + buttons. Returns -1 or 1 for the button that was clicked, and otherwise 0.
int draw_stepper(ui::Panel& panel, std::string_view name, std::string_view value) {
    Rect row = panel.rest.cut_top(property_height, ui::narrow_gap);
    panel.text(row.cut_left(64), capitalised(name), ui::small_muted);
    const bool less = panel.button(row.cut_left(property_height), fmt::format("piece.{}.less", name), "-");
    const bool more = panel.button(row.cut_right(property_height), fmt::format("piece.{}.more", name), "+");
    panel.text(row, value, ui::small.centred());
    ui::test_dump::record_fact(fmt::format("piece.{}", name), value);
    return static_cast<int>(more) - static_cast<int>(less);
}

void draw_feature_properties(ui::Panel& panel, MapEditor& editor, MapObject object) {
    const Length size = size_of(editor.map(), object);
    if (const int change =
            draw_stepper(panel, object.is_part_of_river() ? "width" : "radius", fmt::format("{:g} m", size.amount())))
        return void(editor.edit([&](MapEdit& map) { map.resize(object, size + 1_m * change); }));
    if (object.kind != MapObject::Kind::hill) return;
    const Length height = editor.map().terrain.hills[object.index].height;
    if (const int change = draw_stepper(panel, "height", fmt::format("{:g} m", height.amount())))
        editor.edit([&](MapEdit& map) { map.set_height(object, height + 1_m * change); });
}

void draw_regiment_properties(ui::Panel& panel, MapEditor& editor, MapObject object) {
    const battle::RegimentSpec spec = editor.map().armies[object.index].regiments[object.part];
    const std::vector<battle::UnitType>& types = editor.rules().units;
    const auto change = [&](const std::function<void(battle::RegimentSpec&)>& apply) {
        editor.edit([&](MapEdit& map) { map.change_regiment(object, apply); });
    };
    if (const int step = draw_stepper(panel, "type", types[spec.type].name)) {
        change([&](battle::RegimentSpec& each) {
            each.type = (spec.type + (step > 0 ? 1 : types.size() - 1)) % types.size();
            each.drop_orders_if([](const battle::Order& order) {
                return order.kind() == battle::OrderKind::cast || order.keep_distance;
            });
        });
    }
    const double facing = editor.pose_of(object).facing.degrees();
    if (const int step = draw_stepper(panel, "facing", fmt::format("{}°", std::lround(facing))))
        editor.edit([&](MapEdit& map) { map.turn(object, Angle::from_degrees(std::round(facing / 15 + step) * 15)); });
    for (const auto stat : {&battle::RegimentSpec::health, &battle::RegimentSpec::morale}) {
        const auto name = stat == &battle::RegimentSpec::health ? "health" : "morale";
        if (const int step = draw_stepper(panel, name, fmt::format("{:.0f}", (spec.*stat).amount() * 100)))
            change([&](battle::RegimentSpec& each) {
                each.*stat = std::clamp(spec.*stat + 10_percent * step, 10_percent, 100_percent);
            });
    }
    draw_order_list(panel, editor, object);
}

}  // namespace

void draw_object_panel(Rect& column, MapEditor& editor) {
    const auto object = editor.selected();
    if (!object) return;
    const bool is_regiment = object->kind == MapObject::Kind::regiment;
    const float rows = is_regiment ? 4 : object->kind == MapObject::Kind::hill ? 2 : 1;
    float height = (rows + 1) * property_pitch + 20 + 2 * ui::padding;
    if (is_regiment) height += order_list_height(editor.map().armies[object->index].regiments[object->part]) + 2;
    ui::Panel panel("piece", column.cut_top(std::min(height, column.size().y), ui::gap));
    Rect head = panel.rest.cut_top(property_height, 2);
    const bool erases = panel.button(head.cut_right(60), "piece.delete", "Delete", {.hint = "Del"});
    const std::string title = title_of(editor.map(), *object);
    panel.text(head, title,
               ui::strong.coloured(is_regiment ? ui::seat_text_colour(object->regiment().seat) : ui::foreground));
    ui::test_dump::record_fact("piece", title);
    const auto place = position_of(editor.map(), *object);
    panel.text(panel.rest.cut_top(18, 6),
               place ? fmt::format("x {:.1f}, y {:.1f}", place->x.amount(), place->y.amount())
                     : "Its player deploys it, unless you drag it",
               ui::small_muted);
    is_regiment ? draw_regiment_properties(panel, editor, *object) : draw_feature_properties(panel, editor, *object);
    if (erases) editor.erase_selected();
}

}  // namespace sandtable::app
