#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/games/battle/hud/activity_badge.hpp"
#include "app/games/battle/hud/battle_panels.hpp"
#include "app/games/battle/story/hold_up_text.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float order_width = 72;
constexpr float spell_width = 34;

/// Draws the key at the right of a button, and cuts its space off `content`. A long name is left to the tooltip.
void draw_button_key(const ui::Panel& panel, Rect& content, float width, std::string_view key,
                     const ui::ButtonStyle& style) {
    const Rect box = content.cut_right(width).grown(2, 0);
    if (key.size() == 1)
        panel.text(box, key, ui::tiny.coloured(style.enabled ? ui::accent : ui::button_text_colour(style)).centred());
}

/// Draws a numbered tab for each of a card's groups.
void draw_group_tabs(const ui::Panel& panel, Rect column, std::string_view groups) {
    for (const char number : groups.substr(0, 3)) {
        const Rect tab = column.cut_left(12, 1);
        panel.fill(tab, ui::accent, 3);
        panel.text(tab.grown(2, 0), std::string(1, number), ui::tiny.coloured(ui::background).centred());
    }
}

/// Empty unless the regiment is a reinforcement that is still to come.
std::string arrival_time_text(const battle::OwnRegiment& regiment) {
    return regiment.activity == battle::Activity::not_arrived && regiment.arrives_at
               ? short_time_text(*regiment.arrives_at)
               : "";
}

/// What holds the regiment up or keeps it waiting, or else its activity.
std::string card_activity_text(const battle::OwnRegiment& regiment, const MatchController& controller) {
    const RegimentHistory* history = battle_input(controller).inspector().history(controller.presenter());
    const HoldUpText hold_up =
        hold_up_text(battle_input(controller).view(), regiment, history != nullptr ? &history->hold_ups() : nullptr);
    return hold_up.activity.empty() ? activity_text(regiment) : hold_up.sentence;
}

std::string card_hint(const battle::OwnRegiment& regiment, const battle::UnitType& type, std::string_view activity,
                      std::string_view groups) {
    const std::string arrival = arrival_time_text(regiment);
    std::string hint =
        fmt::format("{}{}{} {}: {}.", regiment.name, regiment.name.empty() ? "" : ", ", regiment.id.text(), type.name,
                    arrival.empty() ? std::string(activity) : "arrives at " + arrival);
    if (!regiment.on_field()) return hint;
    if (!regiment.queued.empty())
        hint += fmt::format(" {} queued.", pluralize(regiment.queued.size(), "order", "orders"));
    if (!groups.empty()) hint += fmt::format(" In group{} {}.", groups.size() > 1 ? "s" : "", fmt::join(groups, ", "));
    return hint + " Double-click to find it";
}

void draw_regiment_card(const ui::Panel& panel, const Rect& box, const battle::OwnRegiment& regiment,
                        MatchController& controller) {
    const battle::UnitType& type = battle_input(controller).view().type_of(regiment);
    const std::string groups = battle_input(controller).controls().groups_of(regiment.id);
    const std::string hint = card_hint(regiment, type, card_activity_text(regiment, controller), groups);
    const ui::ButtonStyle style{.selected = battle_input(controller).controls().builder().is_selected(regiment.id),
                                .enabled = regiment.on_field(),
                                .hint = hint};
    if (panel.button(box, "card." + regiment.id.text(), "", style)) {
        // SDL also counts quick clicks on two neighbouring cards as a double click.
        if (ui::is_double_click() && style.selected && !ui::is_shift_held())
            battle_input(controller).find_regiment(regiment.id);
        battle_input(controller).click_regiment(regiment.id, ui::is_shift_held());
    }
    ui::test_dump::record_fact("card." + regiment.id.text() + ".groups", groups);
    ui::test_dump::record_fact("card." + regiment.id.text(), hint);

    Rect content = box.grown(-4);
    const Rect bars = content.cut_bottom(7, 2);
    const Rect name = content.cut_bottom(12, 1);
    ui::draw_unit_icon(panel, content.centred({24, 24}), shape_of(type),
                       regiment.on_field() ? ui::seat_text_colour(regiment.id.seat) : ui::button_text_colour(style));
    if (box.size().x > 50) {
        panel.text(name.grown(3, 0), regiment.name.empty() ? type.name : regiment.name,
                   ui::TextStyle{11, false, ui::button_text_colour(style)}.centred());
        panel.text(Rect(content).cut_top(12), std::to_string(regiment.id.number), ui::tiny.coloured(ui::muted));
        draw_activity_badge(panel, Rect(content).cut_top(15).cut_right(15), regiment.activity);
    }
    if (const std::string arrival = arrival_time_text(regiment); !arrival.empty()) {
        const ui::TextStyle text_style = ui::footnote.coloured(ui::accent).centred();
        const Rect line = bars.grown(4, 2);
        const std::string words = "arrives at " + arrival;
        panel.text(line, ui::text_width(words, text_style) <= line.size().x ? words : arrival, text_style);
    }
    if (!regiment.on_field()) return;
    draw_group_tabs(
        panel, Rect::at({content.low.x, content.low.y + (box.size().x > 50 ? 16 : 0)}, {content.size().x, 13}), groups);
    if (!regiment.queued.empty())
        panel.text(Rect(content).cut_bottom(13), fmt::format("+{}", regiment.queued.size()),
                   ui::tiny.coloured(ui::foreground).right_aligned());
    panel.progress_bar(Rect(bars).cut_top(3), to_float(regiment.health), ui::success);
    panel.progress_bar(Rect(bars).cut_bottom(3), to_float(regiment.morale), ui::neutral);
}

void draw_order_buttons(const ui::Panel& panel, Rect& row, MatchController& controller) {
    const OrderBuilder& builder = battle_input(controller).controls().builder();
    for (const OrderShortcut& order : order_shortcuts) {
        const Rect box = row.cut_left(order_width, ui::narrow_gap);
        const std::string hint = controller.keys().hint(order.hint, order.action) + ". Shift queues it";
        const ui::ButtonStyle style{.selected = builder.pending_order() == order.pending_order,
                                    .enabled = !builder.selection().empty(),
                                    .hint = hint};
        if (panel.button(box, "order." + normalize_key(order.action.label), "", style))
            battle_input(controller).choose(order.pending_order, ui::is_shift_held());
        Rect content = box.grown(-6, 0);
        draw_button_key(panel, content, 11, controller.keys().name_of(order.action), style);
        panel.text(content, order.action.label, ui::label.coloured(ui::button_text_colour(style)));
    }
}

void draw_spell_buttons(const ui::Panel& panel, Rect row, MatchController& controller) {
    const battle::View& view = battle_input(controller).view();
    const OrderBuilder& builder = battle_input(controller).controls().builder();
    const std::vector<battle::Spell>& spells = view.rules->spells;
    const float width =
        std::min(spell_width, (row.size().x + ui::narrow_gap) / static_cast<float>(spells.size()) - ui::narrow_gap);
    for (battle::SpellIndex index = spells.size(); index-- > 0;) {
        const battle::Spell& spell = spells[index];
        const auto caster = std::ranges::find_if(view.own, [&](const battle::OwnRegiment& regiment) {
            return builder.is_selected(regiment.id) && knows_spell(view, regiment.id, index);
        });
        const PendingOrder pending_order{battle::OrderKind::cast, index};
        const KeyAction action = index < battle_key::spells.size() ? battle_key::spells[index] : KeyAction{};
        const std::string hint = fmt::format("{}: {}, on {}.{}", controller.keys().hint(capitalised(spell.id), action),
                                             spell.effect_text(), spell.hostile ? "an enemy" : "a friend",
                                             caster == view.own.end() ? " Select a mage first." : "");
        const ui::ButtonStyle style{
            .selected = builder.pending_order() == pending_order, .enabled = caster != view.own.end(), .hint = hint};
        const Rect box = row.cut_right(width, ui::narrow_gap);
        if (panel.button(box, "spell." + spell.id, "", style)) battle_input(controller).choose(pending_order);
        Rect content = box.grown(-4, 0);
        draw_button_key(panel, content, 10, controller.keys().name_of(action), style);
        ui::draw_spell_icon(panel, content, style_of(spell),
                            style.enabled ? colour_of(style_of(spell)) : ui::button_text_colour(style));
        if (style.enabled && caster->spell_ready_in > 0_s) {
            panel.progress_bar(
                box.grown(-2).cut_bottom(2),
                1 - to_float(share(caster->spell_ready_in, std::max(spell.cooldown, caster->spell_ready_in))),
                ui::accent);
        }
    }
}

}  // namespace

void draw_command_bar(const Rect& area, MatchController& controller) {
    ui::Panel panel("commands", area.centred({order_bar_width, command_bar_height}));
    panel.rest = panel.rest.grown(4);
    Rect orders = panel.rest.cut_bottom(28, 6);
    if (battle_input(controller).view().stage == battle::BattleStage::deployment) {
        panel.text(orders,
                   "Drag regiments within your zone. Right-drag from left to right to lay the selection out in a line.",
                   ui::small_muted.centred());
    } else {
        draw_order_buttons(panel, orders, controller);
        draw_spell_buttons(panel, orders, controller);
    }
    const battle::View& view = battle_input(controller).view();
    const auto count = static_cast<float>(view.own.size());
    const float pitch = std::floor(std::min((panel.rest.size().x + ui::narrow_gap) / count, 82.0F));
    Rect cards = panel.rest.centred({pitch * count - ui::narrow_gap, panel.rest.size().y});
    for (const battle::OwnRegiment& regiment : view.own)
        draw_regiment_card(panel, cards.cut_left(pitch - ui::narrow_gap, ui::narrow_gap), regiment, controller);
}

}  // namespace sandtable::app
