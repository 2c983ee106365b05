// The editor's right column: the selected object's properties, and the warnings.

#include <fmt/format.h>

#include "app/games/battle/editor/ui/editor_panels.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float detail_height = 26;
constexpr float detail_pitch = detail_height + ui::narrow_gap;

/// Gives -1 or 1 for the button that was clicked, and else 0.
int stepper(ui::Panel& panel, std::string_view name, std::string_view value) {
    Rect row = panel.rest.cut_top(detail_height, ui::narrow_gap);
    panel.text(row.cut_left(64), capitalised(name), ui::small_muted);
    const bool less = panel.button(row.cut_left(detail_height), fmt::format("piece.{}.less", name), "-");
    const bool more = panel.button(row.cut_right(detail_height), fmt::format("piece.{}.more", name), "+");
    panel.text(row, value, ui::small.centred());
    ui::test_dump::record_fact(fmt::format("piece.{}", name), value);
    return static_cast<int>(more) - static_cast<int>(less);
}

void feature_details(ui::Panel& panel, MapEditor& editor, MapObject object) {
    const Length size = size_of(editor.map(), object);
    if (const int change =
            stepper(panel, object.is_of_a_river() ? "width" : "radius", fmt::format("{:g} m", size.amount())))
        return void(editor.edit([&](MapEdit& map) { map.resize(object, size + 1_m * change); }));
    if (object.kind != MapObject::Kind::hill) return;
    const Length height = editor.map().terrain.hills[object.index].height;
    if (const int change = stepper(panel, "height", fmt::format("{:g} m", height.amount())))
        editor.edit([&](MapEdit& map) { map.set_height(object, height + 1_m * change); });
}

void order_buttons(ui::Panel& panel, MapEditor& editor, MapObject object, const battle::RegimentSpec& recruit) {
    using battle::OrderKind;
    const auto& order = recruit.first_order;
    const Pose pose = editor.pose_of(object);
    const std::string words = !order                                ? "No first order"
                              : order->kind() == OrderKind::retreat ? "Retreat"
                                                                    : capitalised(order_text(*order, editor.rules()));
    panel.text(panel.rest.cut_top(20, ui::narrow_gap), words, order ? ui::small : ui::small_muted);
    ui::test_dump::record_fact("piece.order", words);
    const auto* move = battle::order_as<battle::MoveOrder>(order);
    const Point defended_place = move != nullptr ? move->place : pose.position;
    const std::array<std::pair<std::string_view, std::optional<battle::Order>>, 4> choices{
        {{"none", std::nullopt},
         {"hold", battle::Order{battle::HoldOrder{}}},
         {"defend", battle::Order{battle::DefendOrder{defended_place}}},
         {"retreat", battle::Order{battle::RetreatOrder{}}}}};
    Rect row = panel.rest.cut_top(detail_height, ui::narrow_gap);
    for (const auto& choice : choices) {
        const std::string name = capitalised(choice.first);
        if (panel.button(row.cut_left(ui::text_width(name, ui::label) + 16, ui::tight_gap),
                         fmt::format("piece.order.{}", choice.first), name))
            editor.edit([&](MapEdit& map) { map.set_order(object, choice.second); });
    }
}

void regiment_details(ui::Panel& panel, MapEditor& editor, MapObject object) {
    const battle::RegimentSpec recruit = editor.map().armies[object.index][object.part];
    const std::vector<battle::UnitType>& types = editor.rules().units;
    const auto change = [&](const std::function<void(battle::RegimentSpec&)>& how) {
        editor.edit([&](MapEdit& map) { map.change_regiment(object, how); });
    };
    if (const int step = stepper(panel, "type", types[recruit.type].name)) {
        change([&](battle::RegimentSpec& each) {
            each.type = (recruit.type + (step > 0 ? 1 : types.size() - 1)) % types.size();
            if (each.first_order && each.first_order->kind() == battle::OrderKind::cast) each.first_order.reset();
        });
    }
    const double facing = editor.pose_of(object).facing.degrees();
    if (const int step = stepper(panel, "facing", fmt::format("{}°", std::lround(facing))))
        editor.edit([&](MapEdit& map) { map.turn(object, Angle::from_degrees(std::round(facing / 15 + step) * 15)); });
    for (const auto share : {&battle::RegimentSpec::health, &battle::RegimentSpec::morale}) {
        const auto name = share == &battle::RegimentSpec::health ? "health" : "morale";
        if (const int step = stepper(panel, name, fmt::format("{:.0f}", (recruit.*share).amount() * 100)))
            change([&](battle::RegimentSpec& each) {
                each.*share = std::clamp(recruit.*share + 10_percent * step, 10_percent, 100_percent);
            });
    }
    order_buttons(panel, editor, object, recruit);
}

}  // namespace

void object_panel(Rect& column, MapEditor& editor) {
    const auto object = editor.selected();
    if (!object) return;
    const bool is_regiment = object->kind == MapObject::Kind::regiment;
    const float rows = is_regiment ? 5.8F : object->kind == MapObject::Kind::hill ? 2 : 1;
    ui::Panel panel("piece", column.cut_top(std::round((rows + 1) * detail_pitch) + 20 + 2 * ui::padding, ui::gap));
    Rect head = panel.rest.cut_top(detail_height, 2);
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
    is_regiment ? regiment_details(panel, editor, *object) : feature_details(panel, editor, *object);
    if (erases) editor.erase_selected();
}

void warnings_panel(Rect& column, MapEditor& editor) {
    const std::vector<content::MapWarning> warnings = editor.warnings();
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
        if (widget.clicked) editor.viewports().look_at(to_metres(warning.place));
        panel.paragraph(row, warning.text, ui::small);
        ui::test_dump::record_fact(name, warning.text);
    }
}

}  // namespace sandtable::app
