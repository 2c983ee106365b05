#include "app/shell/console/console_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "app/input/keyboard_layout.hpp"
#include "app/shell/match_keys.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float console_row_height = 16;
constexpr float console_gutter_width = 22;
constexpr float blocked_console_height = 82;

Colour console_colour_of(ConsoleLog::Kind kind) {
    switch (kind) {
        case ConsoleLog::Kind::code: return ui::accent;
        case ConsoleLog::Kind::result: return ui::success;
        case ConsoleLog::Kind::error: return ui::danger;
        case ConsoleLog::Kind::note: return ui::muted;
        case ConsoleLog::Kind::output: break;
    }
    return ui::foreground;
}

/// Whether the key types a character that Lua needs, and so must not close the console.
bool types_lua(const InputEvent& event) {
    // The German ^ is a dead key, whose text comes with the next key.
    const Key legend = keyboard_layout().legend_of(event.key);
    if (event.text.empty()) return !event.modifiers.control && !event.modifiers.alt && (legend == 0 || legend == '^');
    return event.text.size() == 1 && event.text != "`";
}

void draw_console_gutter(const ui::Panel& panel, Rect& row, int number) {
    const Rect gutter = row.cut_left(console_gutter_width - ui::narrow_gap, ui::narrow_gap);
    if (number > 0) panel.text(gutter, number == 1 ? ">" : std::to_string(number), ui::footnote.centred());
}

}  // namespace

ConsolePanel::ConsolePanel(std::unique_ptr<ConsoleRunner> runner) : runner_(std::move(runner)) {
    log_.add(ConsoleLog::Kind::note, "Try get_overview() or match.step{seconds = 5}. search_api() lists the methods.");
}

void ConsolePanel::toggle(const MatchController& controller) {
    if (is_open_ && (wants_keyboard_ || !why_blocked(controller).empty())) return close();
    is_open_ = wants_keyboard_ = scrolls_to_end_ = true;
}

void ConsolePanel::close() {
    runner_->stop();
    is_open_ = false;
    if (input_.field().is_focused()) input_.field().unfocus();
}

bool ConsolePanel::has_keyboard(const MatchController& controller) const {
    return is_open_ && wants_keyboard_ && why_blocked(controller).empty();
}

std::string ConsolePanel::why_blocked(const MatchController& controller) const {
    const MatchPresenter& presenter = controller.presenter();
    if (!runner_->why_disabled().empty()) return std::string(runner_->why_disabled());
    if (presenter.is_in_replay())
        return fmt::format("A replay cannot be changed. {} makes a match of this moment, in which scripts run.",
                           controller.keys().hint("Play from here", match_key::play_from_here));
    if (!presenter.is_live()) return "This is the match's past, and scripts run in its present. Press Esc to go there.";
    if (!presenter.may_see_all())
        return "A script sees through the fog, so it runs only once the match is marked as a playtest.";
    return {};
}

bool ConsolePanel::handle_key(const InputEvent& event, const MatchController& controller) {
    if (!has_keyboard(controller) || event.key == key::help || event.key >= key::function(2)) return false;
    if (controller.keys().matches(match_key::console, event) && !types_lua(event)) return false;
    if (event.key == key::page_up || event.key == key::page_down) {
        pages_to_scroll_ += event.key == key::page_up ? -1 : 1;
        return true;
    }
    scrolls_to_end_ = true;
    if (event.key != key::escape) {
        if (const auto code = input_.handle_key(event)) run(*code);
    } else if (runner_->is_running()) {
        runner_->stop();
    } else {
        input_.code().empty() ? close() : input_.clear();
    }
    return true;
}

void ConsolePanel::run(const std::string& code) {
    // A quick script may have ended since the last frame.
    update();
    if (const auto started = runner_->start(code); !started)
        return log_.add(ConsoleLog::Kind::note, started.error().message);
    log_.add(ConsoleLog::Kind::code, code);
    input_.accept();
}

bool ConsolePanel::update() {
    const ConsoleRunner::Update update = runner_->poll();
    if (update.output.empty() && !update.outcome) return false;
    log_.add_output(update.output);
    if (update.outcome) show_outcome(*update.outcome);
    scrolls_to_end_ = true;
    return true;
}

void ConsolePanel::show_outcome(const mcp::script::Outcome& outcome) {
    log_.end_output();
    if (!outcome.result) {
        log_.add(ConsoleLog::Kind::error, outcome.error_with_line() + outcome.callers_text());
    } else if (!outcome.result->empty()) {
        log_.add(ConsoleLog::Kind::result, *outcome.result);
    }
    if (outcome.lost_variables) log_.add(ConsoleLog::Kind::note, "The console's variables are cleared.");
}

float ConsolePanel::height(const MatchController& controller, float window_height) const {
    if (!is_open_) return 0;
    if (!why_blocked(controller).empty()) return blocked_console_height;
    constexpr float around_the_log = 76;
    return around_the_log + console_row_height * std::clamp(std::floor(window_height / 100), 5.0F, 14.0F);
}

void ConsolePanel::draw(const Rect& box, MatchController& controller, bool may_take_keyboard) {
    if (!is_open_) return;
    ui::Panel panel("console", box);
    panel.rest = box.grown(-ui::padding, -ui::gap);
    const std::string cause = why_blocked(controller);
    ui::test_dump::record_fact("console.state", !cause.empty()          ? "blocked"
                                                : runner_->is_running() ? "running"
                                                                        : "ready");
    draw_header(panel, !cause.empty());
    if (!cause.empty()) return draw_block(panel, controller, cause);
    draw_input(panel, panel.rest.cut_bottom(28, ui::narrow_gap), may_take_keyboard && is_open_);
    draw_log(panel, panel.rest);
}

void ConsolePanel::draw_header(ui::Panel& panel, bool is_blocked) {
    Rect row = panel.rest.cut_top(22, ui::narrow_gap);
    panel.text(row.cut_left(90), "LUA CONSOLE", ui::caption);
    if (panel.button(row.cut_right(54, ui::tight_gap), "console.close", "Close")) close();
    if (!is_blocked && panel.button(row.cut_right(54, ui::tight_gap), "console.clear", "Clear")) log_.clear();
    if (runner_->is_running()) {
        if (panel.button(row.cut_right(54, ui::gap), "console.stop", "Stop")) runner_->stop();
        panel.text(row, "Running. Esc stops it", ui::footnote.coloured(ui::accent));
    } else if (!is_blocked) {
        panel.text(row, "Enter runs  ·  Shift+Enter adds a line  ·  Up recalls", ui::footnote);
    }
}

void ConsolePanel::draw_block(ui::Panel& panel, MatchController& controller, const std::string& cause) const {
    ui::test_dump::record_fact("console.blocked", cause);
    const bool is_for_fog = runner_->why_disabled().empty() && controller.presenter().is_live();
    if (is_for_fog && panel.button(panel.rest.cut_right(130, ui::padding).centred({130, 28}), "console.playtest",
                                   "Make it a playtest",
                                   {.hint = "You then see every army, and the result does not count as a fair one"}))
        controller.begin_playtest();
    panel.paragraph(panel.rest, cause, ui::small);
}

void ConsolePanel::draw_log(const ui::Panel& panel, Rect box) {
    const auto& rows = log_.rows(box.size().x - console_gutter_width);
    const std::vector<std::string>& typed = input_.earlier_lines();
    const std::size_t count = rows.size() + typed.size();
    const auto shown = static_cast<std::size_t>(box.size().y / console_row_height);
    std::optional<std::size_t> scroll_to;
    if (const int pages = std::exchange(pages_to_scroll_, 0); pages != 0)
        scroll_to = pages < 0 ? first_row_ - std::min(first_row_, shown) : first_row_ + 2 * shown - 1;
    if (std::exchange(scrolls_to_end_, false)) scroll_to = count;
    first_row_ = panel.scroll_rows("console.log", box, console_row_height, count, scroll_to);

    for (std::size_t index = first_row_; index < std::min(count, first_row_ + shown); ++index) {
        Rect row = box.cut_top(console_row_height);
        if (index < rows.size()) {
            draw_console_gutter(panel, row, rows[index].number);
            panel.text(row, rows[index].text, ui::small.coloured(console_colour_of(rows[index].kind)));
        } else {
            panel.fill(row, ui::background);
            draw_console_gutter(panel, row, static_cast<int>(index - rows.size()) + 1);
            panel.exact_text(row, typed[index - rows.size()], ui::small);
        }
    }
    if (ui::test_dump::is_enabled()) ui::test_dump::record_fact("console.log", log_.tail(12));
}

void ConsolePanel::draw_input(const ui::Panel& panel, Rect row, bool may_take_keyboard) {
    ui::TextField& field = input_.field();
    if (wants_keyboard_ && may_take_keyboard) {
        field.focus();
    } else if (field.is_focused()) {
        field.unfocus();
    }
    draw_console_gutter(panel, row, static_cast<int>(input_.earlier_lines().size()) + 1);
    field.draw(panel, row, "console.input", wants_keyboard_ ? "" : "Click here to type");
    wants_keyboard_ = wants_keyboard_ || field.is_focused();
}

}  // namespace sandtable::app
