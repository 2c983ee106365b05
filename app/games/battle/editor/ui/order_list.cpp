#include "app/games/battle/editor/ui/order_list.hpp"

#include <array>

#include <fmt/format.h>

#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float order_buttons_height = 26;
constexpr float order_row_height = 20;

/// A retreat's place is chosen only when the battle begins.
std::string scenario_order_text(const battle::Order& order, const battle::Rulebook& rules) {
    return order.kind() == battle::OrderKind::retreat ? "retreat" : order_text(order, rules);
}

/// Where the regiment's first march ends, or with `queued` its last. Empty if it does not march.
std::optional<Point> end_of_march(const battle::RegimentSpec& spec, bool queued) {
    const auto* move = battle::order_as<battle::MoveOrder>(spec.first_order);
    for (const battle::Order& order : spec.queued) {
        if (queued && order.kind() == battle::OrderKind::move) move = order.as<battle::MoveOrder>();
    }
    return move != nullptr ? std::optional(move->place) : std::nullopt;
}

void draw_scenario_order_buttons(ui::Panel& panel, MapEditor& editor, MapObject regiment,
                                 const battle::RegimentSpec& spec) {
    const bool queued = ui::is_shift_held();
    const Point defended_place = end_of_march(spec, queued).value_or(editor.pose_of(regiment).position);
    Rect row = panel.rest.cut_top(order_buttons_height, ui::narrow_gap);
    const auto is_clicked = [&](std::string_view name, std::string_view hint) {
        const std::string label = capitalised(name);
        return panel.button(row.cut_left(ui::text_width(label, ui::label) + 16, ui::tight_gap),
                            fmt::format("piece.order.{}", name), label, {.hint = hint});
    };
    if (is_clicked("none", "Removes all its orders")) editor.edit([&](MapEdit& map) { map.set_order(regiment, {}); });
    for (const battle::Order& order : std::array<battle::Order, 3>{
             {{battle::HoldOrder{}}, {battle::DefendOrder{defended_place}}, {battle::RetreatOrder{}}}}) {
        if (is_clicked(name_of(order.kind()), "Replaces its orders. Shift queues it after them"))
            editor.give_order(regiment, order, queued);
    }
}

}  // namespace

float order_list_height(const battle::RegimentSpec& spec) {
    return order_buttons_height + ui::narrow_gap + order_row_height * static_cast<float>(spec.queued.size() + 1);
}

void draw_order_list(ui::Panel& panel, MapEditor& editor, MapObject regiment) {
    // A copy, since a button may change the map.
    const battle::RegimentSpec spec = editor.map().armies[regiment.index].regiments[regiment.part];
    draw_scenario_order_buttons(panel, editor, regiment, spec);
    const std::string first =
        spec.first_order ? capitalised(scenario_order_text(*spec.first_order, editor.rules())) : "No first order";
    panel.text(panel.rest.cut_top(order_row_height), first, spec.first_order ? ui::small : ui::small_muted);
    ui::test_dump::record_fact("piece.order", first);

    Rect rows = panel.rest;
    for (std::size_t index = panel.scroll_rows("piece.queued", rows, order_row_height, spec.queued.size(), {});
         index < spec.queued.size() && rows.size().y >= order_row_height; ++index) {
        Rect row = rows.cut_top(order_row_height);
        row.cut_right(ui::gap);
        const std::string name = fmt::format("piece.queued.{}", index + 1);
        const std::string text = scenario_order_text(spec.queued[index], editor.rules());
        if (panel.button(row.cut_right(order_row_height).grown(-1), name + ".remove", "×", {.hint = "Remove"}))
            editor.edit([&](MapEdit& map) { map.remove_queued_order(regiment, index); });
        std::ignore = panel.hit_area(row, name, capitalised(text));
        panel.text(row, fmt::format("+{} {}", index + 1, text), ui::small);
        ui::test_dump::record_fact(name, text);
    }
}

}  // namespace sandtable::app
