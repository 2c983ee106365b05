#include "app/shell/dialogs/match_result_dialog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <glm/common.hpp>

#include "app/input/key_names.hpp"
#include "app/shell/dialogs/report_points_page.hpp"
#include "app/shell/dialogs/report_regiments_page.hpp"
#include "app/shell/game_hud.hpp"
#include "app/shell/game_module.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/shell/time_controls.hpp"
#include "app/shell/video/export_request.hpp"
#include "app/story/player_names.hpp"
#include "app/story/report_outline.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/core/end_match_command.hpp"

namespace sandtable::app {
namespace {

constexpr float result_row_height = 28;
constexpr float column_width = 116;
constexpr glm::vec2 largest_result_size{1160, 696};

std::string result_reason_line(const GameHud& hud, const match::RoomStatus& status) {
    if (!status.result) return "The replay ends after " + length_text(status);
    const std::string_view why =
        status.result->reason == EndMatch::reason
            ? "the host ended the match"
            : hud.result_reason_text(*status.result, status.teams).value_or(status.result->reason);
    return fmt::format("{}, after {}{}", capitalised(in_words(why)), length_text(status),
                       status.playtest ? ", in a playtest" : "");
}

/// The goals that decided the match, and the winners whose own armies were lost.
std::string result_remarks(const MatchController& controller, const match::RoomStatus& status) {
    std::vector<std::string> remarks = controller.hud().deciding_goals(controller);
    remarks.resize(std::min(remarks.size(), max_seats));
    for (const Seat winner : status.result.value_or(match::MatchResult{}).winners) {
        if (status.eliminated.has(winner) && status.teams.team_of(winner) != SeatSet(winner))
            remarks.push_back(player_name(status, winner) + " was eliminated, and wins with its team.");
    }
    return fmt::format("{}", fmt::join(remarks, " "));
}

void draw_verdict(ui::Panel& panel, const MatchController& controller, const match::RoomStatus& status) {
    const std::string words = result_title(status);
    const std::vector<Seat> winners = status.result.value_or(match::MatchResult{}).winners;
    Rect line = panel.rest.cut_top(40);
    const float width = ui::text_width(words, ui::title) + 2 + 40 * static_cast<float>(winners.size());
    line = line.centred({std::min(width, line.size().x), line.size().y});
    for (const Seat winner : winners) ui::draw_emblem(panel, line.cut_left(28, 12), winner, colour_of(winner));
    panel.text(line, words, ui::title.centred());
    ui::test_dump::record_fact("result.verdict", words);

    const std::string remarks = result_remarks(controller, status);
    panel.paragraph(panel.rest, result_reason_line(controller.hud(), status) + (remarks.empty() ? "" : ". " + remarks),
                    ui::body.coloured(ui::muted).centred(), ui::gap);
    ui::test_dump::record_fact("result.remarks", remarks);
}

MenuChoice play_turning_point(MatchController& controller, const TurningPoint& point) {
    scrub_to(controller, point.play_from);
    // The room's own clock must not be set, if its past could not be opened.
    if (controller.presenter().is_live()) return MenuChoice::none;
    set_speed(controller, 1);
    if (!point.place) return MenuChoice::close;
    const glm::vec2 place = to_metres(*point.place);
    // A board's pieces are large, and are best seen all together.
    controller.status().turn_based ? controller.viewports().keep_in_view({&place, 1})
                                   : controller.viewports().look_at(place);
    return MenuChoice::close;
}

}  // namespace

void draw_result_table(ui::Panel& panel, const MatchController& controller, std::span<const std::string_view> titles,
                       const std::function<std::vector<std::string>(Seat)>& figures_of) {
    const match::RoomStatus& status = controller.status();
    Rect head = panel.rest.cut_top(18);
    for (const std::string_view title : titles)
        panel.text(head.cut_right(column_width), title, ui::caption.right_aligned());
    for (const Seat first : status.teams.first_seats(status.participants.size())) {
        // No line parts the rows of allies.
        panel.fill(Rect(panel.rest).cut_top(1), ui::border);
        for (const Seat seat : status.teams.members_of(first)) {
            Rect row = panel.rest.cut_top(result_row_height);
            for (const std::string& figure : figures_of(seat))
                panel.text(row.cut_right(column_width), figure, ui::body.right_aligned());
            ui::draw_emblem(panel, row.cut_left(13, 8), seat, colour_of(seat));
            const std::string title = army_title(status, seat);
            panel.text(row.cut_left(std::min(ui::text_width(title, ui::strong), row.size().x), ui::gap), title,
                       ui::strong);
            if (row.size().x > 30)
                panel.text(row, controller.hud().army_name(controller, seat),
                           ui::small.coloured(ui::seat_text_colour(seat)));
        }
    }
    panel.rest.cut_top(10);
}

MenuChoice MatchResultDialog::draw(MatchController& controller) {
    const MatchPresenter& presenter = controller.presenter();
    const bool has_an_end = presenter.is_in_replay() || (presenter.is_live() && controller.status().result);
    if (!has_an_end || presenter.viewer()) return MenuChoice::close;
    reports_->update(controller);

    const Rect window = ui::window_rect();
    ui::Panel panel("result", window.centred(glm::min(window.size() - 2 * ui::padding, largest_result_size)),
                    ui::PanelKind::dialog);
    panel.rest = panel.rest.grown(0, ui::gap);
    draw_verdict(panel, controller, presenter.last_snapshot().status);
    const std::string comparison = challenge_ ? challenge_->text : "";
    if (!comparison.empty())
        panel.paragraph(panel.rest, comparison,
                        ui::label.coloured(challenge_ && challenge_->is_error ? ui::danger : ui::accent).centred(),
                        ui::gap);
    ui::test_dump::record_fact("result.challenge", comparison);

    const MenuChoice choice = draw_buttons(panel, panel.rest.cut_bottom(36, ui::padding), controller);
    draw_tabs(panel, panel.rest.cut_top(26, 10), controller);
    const TurningPoint* clicked = draw_page(panel, controller);
    return clicked != nullptr ? play_turning_point(controller, *clicked) : choice;
}

std::vector<MatchResultDialog::Page> MatchResultDialog::pages(const MatchController& controller) {
    if (!controller.game().info.has_map) return {Page::turning_points, Page::players};
    return {Page::turning_points, Page::regiments, Page::players};
}

void MatchResultDialog::draw_tabs(const ui::Panel& panel, Rect row, const MatchController& controller) {
    constexpr std::array<std::string_view, 3> names{"turning_points", "regiments", "players"};
    constexpr float tab_width = 124;
    const std::vector<Page> tabs = pages(controller);
    row = row.centred({(tab_width + ui::narrow_gap) * static_cast<float>(tabs.size()) - ui::narrow_gap, row.size().y});
    for (const Page page : tabs) {
        const std::string_view name = names[std::to_underlying(page)];
        if (panel.button(row.cut_left(tab_width, ui::narrow_gap), fmt::format("result.tab.{}", name),
                         capitalised(in_words(name)), {.selected = page == page_}))
            page_ = page;
    }
}

const TurningPoint* MatchResultDialog::draw_page(ui::Panel& panel, const MatchController& controller) const {
    const MatchReport* report = reports_->report();
    const match::RoomStatus& status = controller.presenter().last_snapshot().status;
    if (report != nullptr)
        ui::test_dump::record_number("result.turning_points", static_cast<double>(report->turning_points.size()));
    if (page_ == Page::players) {
        controller.hud().draw_result(panel, controller, report);
    } else if (report == nullptr) {
        const std::string problem = reports_->problem();
        Rect box = panel.rest.centred({600, 60});
        panel.paragraph(box, problem.empty() ? "Writing the report…" : "There is no report. " + printable(problem, 300),
                        ui::body.coloured(problem.empty() ? ui::muted : ui::danger).centred());
        ui::test_dump::record_fact("result.problem", problem);
    } else if (page_ == Page::regiments) {
        draw_regiments_page(panel, *report, status);
    } else {
        return draw_turning_points_page(panel, *report, status);
    }
    return nullptr;
}

MenuChoice MatchResultDialog::step_after_challenge() const {
    if (!challenge_) return MenuChoice::none;
    if (!challenge_->is_won) return MenuChoice::rematch;
    return challenge_->has_next ? MenuChoice::next_challenge : MenuChoice::challenges;
}

std::optional<NextLevel> MatchResultDialog::next_level(const MatchController& controller) const {
    if (challenge_ || controller.presenter().is_in_replay()) return std::nullopt;
    return next_level_after(controller.status(), controller.game().info.ladder);
}

MenuChoice MatchResultDialog::draw_buttons(const ui::Panel& panel, Rect row, const MatchController& controller) const {
    const MatchPresenter& presenter = controller.presenter();
    const auto next = next_level(controller);
    const bool is_in_replay = presenter.is_in_replay();
    MenuChoice choice = MenuChoice::none;
    const MenuChoice primary = challenge_ ? step_after_challenge()
                               : next     ? MenuChoice::next_level
                                          : MenuChoice::rematch;
    const auto offer = [&](MenuChoice entry, float width, const char* name, std::string_view words,
                           std::string_view hint) {
        if (panel.button(row.cut_right(width, ui::gap), name, words, {.primary = entry == primary, .hint = hint}))
            choice = entry;
    };
    if (challenge_) {
        if (challenge_->has_next) offer(MenuChoice::next_challenge, 136, "next_challenge", "Next challenge", {});
        offer(MenuChoice::rematch, 96, "rematch", "Try again", name_keys("With new luck (<Ctrl+R>)"));
        offer(MenuChoice::challenges, 104, "result.challenges", "Challenges", {});
    } else if (!is_in_replay) {
        if (next) {
            const std::string words = "Next level: " + next->level->word();
            offer(MenuChoice::next_level, 176, "next_level", words,
                  fmt::format("A rematch against the {} bot. {}.", next->level->bot, next->level->style));
            ui::test_dump::record_fact("result.next_level", words);
        }
        offer(MenuChoice::rematch, next ? 96 : 140, "rematch", "Rematch",
              name_keys("The same set-up. Agents keep their tokens. (<Ctrl+R>)"));
        offer(MenuChoice::new_match, 120, "result.new_match", "New match", {});
    }
    if (!is_in_replay)
        offer(MenuChoice::watch_replay, 120, "watch_replay", "Watch replay",
              name_keys("From the start, in any army's view (<Ctrl+W>)"));
    const auto source = export_source_of(presenter);
    const std::string hint = source ? "Save a video or a web page of this match" : source.error().message;
    if (panel.button(row.cut_right(96), "result.export", "Export", {.enabled = source.has_value(), .hint = hint}))
        choice = MenuChoice::export_match;
    if (panel.button(row.cut_left(136), "result.close", "Look at the table")) choice = MenuChoice::close;
    return choice;
}

MenuChoice MatchResultDialog::handle_key(const InputEvent& event, MatchController& controller) {
    if (event.key == key::tab) {
        const std::vector<Page> tabs = pages(controller);
        const auto shown = static_cast<std::size_t>(std::ranges::find(tabs, page_) - tabs.begin());
        page_ = tabs[(shown + (event.modifiers.shift ? tabs.size() - 1 : 1)) % tabs.size()];
    }
    if (const MatchReport* report = reports_->report();
        report != nullptr && !event.modifiers.control && event.key >= '1') {
        const auto index = static_cast<std::size_t>(event.key - '1');
        if (index < report->turning_points.size()) return play_turning_point(controller, report->turning_points[index]);
    }
    if (controller.presenter().is_in_replay()) return MenuChoice::none;
    if (!event.modifiers.control) return event.key == key::enter ? step_after_challenge() : MenuChoice::none;
    if (event.key == 'w') return MenuChoice::watch_replay;
    return event.key == 'r' ? MenuChoice::rematch : MenuChoice::none;
}

}  // namespace sandtable::app
