#include "app/shell/dialogs/replay_browser.hpp"

#include <fmt/format.h>

#include "app/input/key_names.hpp"
#include "app/shell/dialogs/watch_replay.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/table.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t rows_shown = 14;
constexpr std::chrono::days old_replay_age{30};

/// For example, "12 replays, 3.4 MB".
std::string amount_text(const ReplayList& list, ReplayList::Rows rows) {
    const auto kilobytes = static_cast<double>(list.bytes_of(rows)) / 1000;
    const std::string size = kilobytes < 999.5    ? fmt::format("{:.0f} KB", kilobytes)
                             : kilobytes < 999950 ? fmt::format("{:.1f} MB", kilobytes / 1e3)
                                                  : fmt::format("{:.1f} GB", kilobytes / 1e6);
    return fmt::format("{}, {}", pluralize(rows.count(), "replay", "replays"), size);
}

std::pair<std::string, Colour> outcome_text_of(const replay::ReplaySummary& summary) {
    const match::RoomStatus& status = summary.status;
    if (status.result) return outcome_of(status);
    if (summary.is_running) return {"Running", ui::success};
    return summary.is_closed ? std::pair<std::string, Colour>("Left unfinished", ui::muted)
                             : std::pair<std::string, Colour>("Cut short", ui::accent);
}

/// Returns the row's text, for the test dump.
std::string draw_summary(const ui::Painter& painter, std::span<const Rect> cells, const replay::ReplaySummary& summary,
                         const std::string& map_note) {
    const auto [outcome, colour] = outcome_text_of(summary);
    const std::string length = length_text(summary.status);
    painter.text(cells[0], date_text(summary.header.started_at), ui::small_muted);
    Rect map = Rect(cells[1]).cut_left(140);
    if (!map_note.empty()) painter.text(map.cut_bottom(14), map_note, ui::footnote);
    painter.text(map, map_title(summary.header), ui::label);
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
    if (panel.button(head.cut_right(140, ui::padding), "browser.ratings", name_keys("Ratings (<Ctrl+T>)"),
                     {.hint = "The results of arenas, and their matches"}))
        choice = MenuChoice::ratings;
    ui::test_dump::record_number("replays", static_cast<double>(list_.size()));
    if (list_.size() == 0) {
        Rect middle = panel.rest.centred({640, 150});
        panel.paragraph(middle, "No replays yet", ui::heading.centred(), 12);
        panel.paragraph(middle,
                        session_->options().saves_replays ? "Every match is recorded as it is played, and kept in"
                                                          : "With --no-replay, no match is saved in",
                        ui::body.coloured(ui::muted).centred(), 6);
        panel.paragraph(middle, printable(list_.folder().string(), 300), ui::body.centred(), 12);
        panel.paragraph(middle, "A replay from elsewhere opens when you drop it on the window.",
                        ui::body.coloured(ui::muted).centred());
        return choice;
    }

    draw_folder_size(panel, head);
    const bool row_was_clicked = draw_rows(panel, panel.rest.cut_top(table_height(rows_shown), 12));

    Rect footer = panel.rest;
    if (to_delete_) {
        draw_delete_question(panel, footer, *to_delete_);
        return choice;
    }
    const bool watch_was_clicked = panel.button(footer.cut_right(150, ui::padding).centred({150, 38}), "browser.watch",
                                                "Watch (Enter)", {.primary = true});
    draw_footer(panel, footer, controller);
    return row_was_clicked || watch_was_clicked ? watch_chosen(controller) : choice;
}

void ReplayBrowser::draw_folder_size(const ui::Panel& panel, Rect row) {
    if (panel.button(row.cut_right(100, ui::gap), "browser.delete_all", "Delete all")) to_delete_ = list_.all();
    const ReplayList::Rows old = list_.older_than(old_replay_age);
    const std::string hint = fmt::format("Older than {} days: {}", old_replay_age.count(), amount_text(list_, old));
    if (panel.button(row.cut_right(100, ui::padding), "browser.delete_old", "Delete old",
                     {.enabled = old.count() > 0, .hint = hint}))
        to_delete_ = old;
    panel.text(row, amount_text(list_, list_.all()), ui::small_muted.right_aligned());
    ui::test_dump::record_fact("browser.size", amount_text(list_, list_.all()));
}

void ReplayBrowser::draw_delete_question(const ui::Panel& panel, Rect footer, ReplayList::Rows rows) {
    if (panel.button(footer.cut_right(150, ui::gap).centred({150, 38}), "browser.delete.yes", "Delete (Enter)",
                     {.primary = true}))
        return delete_rows(rows);
    if (panel.button(footer.cut_right(150, ui::padding).centred({150, 38}), "browser.delete.no", "Keep (Esc)"))
        to_delete_.reset();
    const std::string what =
        rows.count() == 1 ? printable(list_.file(rows.first).filename().string(), 100) : amount_text(list_, rows);
    const std::string question = fmt::format("Delete {}? This cannot be undone.", what);
    panel.text(footer, question, ui::body.coloured(ui::danger));
    ui::test_dump::record_fact("browser.question", question);
}

void ReplayBrowser::delete_rows(ReplayList::Rows rows) {
    const auto removed = list_.remove(rows);
    refusal_ = removed ? "" : removed.error().message;
    to_delete_.reset();
    scroll_to_chosen_ = true;
}

bool ReplayBrowser::draw_rows(const ui::Panel& panel, const Rect& box) {
    const std::array<std::string, 5> heading{"Date", "Map", "Players", "Result", "Length"};
    const TableLayout layout{.name = "replay",
                             .rows = list_.size(),
                             .widths = {148, 148, 0, 160, 70, 76},
                             .heading = heading,
                             .first_numeric_column = 4,
                             .chosen = list_.chosen(),
                             .scrolls_to_chosen = std::exchange(scroll_to_chosen_, false),
                             .has_clickable_rows = !to_delete_,
                             .ends_in_button = true};
    const auto clicked = draw_table(panel, box, layout, [&](std::size_t row, std::span<const Rect> cells) {
        const auto& summary = list_.summary(row);
        const Rect line{cells.front().low, cells[4].high};
        if (panel.button(Rect(cells.back()).cut_right(60).grown(0, -4), fmt::format("replay.{}.delete", row),
                         "Delete")) {
            list_.choose(row);
            to_delete_ = {row, row + 1};
        }
        const std::string& map_note = list_.map_note(row, session_->factories());
        ui::test_dump::record_fact(fmt::format("replay.{}.map_note", row), map_note);
        ui::test_dump::record_fact(fmt::format("replay.{}", row),
                                   summary ? draw_summary(panel, cells, *summary, map_note)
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
    if (to_delete_) {
        if (event.key == key::enter) delete_rows(*to_delete_);
        return MenuChoice::none;
    }
    if (event.key == key::erase && list_.size() > 0) to_delete_ = {list_.chosen(), list_.chosen() + 1};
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
