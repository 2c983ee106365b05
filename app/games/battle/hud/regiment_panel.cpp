#include <fmt/format.h>

#include "app/games/battle/hud/battle_panels.hpp"
#include "app/games/battle/hud/regiment_history_rows.hpp"
#include "app/games/battle/hud/situation_lines.hpp"
#include "app/games/battle/story/hold_up_text.hpp"
#include "app/games/battle/story/melee_status.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float fact_height = 16;
constexpr float regiment_head_height = 24;
constexpr float regiment_tabs_height = 20;
/// Of the panel's padding, its head and its tabs.
constexpr float regiment_frame_height = 2 * ui::padding + regiment_head_height + regiment_tabs_height;

void draw_gauge(ui::Panel& panel, std::string_view name, Ratio share, Colour colour) {
    Rect line = panel.rest.cut_top(fact_height);
    panel.text(line.cut_left(48), name, ui::small_muted);
    panel.text(line.cut_right(28, 4), fmt::format("{:.0f}", share.amount() * 100), ui::small.right_aligned());
    panel.progress_bar(line.grown(0, -5), to_float(share), colour);
}

std::vector<std::string> detail_lines(const battle::View& view, const RegimentVisual& visual,
                                      const HoldUpText& hold_up) {
    const battle::UnitType& type = view.type_of(visual.state);
    std::vector<std::string> lines;
    const bool is_ally = is_viewers_ally(view, visual.state.id.seat);
    if (!visual.state.name.empty()) lines.push_back(type.name + (is_ally ? " · an ally" : ""));
    if (visual.state.name.empty() && is_ally) lines.emplace_back("An ally");
    if (visual.seen_at) {
        lines.push_back(fmt::format("Last seen {:.0f} s ago, {} strong", (view.time - *visual.seen_at).amount(),
                                    visual.state.models));
    } else {
        const std::string_view ground_type = view.field->ground_type_at(visual.state.pose.position).name();
        lines.push_back(fmt::format("{} · {} of {} · {}",
                                    hold_up.activity.empty() ? activity_text(visual.state) : hold_up.activity,
                                    visual.state.models, type.models, in_words(ground_type)));
    }
    if (const battle::OwnRegiment* own = view.find_friend(visual.state.id)) {
        if (own->spell_ready_in > 0_s)
            lines.push_back(fmt::format("Can cast again in {:.0f} s", own->spell_ready_in.amount()));
    }
    Words spells;
    for (const battle::SpellIndex spell : visual.state.enchantments) spells.emplace_back(view.rules->spells[spell].id);
    if (!spells.empty()) lines.push_back("Under " + join_words(spells, "and"));
    if (visual.state.has_rallied) lines.emplace_back("Has used its one rally");
    return lines;
}

/// The regiment's situation, its order, and then its queued orders with the numbers that they have on the field.
std::vector<RegimentLine> own_regiment_lines(const battle::View& view, battle::RegimentId id,
                                             const HoldUpText& hold_up) {
    const battle::OwnRegiment* own = view.find_friend(id);
    if (own == nullptr) return {};
    std::vector<RegimentLine> lines = situation_lines(view, *own);
    if (const std::string_view reason = wavering_reason(view, *own); !reason.empty())
        lines.insert(lines.begin(), {fmt::format("Wavering: {}", reason), ui::danger});
    if (!hold_up.sentence.empty())
        lines.insert(hold_up.is_held_up ? lines.begin() : lines.end(),
                     {hold_up.sentence, hold_up.activity.empty() ? ui::muted : ui::accent});
    if (own->order) lines.push_back({capitalised(order_text(*own->order, *view.rules))});
    for (int step = 1; const battle::Order& order : own->queued)
        lines.push_back({fmt::format("+{} {}", step++, order_text(order, *view.rules))});
    return lines;
}

/// Drops lines from the end until the rest fit in `room`, and says how many it dropped. Returns their height.
float fit_regiment_lines(std::vector<RegimentLine>& lines, glm::vec2 room) {
    const std::size_t all = lines.size();
    for (std::size_t kept = all;; --kept) {
        lines.resize(kept);
        if (kept < all) lines.push_back({fmt::format("and {} more", all - kept), ui::muted});
        float height = 0;
        for (const RegimentLine& line : lines) height += ui::text_height(line.text, ui::small, room.x) + 2;
        if (height <= room.y || kept == 0) return height;
    }
}

/// Draws the head and the tabs, and leaves the space between them in `panel.rest`.
void draw_regiment_frame(ui::Panel& panel, BattleInput& input, const RegimentVisual& visual) {
    Rect head = panel.rest.cut_top(regiment_head_height - 4, 4);
    const Colour colour = ui::seat_text_colour(visual.state.id.seat);
    ui::draw_unit_icon(panel, head.cut_left(18, 7), visual.shape, colour);
    panel.text(head.cut_right(52), visual.state.id.text(), ui::label.coloured(colour).right_aligned());
    panel.text(head, visual.state.name.empty() ? input.view().type_of(visual.state).name : visual.state.name,
               ui::strong);

    // The panel grows upwards, so tabs at its foot stay under the pointer.
    constexpr std::array<std::string_view, 3> names{"now", "orders", "damage"};
    panel.rest.high.y += ui::narrow_gap;
    Rect tabs = panel.rest.cut_bottom(regiment_tabs_height, ui::narrow_gap);
    const float width = (tabs.size().x - 2 * ui::tight_gap) / 3;
    for (const RegimentTab tab : {RegimentTab::now, RegimentTab::orders, RegimentTab::damage}) {
        const std::string_view name = names[std::to_underlying(tab)];
        if (panel.button(tabs.cut_left(width, ui::tight_gap), fmt::format("regiment.{}", name), capitalised(name),
                         {.selected = input.inspector().tab() == tab}))
            input.inspector().show(tab);
    }
}

void draw_regiment_now(Rect column, BattleInput& input, const RegimentVisual& visual, const RegimentHistory* history) {
    const battle::View& view = input.view();
    const battle::UnitType& type = view.type_of(visual.state);
    const battle::OwnRegiment* own = view.find_friend(visual.state.id);
    const HoldUpText hold_up =
        own != nullptr ? hold_up_text(view, *own, history != nullptr ? &history->hold_ups() : nullptr) : HoldUpText{};
    const std::vector<std::string> lines = detail_lines(view, visual, hold_up);
    const float width = column.size().x - 2 * ui::padding;
    float height =
        regiment_frame_height + 4 + fact_height * static_cast<float>(lines.size() + (visual.seen_at ? 1 : 3));
    std::vector<RegimentLine> own_lines = own_regiment_lines(view, visual.state.id, hold_up);
    height += fit_regiment_lines(own_lines, {width, column.size().y - height});
    // The advice gives way to a long plan.
    const float advice_height = ui::text_height(type.advice, ui::small_muted, width);
    const bool shows_advice = height + advice_height <= column.size().y;
    if (shows_advice) height += advice_height;

    ui::Panel panel("regiment", column.cut_bottom(std::min(height, column.size().y)));
    draw_regiment_frame(panel, input, visual);
    panel.clip(panel.rest.grown(ui::padding, 0));
    if (!visual.seen_at) {
        draw_gauge(panel, "Health", visual.state.health, ui::success);
        draw_gauge(panel, "Morale", visual.state.morale, ui::neutral);
    }
    for (const std::string& line : lines) panel.text(panel.rest.cut_top(fact_height), line, ui::small);
    std::string dumped;
    for (const RegimentLine& line : own_lines) {
        panel.paragraph(panel.rest, line.text, ui::small.coloured(line.colour), 2);
        dumped += line.text + '\n';
    }
    ui::test_dump::record_fact("regiment.lines", dumped);
    panel.rest.cut_top(4);
    panel.text(panel.rest.cut_top(fact_height),
               fmt::format("Attack {} · defence {} · {:g} m/s", type.attack, type.defence, type.speed.amount()),
               ui::small_muted);
    if (shows_advice) panel.paragraph(panel.rest, type.advice, ui::small_muted);
    panel.unclip();
}

void draw_regiment_history(Rect column, BattleInput& input, const RegimentVisual& visual,
                           const std::vector<HistoryRow>& rows) {
    const float width = column.size().x - 2 * ui::padding;
    float height = 0;
    for (const HistoryRow& row : rows) height += row.height(width);
    ui::Panel panel("regiment", column.cut_bottom(std::min(regiment_frame_height + height, column.size().y)));
    // Each page of each regiment keeps its own place.
    const std::string page = fmt::format("{}.{}", visual.state.id.text(), std::to_underlying(input.inspector().tab()));
    draw_regiment_frame(panel, input, visual);
    const Rect window = panel.rest;
    panel.clip(window.grown(ui::padding, 0));
    panel.rest.low.y -= panel.scroll(page, window, height);
    std::string dumped;
    for (const HistoryRow& row : rows) {
        const Rect box = Rect::at(panel.rest.low, {width, row.height(width)});
        panel.rest.low.y = box.high.y;
        if (box.high.y > window.low.y && box.low.y < window.high.y) row.draw(panel, box);
        dumped += row.as_line() + '\n';
    }
    panel.unclip();
    ui::test_dump::record_fact("regiment.rows", dumped);
}

}  // namespace

std::string activity_text(const battle::VisibleRegiment& regiment) {
    if (regiment.activity == battle::Activity::charging) return "Charging";
    if (regiment.activity == battle::Activity::holding && regiment.braced) return "Braced";
    return capitalised(name_of(regiment.activity));
}

void draw_regiment_panel(Rect column, const MatchController& controller) {
    BattleInput& input = battle_input(controller);
    const auto id = input.inspected();
    const RegimentVisual* visual = id ? input.scene().find(*id) : nullptr;
    if (visual == nullptr) return;
    const RegimentHistory* history = input.inspector().history(controller.presenter());
    const RegimentTab tab = input.inspector().tab();
    if (tab == RegimentTab::now) return draw_regiment_now(column, input, *visual, history);
    const auto rows_of = tab == RegimentTab::orders ? order_rows : damage_rows;
    draw_regiment_history(column, input, *visual, rows_of(input.view(), visual->state.id, history));
}

}  // namespace sandtable::app
