#include "app/games/battle/hud/regiment_history_rows.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "app/shell/panels/status_text.hpp"

namespace sandtable::app {
namespace {

constexpr float history_time_width = 35;
constexpr float history_figure_width = 40;
constexpr float history_row_gap = 3;

float text_width_in(const HistoryRow& row, float width) {
    return width - (row.time.empty() ? 0 : history_time_width) - (row.figure.empty() ? 0 : history_figure_width);
}

std::string damage_figure(double amount) {
    return fmt::format("{:.{}f}", amount, amount < 1000 ? 1 : 0);
}

double total_damage(const std::vector<DamageSource>& sources) {
    double total = 0;
    for (const DamageSource& source : sources) total += source.amount;
    return total;
}

std::string damage_source_text(const DamageSource& source) {
    return source.other ? fmt::format("{} · {}", source.other->text(), in_words(source.weapon)) : "Source unknown";
}

}  // namespace

float HistoryRow::height(float width) const {
    const float room = text_width_in(*this, width);
    return ui::text_height(text, style, room) + ui::text_height(quotation, ui::small, room) + history_row_gap;
}

void HistoryRow::draw(const ui::Painter& painter, Rect box) const {
    box.cut_bottom(history_row_gap - 1);
    if (Rect track = box.grown(ui::narrow_gap, 0); bar > 0)
        painter.fill(track.cut_left(std::max(track.size().x * bar, 2.0F)), colour.faded(0.2F), 2);
    const float line_height = ui::text_height("0", style, box.size().x);
    if (!time.empty()) painter.text(box.cut_left(history_time_width).cut_top(line_height), time, ui::footnote);
    if (!figure.empty())
        painter.text(box.cut_right(history_figure_width).cut_top(line_height), figure, style.right_aligned());
    painter.paragraph(box, text, style);
    painter.paragraph(box, quotation, ui::small.coloured(colour));
}

std::string HistoryRow::as_line() const {
    std::string line = time.empty() ? text : time + " " + text;
    if (!figure.empty()) line += ": " + figure;
    return quotation.empty() ? line : line + " " + quotation;
}

std::vector<HistoryRow> order_rows(const battle::View& view, battle::RegimentId id, const RegimentHistory* history) {
    const battle::OwnRegiment* own = view.find_friend(id);
    if (own == nullptr) return {{"An enemy's orders are hidden.", ui::small_muted}};
    const std::vector<battle::GivenOrder> orders =
        history != nullptr ? history->orders_of(*own, view.time) : *own->history;
    if (orders.empty()) return {{"It has had no orders yet.", ui::small_muted}};
    std::vector<HistoryRow> rows;
    for (const battle::GivenOrder& given : std::views::reverse(orders)) {
        rows.push_back({.text = capitalised(order_text(given.order, *view.rules)),
                        .time = clock_text(given.time.amount()),
                        .quotation = given.reason.empty() ? "" : fmt::format("“{}”", given.reason),
                        .colour = ui::seat_text_colour(id.seat).mixed(white, 0.3F)});
    }
    return rows;
}

std::vector<HistoryRow> damage_rows(const battle::View& view, battle::RegimentId id, const RegimentHistory* history) {
    if (history == nullptr) return {{"Reading the battle so far…", ui::small_muted}};
    const DamageSummary& damage = history->damage_of(id, view.time);
    double largest = 0;
    for (const auto* sources : {&damage.dealt, &damage.taken}) {
        if (!sources->empty()) largest = std::max(largest, sources->front().amount);
    }
    std::vector<HistoryRow> rows;
    const auto add = [&](std::string title, const std::vector<DamageSource>& sources, Colour colour) {
        rows.push_back({.text = std::move(title),
                        .style = ui::label.coloured(colour),
                        .figure = damage_figure(total_damage(sources))});
        for (const DamageSource& source : sources) {
            rows.push_back({.text = damage_source_text(source),
                            .figure = damage_figure(source.amount),
                            .bar = static_cast<float>(source.amount / largest),
                            .colour = colour});
        }
    };
    add("Dealt", damage.dealt, ui::success);
    add("Taken", damage.taken, ui::danger);
    if (view.find_friend(id) == nullptr)
        rows.push_back({"Only the blows between it and this side, in sight of each other.", ui::footnote});
    return rows;
}

}  // namespace sandtable::app
