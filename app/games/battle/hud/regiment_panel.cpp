#include <fmt/format.h>

#include "app/games/battle/hud/battle_panels.hpp"
#include "app/games/battle/hud/situation_lines.hpp"
#include "app/games/battle/story/melee_status.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float fact_height = 16;

void draw_gauge(ui::Panel& panel, std::string_view name, Ratio share, Colour colour) {
    Rect line = panel.rest.cut_top(fact_height);
    panel.text(line.cut_left(48), name, ui::small_muted);
    panel.text(line.cut_right(28, 4), fmt::format("{:.0f}", share.amount() * 100), ui::small.right_aligned());
    panel.progress_bar(line.grown(0, -5), to_float(share), colour);
}

std::vector<std::string> detail_lines(const battle::View& view, const RegimentVisual& visual) {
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
        lines.push_back(fmt::format("{} · {} of {} · {}", activity_text(visual.state), visual.state.models, type.models,
                                    in_words(ground_type)));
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
std::vector<RegimentLine> own_regiment_lines(const battle::View& view, battle::RegimentId id) {
    const battle::OwnRegiment* own = view.find_friend(id);
    if (own == nullptr) return {};
    std::vector<RegimentLine> lines = situation_lines(view, *own);
    if (const std::string_view reason = wavering_reason(view, *own); !reason.empty())
        lines.insert(lines.begin(), {fmt::format("Wavering: {}", reason), ui::danger});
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

}  // namespace

std::string activity_text(const battle::VisibleRegiment& regiment) {
    if (regiment.activity == battle::Activity::charging) return "Charging";
    if (regiment.activity == battle::Activity::holding && regiment.braced) return "Braced";
    return capitalised(name_of(regiment.activity));
}

void draw_regiment_panel(Rect column, const MatchController& controller) {
    const auto id = battle_input(controller).inspected();
    const RegimentVisual* visual = id ? battle_input(controller).scene().find(*id) : nullptr;
    if (visual == nullptr) return;
    const battle::UnitType& type = battle_input(controller).view().type_of(visual->state);
    const std::vector<std::string> lines = detail_lines(battle_input(controller).view(), *visual);
    const float width = column.size().x - 2 * ui::padding;
    float height = 2 * ui::padding + 28 + fact_height * static_cast<float>(lines.size() + (visual->seen_at ? 1 : 3));
    std::vector<RegimentLine> own_lines = own_regiment_lines(battle_input(controller).view(), visual->state.id);
    height += fit_regiment_lines(own_lines, {width, column.size().y - height});
    // The advice gives way to a long plan.
    const float advice_height = ui::text_height(type.advice, ui::small_muted, width);
    const bool shows_advice = height + advice_height <= column.size().y;
    if (shows_advice) height += advice_height;

    ui::Panel panel("regiment", column.cut_bottom(std::min(height, column.size().y)));
    Rect head = panel.rest.cut_top(20, 4);
    const Seat seat = visual->state.id.seat;
    ui::draw_unit_icon(panel, head.cut_left(18, 7), visual->shape, ui::seat_text_colour(seat));
    panel.text(head.cut_right(52), visual->state.id.text(),
               ui::label.coloured(ui::seat_text_colour(seat)).right_aligned());
    panel.text(head, visual->state.name.empty() ? type.name : visual->state.name, ui::strong);
    if (!visual->seen_at) {
        draw_gauge(panel, "Health", visual->state.health, ui::success);
        draw_gauge(panel, "Morale", visual->state.morale, ui::neutral);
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
}

}  // namespace sandtable::app
