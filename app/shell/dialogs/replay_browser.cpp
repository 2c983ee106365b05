#include "app/shell/dialogs/replay_browser.hpp"

#include <fmt/format.h>

#include "app/shell/dialogs/watch_replay.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/table.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t rows_shown = 14;

std::pair<std::string, Colour> outcome_text_of(const replay::ReplaySummary& summary) {
    const match::RoomStatus& status = summary.status;
    if (status.result) return outcome_of(status);
    if (summary.is_running) return {"Running", ui::success};
    return summary.is_closed ? std::pair<std::string, Colour>("Left unfinished", ui::muted)
                             : std::pair<std::string, Colour>("Cut short", ui::accent);
}

/// Returns the row's text, for the test dump.
std::string draw_summary(const ui::Painter& painter, std::span<const Rect> cells,
                         const replay::ReplaySummary& summary) {
    const auto [outcome, colour] = outcome_text_of(summary);
    const std::string length = length_text(summary.status);
    painter.text(cells[0], date_text(summary.header.started_at), ui::small_muted);
    painter.text(Rect(cells[1]).cut_left(140), map_title(summary.header), ui::label);
    painter.text(cells[3], outcome, ui::label.coloured(colour));
    if (summary.header.origin) painter.text(cells[3], "played on", ui::tiny.coloured(ui::muted).right_aligned());
    painter.text(cells[4], length, ui::small.right_aligned());
    return fmt::format("{}{}, {}, {}", map_title(summary.header), draw_players(painter, cells[2], summary.status),
                       length, outcome);
}

std::string draw_load_error(const ui::Painter& painter, Rect row, const std::filesystem::path& file,
                            std::string cause) {
    // The row has no room for the whole path.
    if (const auto found = cause.find(file.string()); found != std::string::npos)
        cause.replace(found, file.string().size(), file.filename().string());
    painter.text(row, printable(cause, 300), ui::small.coloured(ui::danger.mixed(ui::muted, 0.3F)));
    return cause;
}

}  // namespace

MenuChoice ReplayBrowser::draw(MatchController& controller) {
    ui::Panel panel("browser", ui::window_rect().centred({1060, table_height(rows_shown) + 150}),
                    ui::PanelKind::dialog);
    Rect head = Rect(panel.rest).cut_top(28);
    head.cut_right(96, ui::gap);
    MenuChoice choice = panel.title_bar("Replays") ? MenuChoice::close : MenuChoice::none;
    if (panel.button(head.cut_right(140), "browser.ratings", "Ratings (Ctrl+T)",
                     {.hint = "The results of arenas, and their matches"}))
        choice = MenuChoice::ratings;
    ui::test_dump::record_number("replays", static_cast<double>(list_.size()));
    if (list_.size() == 0) {
        Rect middle = panel.rest.centred({640, 150});
        panel.paragraph(middle, "No replays yet", ui::heading.centred(), 12);
        panel.paragraph(middle, "Every match is recorded as it is played, and kept in",
                        ui::body.coloured(ui::muted).centred(), 6);
        panel.paragraph(middle, printable(list_.folder().string(), 300), ui::body.centred(), 12);
        panel.paragraph(middle, "A replay from elsewhere opens when you drop it on the window.",
                        ui::body.coloured(ui::muted).centred());
        return choice;
    }

    const bool row_was_clicked = draw_rows(panel, panel.rest.cut_top(table_height(rows_shown), 12));

    Rect footer = panel.rest;
    const bool watch_was_clicked = panel.button(footer.cut_right(150, ui::padding).centred({150, 38}), "browser.watch",
                                                "Watch (Enter)", {.primary = true});
    draw_footer(panel, footer, controller);
    return row_was_clicked || watch_was_clicked ? watch_chosen(controller) : choice;
}

bool ReplayBrowser::draw_rows(const ui::Panel& panel, const Rect& box) {
    const std::array<std::string, 5> heading{"Date", "Map", "Players", "Result", "Length"};
    const TableLayout layout{.name = "replay",
                             .rows = list_.size(),
                             .widths = {148, 148, 0, 160, 70},
                             .heading = heading,
                             .first_numeric_column = 4,
                             .chosen = list_.chosen(),
                             .scrolls_to_chosen = std::exchange(scroll_to_chosen_, false)};
    const auto clicked = draw_table(panel, box, layout, [&](std::size_t row, std::span<const Rect> cells) {
        const auto& summary = list_.summary(row);
        const Rect line{cells.front().low, cells.back().high};
        ui::test_dump::record_fact(fmt::format("replay.{}", row),
                                   summary ? draw_summary(panel, cells, *summary)
                                           : draw_load_error(panel, line, list_.file(row), summary.error().message));
    });
    if (clicked) list_.choose(*clicked);
    return clicked.has_value();
}

void ReplayBrowser::draw_footer(const ui::Panel& panel, Rect footer, MatchController& controller) {
    ui::test_dump::record_fact("browser.refusal", refusal_);
    ui::test_dump::record_number("browser.chosen", static_cast<double>(list_.chosen()));
    if (!refusal_.empty()) {
        panel.clip(footer.grown(6));
        panel.paragraph(footer, refusal_, ui::small.coloured(ui::danger));
        panel.unclip();
        return;
    }
    panel.text(footer.cut_top(20), printable(chosen_file().string(), 300), ui::small_muted);
    if (draw_running_match_warning(panel, Rect(footer).cut_top(24), controller)) return;
    panel.text(footer.cut_top(20),
               fmt::format("{} of {}. You can also drop a file on the window.", list_.chosen() + 1, list_.size()),
               ui::small_muted);
}

MenuChoice ReplayBrowser::handle_key(const InputEvent& event, MatchController& controller) {
    if (list_.handle_key(event.key)) {
        scroll_to_chosen_ = true;
        refusal_.clear();
    }
    return event.key == key::enter && list_.size() > 0 ? watch_chosen(controller) : MenuChoice::none;
}

MenuChoice ReplayBrowser::watch_chosen(MatchController& controller) {
    return watch_or_explain(session_->rooms().open_replay(chosen_file()), controller, refusal_);
}

}  // namespace sandtable::app
