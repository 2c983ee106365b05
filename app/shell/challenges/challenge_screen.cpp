#include "app/shell/challenges/challenge_screen.hpp"

#include <fmt/format.h>

#include "app/input/list_navigation.hpp"
#include "app/ui/test_dump.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::app {
namespace {

constexpr float challenge_row_height = 45;

std::pair<std::string, Colour> standing_text(const BestResults& results, const ChallengeEntry& entry) {
    if (!entry.problem.empty()) return {"Cannot be read", ui::danger};
    const auto found = results.find(entry.id);
    if (found == results.end()) return {"", ui::muted};
    const std::optional<BestWin>& win = found->second;
    if (!win) return {"Not won yet", ui::muted};
    return {"Won in " + best_win_text(*win), ui::success};
}

bool has_won(const BestResults& results, const ChallengeEntry& entry) {
    const auto found = results.find(entry.id);
    return found != results.end() && found->second;
}

}  // namespace

bool ChallengeScreen::open(MatchController& controller) {
    progress_.refresh();
    const std::vector<ChallengeEntry>& entries = progress_.entries();
    const auto not_won = std::ranges::find_if(entries, [&](const ChallengeEntry& entry) {
        return entry.problem.empty() && !has_won(progress_.results(), entry);
    });
    const auto first = not_won == entries.end() ? 0 : static_cast<std::size_t>(not_won - entries.begin());
    if (entries.empty()) controller.show_notice("No challenges are installed.");
    return !entries.empty() &&
           choose(controller, progress_.played_in(controller.presenter().room_id()).value_or(first));
}

bool ChallengeScreen::choose(MatchController& controller, std::size_t index) {
    const ChallengeEntry& entry = progress_.entries()[index];
    MatchConfig config = entry.config;
    if (!has_human_allies_) config.seats = entry.seats_with_bot_allies;
    config.clock = session_->options().match.clock;
    config.seed = session_->options().match.seed;
    config.clock.kind = clock_.value_or(config.clock.kind);
    const auto done = !entry.problem.empty()
                          ? refuse(error::bad_file, entry.problem)
                          : session_->rooms().set_up(controller.presenter().room_id(), config, os::random_seed());
    // At once, since the next key may come in this same frame.
    controller.advance(0);
    if (!done) {
        controller.show_notice(done.error().message);
        return false;
    }
    chosen_ = index;
    scrolls_to_chosen_ = true;
    return true;
}

void ChallengeScreen::play(MatchController& controller, std::size_t index) {
    if (choose(controller, index)) session_->rooms().start(controller.presenter().room_id());
}

void ChallengeScreen::play_next(MatchController& controller) {
    const auto played = progress_.played_in(controller.presenter().room_id());
    if (played && *played + 1 < progress_.entries().size()) play(controller, *played + 1);
}

bool ChallengeScreen::handle_key(Key pressed, MatchController& controller) {
    const auto row = row_after_key(pressed, chosen_, progress_.entries().size());
    if (row && *row != chosen_) choose(controller, *row);
    if (pressed == key::enter) play(controller, chosen_);
    return row || pressed == key::enter;
}

MenuChoice ChallengeScreen::draw(Rect area, MatchController& controller) {
    const Rect list_box = area.cut_left(list_width, ui::gap);
    draw_card(area.cut_bottom(card_height), controller);

    ui::Panel panel("challenge_list", list_box);
    panel.rest = panel.rest.grown(-6, -2);
    Rect head = panel.rest.cut_top(28, 10);
    const bool leaves = panel.button(head.cut_right(150, ui::padding), "challenges.close", "To the lobby (Esc)");
    const auto won = std::ranges::count_if(
        progress_.entries(), [&](const ChallengeEntry& entry) { return has_won(progress_.results(), entry); });
    panel.text(head, "Challenges", ui::heading);
    panel.text(head, fmt::format("{} of {} won", won, progress_.entries().size()), ui::small_muted.right_aligned());

    const std::string warning = printable(progress_.warning(), 300);
    Rect foot = panel.rest.cut_bottom(ui::text_height(warning, ui::small, panel.rest.size().x), ui::narrow_gap);
    panel.paragraph(foot, warning, ui::small.coloured(ui::danger));
    ui::test_dump::record_fact("challenges.warning", warning);
    draw_list(panel, controller);
    return leaves ? MenuChoice::new_match : MenuChoice::none;
}

void ChallengeScreen::draw_list(ui::Panel& panel, MatchController& controller) {
    const std::size_t rows = progress_.entries().size();
    const auto scroll_to = std::exchange(scrolls_to_chosen_, false) ? std::optional(chosen_) : std::nullopt;
    ui::test_dump::record_number("challenges", static_cast<double>(rows));
    for (std::size_t index = panel.scroll_rows("challenge_rows", panel.rest, challenge_row_height, rows, scroll_to);
         index < rows && panel.rest.size().y >= challenge_row_height; ++index)
        draw_row(panel, panel.rest.cut_top(challenge_row_height - ui::tight_gap, ui::tight_gap), controller, index);
}

void ChallengeScreen::draw_row(const ui::Panel& panel, Rect row, MatchController& controller, std::size_t index) {
    const ChallengeEntry& entry = progress_.entries()[index];
    const std::string name = "challenge." + entry.id;
    const Rect box = row;
    const Rect play_box = row.cut_right(68).grown(-ui::gap, -7);
    const ui::WidgetState widget = panel.hit_area(row, name);
    panel.fill(box,
               widget.hovered || index == chosen_ ? ui::raised_surface.mixed(ui::background, 0.4F) : ui::background,
               ui::rounding);
    if (index == chosen_) panel.stroke_rect(box, ui::accent, ui::rounding);

    const bool is_won = has_won(progress_.results(), entry);
    const Rect badge = row.cut_left(42);
    panel.fill_circle(badge.centre(), 12, is_won ? ui::success : ui::raised_surface);
    panel.text(badge, std::to_string(index + 1), ui::label.coloured(is_won ? ui::background : ui::muted).centred());

    row = row.grown(0, -4);
    Rect title = row.cut_top(18);
    const auto [standing, colour] = standing_text(progress_.results(), entry);
    panel.text(title.cut_right(ui::text_width(standing, ui::small), ui::gap), standing, ui::small.coloured(colour));
    panel.text(title, entry.name, ui::strong);
    panel.text(row, entry.goal, ui::small_muted);
    ui::test_dump::record_fact(name, standing);

    if (panel.button(play_box, name + ".play", "Play")) {
        play(controller, index);
    } else if (widget.clicked && index != chosen_) {
        choose(controller, index);
    }
}

void ChallengeScreen::draw_card(const Rect& box, MatchController& controller) {
    const ChallengeEntry& entry = progress_.entries()[chosen_];
    ui::Panel panel("challenge", box);
    panel.rest = panel.rest.grown(-6, 0);
    draw_choices(panel, panel.rest.cut_bottom(34, ui::narrow_gap), controller);
    panel.text(panel.rest.cut_top(22, 4), entry.name, ui::heading);
    panel.text(panel.rest.cut_bottom(18, 2), "Goal: " + entry.goal, ui::label.coloured(ui::accent));
    panel.clip(panel.rest.grown(ui::gap, 0));
    const bool fits = ui::text_height(entry.description, ui::body, panel.rest.size().x) <= panel.rest.size().y;
    panel.paragraph(panel.rest, entry.description, fits ? ui::body : ui::small);
    panel.unclip();
    ui::test_dump::record_fact("challenge.chosen", entry.id);
    ui::test_dump::record_fact("challenge.goal", entry.goal);
}

void ChallengeScreen::draw_choices(const ui::Panel& panel, Rect row, MatchController& controller) {
    if (panel.button(row.cut_right(140, ui::gap), "challenge.play", "Play (Enter)", {.primary = true}))
        play(controller, chosen_);
    row = row.grown(0, -3);
    const bool has_allies = progress_.entries()[chosen_].has_allies();
    for (const match::ClockKind kind : {match::ClockKind::realtime, match::ClockKind::lockstep}) {
        const bool lockstep = kind == match::ClockKind::lockstep;
        if (panel.button(row.cut_left(86, ui::narrow_gap), fmt::format("clock.{}", name_of(kind)),
                         lockstep ? "Lockstep" : "Real time",
                         {.selected = controller.status().clock.kind == kind,
                          .enabled = lockstep || !has_allies || !has_human_allies_})) {
            clock_ = kind;
            choose(controller, chosen_);
        }
    }
    if (!has_allies) return;
    row.cut_left(16);
    panel.text(row.cut_left(70), "YOUR ALLY", ui::caption);
    for (const bool is_human : {false, true}) {
        if (panel.button(row.cut_left(is_human ? 124 : 64, ui::narrow_gap), is_human ? "ally.human" : "ally.bot",
                         is_human ? "A second human" : "A bot", {.selected = has_human_allies_ == is_human})) {
            has_human_allies_ = is_human;
            choose(controller, chosen_);
        }
    }
}

}  // namespace sandtable::app
