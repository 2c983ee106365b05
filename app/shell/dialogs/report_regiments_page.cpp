#include "app/shell/dialogs/report_regiments_page.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float regiment_row_height = 20;
constexpr float army_totals_height = 26;
constexpr float widest_damage_column = 52;
constexpr float damage_group_gap = 14;

/// The columns of the table, which depend on the causes that did any damage.
struct RegimentColumns {
    std::vector<std::string> causes;
    float damage_width = 0;
    /// The most damage of any cell, whose shading is the strongest.
    float most = 1;
};

/// The boxes of one row.
struct RegimentCells {
    RegimentCells(Rect row, const RegimentColumns& columns) {
        const float group =
            columns.causes.empty() ? 0 : columns.damage_width * static_cast<float>(columns.causes.size() + 1);
        taken = row.cut_right(group, damage_group_gap);
        dealt = row.cut_right(group, damage_group_gap);
        routs = row.cut_right(44);
        fled = row.cut_right(36);
        killed = row.cut_right(60);
        fate = row.cut_right(84, ui::gap);
        name = row;
    }

    Rect name, fate, killed, fled, routs, dealt, taken;
};

float damage_from(std::span<const DamageByCause> damage, std::string_view cause) {
    const auto found = std::ranges::find(damage, cause, &DamageByCause::cause);
    return found == damage.end() ? 0 : found->amount;
}

RegimentColumns regiment_columns(const MatchReport& report, float width) {
    RegimentColumns columns;
    for (const std::string& cause : report.damage_causes) {
        float most = 0;
        for (const RegimentReport& regiment : report.regiments)
            most = std::max({most, damage_from(regiment.dealt, cause), damage_from(regiment.taken, cause)});
        if (most > 0) columns.causes.push_back(cause);
        columns.most = std::max(columns.most, most);
    }
    constexpr float other_columns = 400;
    columns.damage_width =
        std::min(std::floor((width - other_columns) / static_cast<float>(2 * (columns.causes.size() + 1))),
                 widest_damage_column);
    return columns;
}

void draw_regiment_headings(const ui::Painter& painter, Rect& page, const RegimentColumns& columns) {
    const RegimentCells groups(page.cut_top(16), columns);
    const RegimentCells cells(page.cut_top(16, 2), columns);
    painter.text(cells.name, "REGIMENT", ui::caption);
    painter.text(cells.fate, "FATE", ui::caption);
    painter.text(cells.killed, "KILLED", ui::caption.right_aligned());
    painter.text(cells.fled, "FLED", ui::caption.right_aligned());
    painter.text(cells.routs, "ROUTS", ui::caption.right_aligned());
    if (columns.causes.empty()) return;
    painter.text(groups.dealt, "DAMAGE DEALT", ui::caption.centred());
    painter.text(groups.taken, "DAMAGE TAKEN", ui::caption.centred());
    for (Rect group : {cells.dealt, cells.taken}) {
        painter.text(group.cut_left(columns.damage_width), "total", ui::tiny.centred());
        for (const std::string& cause : columns.causes)
            painter.text(group.cut_left(columns.damage_width), in_words(cause), ui::footnote.centred());
    }
}

/// With a `shade`, each cell is shaded by its amount.
void draw_damage_cells(const ui::Painter& painter, Rect group, std::span<const DamageByCause> damage,
                       const RegimentColumns& columns, std::optional<Colour> shade) {
    if (columns.causes.empty()) return;
    painter.text(group.cut_left(columns.damage_width), fmt::format("{:.0f}", total_damage(damage)),
                 ui::label.centred());
    for (const std::string& cause : columns.causes) {
        const Rect cell = group.cut_left(columns.damage_width);
        const float amount = damage_from(damage, cause);
        if (amount < 0.5F) {
            painter.text(cell, "·", ui::small.coloured(ui::border).centred());
            continue;
        }
        if (shade) painter.fill(cell.grown(-1), shade->faded(0.06F + 0.42F * amount / columns.most), 2);
        painter.text(cell, fmt::format("{:.0f}", amount), (shade ? ui::small : ui::label).centred());
    }
}

void draw_regiment_figures(const ui::Painter& painter, const RegimentCells& cells, const RegimentReport& regiment,
                           const RegimentColumns& columns, bool is_total) {
    const ui::TextStyle style = (is_total ? ui::label : ui::small).right_aligned();
    painter.text(cells.killed, fmt::format("{}/{}", regiment.killed, regiment.soldiers), style);
    painter.text(cells.fled, std::to_string(regiment.fled), regiment.fled > 0 ? style : style.coloured(ui::muted));
    painter.text(cells.routs, std::to_string(regiment.routs), regiment.routs > 0 ? style : style.coloured(ui::muted));
    draw_damage_cells(painter, cells.dealt, regiment.dealt, columns,
                      is_total ? std::nullopt : std::optional(ui::success));
    draw_damage_cells(painter, cells.taken, regiment.taken, columns,
                      is_total ? std::nullopt : std::optional(ui::danger));
}

void draw_army_rows(const ui::Painter& painter, Rect& rest, const MatchReport& report, const match::RoomStatus& status,
                    Seat seat, const RegimentColumns& columns) {
    const Rect head = rest.cut_top(army_totals_height - 2, 2);
    painter.fill(head, ui::raised_surface.faded(0.7F), 3);
    RegimentCells totals(head, columns);
    ui::draw_emblem(painter, totals.name.cut_left(24).grown(-6, 0), seat, colour_of(seat));
    painter.text({totals.name.low, totals.fate.high}, army_title(status, seat), ui::label);
    draw_regiment_figures(painter, totals, army_totals(report, seat), columns, true);
    for (std::size_t index = 0; index < report.regiments.size(); ++index) {
        const RegimentReport& regiment = report.regiments[index];
        if (regiment.seat != seat) continue;
        const Rect row = rest.cut_top(regiment_row_height);
        RegimentCells cells(row, columns);
        if (report.best_regiment == index) {
            painter.fill(row, ui::accent.faded(0.14F), 3);
            painter.text(cells.name.cut_right(32), "BEST", ui::caption.right_aligned());
        }
        painter.text(cells.name.cut_left(24).grown(-2, 0), regiment.id.substr(regiment.id.rfind('-') + 1),
                     ui::small_muted.centred());
        painter.text(cells.name, regiment.name, ui::small);
        painter.text(cells.fate, regiment.fate, regiment.fate == "standing" ? ui::small : ui::small_muted);
        draw_regiment_figures(painter, cells, regiment, columns, false);
    }
}

}  // namespace

void draw_regiments_page(const ui::Panel& panel, const MatchReport& report, const match::RoomStatus& status) {
    Rect page = panel.rest;
    for (const std::string& note : report.notes) panel.text(page.cut_bottom(18), note, ui::small.coloured(ui::accent));
    const RegimentColumns columns = regiment_columns(report, page.size().x);
    draw_regiment_headings(panel, page, columns);
    const float height = army_totals_height * static_cast<float>(status.participants.size()) +
                         regiment_row_height * static_cast<float>(report.regiments.size());
    Rect rest = page;
    rest.low.y -= panel.scroll("result.regiment_rows", page, height);
    panel.clip(page);
    for (const Seat first : status.teams.first_seats(status.participants.size())) {
        for (const Seat seat : status.teams.members_of(first))
            draw_army_rows(panel, rest, report, status, seat, columns);
    }
    panel.unclip();
    ui::test_dump::record_number("result.regiments", static_cast<double>(report.regiments.size()));
}

}  // namespace sandtable::app
