#include "app/shell/dialogs/ratings_dialog.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/arena/result_replay.hpp"
#include "app/input/list_navigation.hpp"
#include "app/shell/dialogs/watch_replay.hpp"
#include "app/ui/table.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/arena/comparisons_report.hpp"

namespace sandtable::app {
namespace {

constexpr std::array<std::string_view, 5> page_titles{"Ratings", "Pairs", "Head to head", "Agents", "Matches"};
constexpr std::array<std::string_view, 5> page_hints{
    "Bradley-Terry ratings on the Elo scale: 400 points are odds of ten to one. Click an entrant for its matches.",
    "Which entrants are truly apart, over seeds that they played with the seats rotated. Click a pair for its matches.",
    "Each row's score against each column, with a draw as half. Click a score for its matches.",
    "How each agent behaved, and what a model costs. Void matches count in no other column, and in no rating.",
    "Click a match to watch it. A match between bots is replayed from its seed."};

void draw_cells(const ui::Painter& painter, const std::string& name, std::span<const Rect> cells,
                std::span<const std::string> words) {
    for (std::size_t column = 0; column < words.size(); ++column)
        painter.text(cells[column], words[column], column == 0 ? ui::label : ui::small.right_aligned());
    ui::test_dump::record_fact(name, fmt::format("{}", fmt::join(words, " | ")));
}

/// Draws a rating's confidence interval, on a scale that fits every entrant's.
void draw_interval(const ui::Painter& painter, const Rect& cell, const arena::Standings& standings,
                   const arena::Rating& rating) {
    double low = rating.points - 1;
    double high = rating.points + 1;
    for (const arena::EntrantStanding& entrant : standings.entrants) {
        const arena::Rating other = entrant.rating.value_or(rating);
        low = std::min(low, other.points - other.margin);
        high = std::max(high, other.points + other.margin);
    }
    const auto at = [&](double points) {
        return glm::vec2(cell.low.x + 28 + (cell.size().x - 34) * static_cast<float>((points - low) / (high - low)),
                         cell.centre().y);
    };
    painter.polyline({at(low), at(high)}, ui::border, 1);
    painter.fill(Rect{at(rating.points - rating.margin), at(rating.points + rating.margin)}.grown(0, 3),
                 ui::accent.faded(0.45F), 3);
    painter.fill_circle(at(rating.points), 4.5F, ui::accent);
}

std::string outcome_text(const arena::GameResult& result) {
    for (const arena::AgentReport& report : result.agents) {
        if (!report.fault.empty()) return fmt::format("Void: {} {}", report.seat.colour(), report.fault);
    }
    if (result.winners.size() > 1 && result.sole_winner())
        return capitalised(result.conditions.teams.name_of(result.winners.front())) + " win";
    if (result.winners.size() != 1) return result.is_void ? "Void" : result.winners.empty() ? "A draw" : "A shared win";
    return fmt::format("{} wins{}", capitalised(result.winners.front().colour()),
                       result.reached_time_limit ? " on time" : "");
}

void draw_match(const ui::Painter& painter, const std::string& name, std::span<const Rect> cells,
                const arena::GameResult& result) {
    painter.text(cells[0], std::to_string(result.seed), ui::small_muted);
    Rect seats = cells[1];
    const float share = seats.size().x / static_cast<float>(result.seats.size());
    for (Seat seat; seat.index < result.seats.size(); ++seat.index) {
        const std::string& entrant = result.seats[seat.index];
        // With more than two names in a row, there is no space for the prefix before the colon.
        const std::string_view words =
            std::string_view(entrant).substr(result.seats.size() > 2 ? entrant.find(':') + 1 : 0);
        painter.text(seats.cut_left(share - ui::gap, ui::gap), words,
                     (result.is_won_by(seat) ? ui::label : ui::small).coloured(ui::seat_text_colour(seat)));
    }
    const std::string outcome = outcome_text(result);
    const Colour colour = result.is_void         ? ui::danger
                          : result.sole_winner() ? ui::seat_text_colour(result.winners.front())
                                                 : ui::muted;
    painter.text(cells[2], outcome, ui::label.coloured(colour));
    painter.text(cells[3], arena::match_length_text(result.conditions, result.length), ui::small.right_aligned());
    ui::test_dump::record_fact(name, fmt::format("{} | {} | {}", result.seed, fmt::join(result.seats, " | "), outcome));
}

/// Cuts its lines from the top of `box`.
void draw_pairs_summary(const ui::Panel& panel, Rect& box, const arena::Standings& standings) {
    const std::string summary = arena::comparisons_summary(standings);
    if (!summary.empty()) panel.paragraph(box, summary, ui::label, ui::padding);
    ui::test_dump::record_fact("pairs.summary", summary);
}

/// The first column takes what is left, and each other is as wide as its text.
std::vector<float> fitted_widths(const arena::TextTable& table) {
    std::vector<float> widths(table.front().size());
    for (const auto& row : table) {
        for (std::size_t column = 1; column < row.size(); ++column)
            widths[column] = std::max(widths[column], std::ceil(ui::text_width(row[column], ui::small)) + 16);
    }
    return widths;
}

void draw_no_results(const ui::Panel& panel, const std::filesystem::path& folder) {
    Rect middle = panel.rest.centred({700, 170});
    panel.paragraph(middle, "No results yet", ui::heading.centred(), 12);
    panel.paragraph(middle, "An arena plays many matches, between bots or your own agents:",
                    ui::body.coloured(ui::muted).centred(), 6);
    panel.paragraph(middle, "sandtable arena --entrants bot:rush,bot:tactician", ui::body.centred(), 12);
    panel.paragraph(
        middle,
        fmt::format("Its results are listed here from {}. Drop any other results file on the window to open it.",
                    printable(folder.string(), 300)),
        ui::body.coloured(ui::muted).centred());
}

}  // namespace

MenuChoice RatingsDialog::draw(MatchController& controller) {
    ui::Panel panel("ratings", ui::window_rect().centred({std::min(ui::window_rect().size().x - 16, 1200.0F), 622}),
                    ui::PanelKind::dialog);
    MenuChoice choice = panel.title_bar("Ratings") ? MenuChoice::close : MenuChoice::none;
    list_.update();
    if (list_.files().empty()) {
        draw_no_results(panel, list_.folder());
        return choice;
    }
    draw_files(panel, panel.rest.cut_left(std::clamp(panel.rest.size().x - 820, 170.0F, 250.0F), ui::padding));
    ui::test_dump::record_number("ratings.reading", list_.is_reading() ? 1 : 0);
    if (list_.is_reading()) {
        panel.text(panel.rest, "Reading the results…", ui::body.coloured(ui::muted).centred());
        return choice;
    }
    if (chosen_ >= list_.matches()) chosen_ = 0;
    ui::test_dump::record_fact("ratings.refusal", list_.refusal().empty() ? refusal_ : list_.refusal());
    if (!list_.refusal().empty()) {
        Rect middle = panel.rest.centred({700, 140});
        panel.paragraph(middle, list_.refusal(), ui::body.coloured(ui::danger));
        return choice;
    }
    for (const std::string& line : list_.summary()) panel.paragraph(panel.rest, line, ui::small, 5);
    ui::test_dump::record_fact("ratings.summary", list_.summary().front());
    ui::test_dump::record_fact("ratings.last_note", list_.summary().back());
    panel.rest.cut_top(ui::gap);
    Rect tabs = panel.rest.cut_top(30, ui::padding);
    const bool toggles_anchors =
        page_ != Page::matches &&
        panel.button(
            tabs.cut_right(150, ui::gap), "ratings.anchor", "Anchor to the ladder",
            {.selected = list_.is_anchored(),
             .hint = "Pins the ladder's bots to their fixed ratings, so that runs made apart can be compared"});
    draw_pages(panel, tabs);
    panel.text(panel.rest.cut_bottom(20, ui::gap), refusal_.empty() ? page_hints[std::to_underlying(page_)] : refusal_,
               refusal_.empty() ? ui::small_muted : ui::small.coloured(ui::danger));

    if (page_ == Page::matches) return draw_matches(panel, panel.rest) ? watch_chosen(controller) : choice;
    if (page_ == Page::ratings) {
        draw_pairs_summary(panel, panel.rest, list_.standings());
        draw_ratings(panel, panel.rest);
    } else if (page_ == Page::pairs) {
        draw_pairs_summary(panel, panel.rest, list_.standings());
        draw_pairs(panel, panel.rest);
    } else if (page_ == Page::head_to_head) {
        draw_head_to_head(panel, panel.rest);
    } else {
        draw_agents(panel, panel.rest);
    }
    // Last, since the standings are gone until the files have been read again.
    if (toggles_anchors) list_.set_anchored(!list_.is_anchored());
    return choice;
}

void RatingsDialog::draw_agents(const ui::Panel& panel, Rect box) const {
    const auto draw = [&](const std::string& name, const Rect& place, const arena::TextTable& table,
                          std::vector<float> widths) {
        draw_table(panel, place,
                   {.name = name,
                    .rows = table.size() - 1,
                    .widths = std::move(widths),
                    .heading = table.front(),
                    .has_clickable_rows = false},
                   [&](std::size_t row, std::span<const Rect> cells) {
                       draw_cells(panel, fmt::format("{}.{}", name, row), cells, table[row + 1]);
                   });
    };
    if (const arena::TextTable usage = arena::usage_table(list_.standings()); usage.size() > 1)
        draw("usage", box.cut_bottom(box.size().y / 2, ui::gap), usage, {0, 116, 64, 132, 92});
    draw("agents", box, arena::agent_stats_table(list_.standings()), {0, 72, 96, 84, 82, 110, 42});
}

void RatingsDialog::draw_files(const ui::Panel& panel, Rect column) {
    panel.text(column.cut_bottom(20, ui::gap), "Shift+click pools several.", ui::small_muted);
    const std::array<std::string, 1> heading{"Results"};
    const auto clicked =
        draw_table(panel, column, {"results", list_.files().size(), {0}, heading},
                   [&](std::size_t row, std::span<const Rect> cells) {
                       const ArenaResultsList::File& file = list_.files()[row];
                       if (file.is_pooled)
                           panel.fill(cells[0].grown(10, -1), ui::raised_surface.mixed(ui::accent, 0.2F), 3);
                       panel.text(cells[0], printable(file.path.stem().string(), 100),
                                  file.is_pooled ? ui::label : ui::small_muted);
                   });
    if (!clicked) return;
    list_.choose(*clicked, ui::is_shift_held());
    chosen_ = 0;
    refusal_.clear();
}

void RatingsDialog::draw_pages(const ui::Panel& panel, Rect row) {
    const bool has_agents = std::ranges::any_of(list_.standings().entrants,
                                                [](const auto& entrant) { return entrant.agent_stats.has_value(); });
    if (page_ == Page::agents && !has_agents) page_ = Page::ratings;
    for (const Page page : {Page::ratings, Page::pairs, Page::head_to_head, Page::agents, Page::matches}) {
        const std::string_view title = page_titles[std::to_underlying(page)];
        if (!panel.button(row.cut_left(104, ui::tight_gap), "page." + normalize_key(title), title,
                          {.selected = page == page_, .enabled = page != Page::agents || has_agents}))
            continue;
        show_matches_of({});
        page_ = page;
    }
    if (page_ == Page::matches && !list_.filter().empty())
        panel.text(row, fmt::format("{} with {}", list_.matches(), join_words(list_.filter(), "and")),
                   ui::small_muted.right_aligned());
}

void RatingsDialog::show_matches_of(std::vector<std::string> entrants) {
    list_.filter_by(std::move(entrants));
    page_ = Page::matches;
    chosen_ = 0;
    scroll_to_chosen_ = true;
    refusal_.clear();
}

void RatingsDialog::draw_ratings(const ui::Panel& panel, const Rect& box) {
    const arena::Standings& standings = list_.standings();
    const arena::TextTable table = arena::ratings_table(standings);
    const auto clicked =
        draw_table(panel, box, {"rating", standings.entrants.size(), {0, 60, 116, 70, 60, 60, 60, 210}, table.front()},
                   [&](std::size_t row, std::span<const Rect> cells) {
                       draw_cells(panel, fmt::format("rating.{}", row), cells, table[row + 1]);
                       if (const auto& rating = standings.entrants[row].rating)
                           draw_interval(panel, cells.back(), standings, *rating);
                   });
    if (clicked) show_matches_of({standings.entrants[*clicked].name});
}

void RatingsDialog::draw_pairs(const ui::Panel& panel, Rect box) {
    const arena::Standings& standings = list_.standings();
    const std::vector<std::string> notes = arena::comparisons_notes(standings);
    Rect foot = box.cut_bottom(20 * static_cast<float>(notes.size()), ui::gap);
    for (const std::string& note : notes) panel.text(foot.cut_top(20), note, ui::small_muted);
    ui::test_dump::record_fact("pairs.notes", fmt::format("{}", fmt::join(notes, " ")));
    const std::vector<arena::Comparison> pairs = arena::listed_comparisons(standings);
    const arena::TextTable table = arena::comparisons_table(standings);
    const auto clicked = draw_table(panel, box, {"pair", pairs.size(), fitted_widths(table), table.front()},
                                    [&](std::size_t row, std::span<const Rect> cells) {
                                        if (pairs[row].separation == arena::Separation::apart)
                                            panel.fill(Rect{cells.front().low, cells.back().high}.grown(10, -1),
                                                       ui::success.faded(0.14F), 3);
                                        draw_cells(panel, fmt::format("pair.{}", row), cells, table[row + 1]);
                                    });
    if (clicked)
        show_matches_of(
            {standings.entrants[pairs[*clicked].first].name, standings.entrants[pairs[*clicked].second].name});
}

void RatingsDialog::draw_head_to_head(const ui::Panel& panel, const Rect& box) {
    constexpr std::size_t most_columns = 15;
    const std::vector<arena::EntrantStanding>& entrants = list_.standings().entrants;
    const arena::TextTable table = arena::head_to_head_table(list_.standings());
    const std::size_t columns = std::min(entrants.size(), most_columns);
    std::vector<float> widths(columns + 1, std::min(640 / static_cast<float>(columns), 76.0F));
    widths.front() = 240;
    const TableLayout layout{.name = "score",
                             .rows = entrants.size(),
                             .widths = widths,
                             .heading = std::span(table.front()).first(columns + 1),
                             .has_clickable_rows = false};
    draw_table(panel, box, layout, [&](std::size_t row, std::span<const Rect> cells) {
        for (std::size_t other = 0; other < columns; ++other) {
            const arena::Score& score = entrants[row].against[other];
            if (score.games() == 0) continue;
            const Rect cell =
                Rect{cells[other + 1].low + glm::vec2(6, 0), cells[other + 1].high + glm::vec2(6, 0)}.grown(-1);
            const auto lead = static_cast<float>(score.share().value_or(0) - 0.5);
            panel.fill(cell, ui::surface.mixed(lead > 0 ? ui::success : ui::danger, std::abs(lead) * 0.8F), 3);
            const std::string hint = fmt::format("{} won, {} drawn and {} lost against {}", score.wins, score.draws,
                                                 score.losses, entrants[other].name);
            if (panel.hit_area(cell, fmt::format("score.{}.{}", row, other), hint).clicked)
                show_matches_of({entrants[row].name, entrants[other].name});
        }
        draw_cells(panel, fmt::format("score.{}", row), cells, std::span(table[row + 1]).first(columns + 1));
    });
}

bool RatingsDialog::draw_matches(const ui::Panel& panel, const Rect& box) {
    const std::array<std::string, 4> heading{"Seed", "Seats", "Result", "Length"};
    const TableLayout layout{
        "match", list_.matches(), {90, 0, 300, 60}, heading, 3, chosen_, std::exchange(scroll_to_chosen_, false)};
    const auto clicked = draw_table(panel, box, layout, [&](std::size_t row, std::span<const Rect> cells) {
        draw_match(panel, fmt::format("match.{}", row), cells, list_.match(row));
    });
    chosen_ = clicked.value_or(chosen_);
    return clicked.has_value();
}

MenuChoice RatingsDialog::handle_key(const InputEvent& event, MatchController& controller) {
    if (event.key == key::left || event.key == key::right) {
        const bool has_agents = arena::agent_stats_table(list_.standings()).size() > 1;
        auto page = static_cast<std::size_t>(page_);
        do {
            page = (page + (event.key == key::right ? 1 : page_titles.size() - 1)) % page_titles.size();
        } while (static_cast<Page>(page) == Page::agents && !has_agents);
        show_matches_of({});
        page_ = static_cast<Page>(page);
    }
    if (page_ != Page::matches) return MenuChoice::none;
    if (const auto row = row_after_key(event.key, chosen_, list_.matches())) {
        chosen_ = *row;
        scroll_to_chosen_ = true;
        refusal_.clear();
    }
    return event.key == key::enter && list_.matches() > 0 ? watch_chosen(controller) : MenuChoice::none;
}

MenuChoice RatingsDialog::watch_chosen(MatchController& controller) {
    return watch_or_explain(replay_of(list_.match(chosen_), *session_), controller, refusal_);
}

}  // namespace sandtable::app
