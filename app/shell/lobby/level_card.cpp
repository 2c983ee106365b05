#include "app/shell/lobby/level_card.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/ui/icons.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr float level_card_width = 540;
constexpr float level_row_height = 26;
constexpr float level_row_pitch = level_row_height + ui::tight_gap;

/// Draws an emblem for each seat that the bot plays, from the right of `row`.
void draw_seats_of_level(const ui::Panel& panel, Rect& row, const BotLevel& level,
                         std::span<const match::SeatSetup> seats) {
    for (std::size_t index = seats.size(); index > 0; --index) {
        const Seat seat{index - 1};
        if (seats[seat.index].kind == match::SeatKind::bot && seats[seat.index].bot == level.bot)
            ui::draw_emblem(panel, row.cut_right(11, ui::tight_gap), seat, colour_of(seat));
    }
}

}  // namespace

glm::vec2 LevelCard::size(const BotLadder& ladder) {
    const auto levels = std::ssize(ladder.bots) - std::ranges::count_if(ladder.bots, &BotLevel::is_dummy);
    return {level_card_width, static_cast<float>(levels + 2) * level_row_pitch + 2 * ui::padding + ui::gap};
}

void LevelCard::draw_seat_tabs(const ui::Panel& panel, Rect& row, std::span<const Seat> bots) {
    for (std::size_t index = bots.size(); index > 0; --index) {
        const Seat seat = bots[index - 1];
        if (panel.button(row.cut_right(60, ui::tight_gap), fmt::format("level.for.{}", seat.number()),
                         capitalised(seat.colour()), {.selected = only_for_ == seat}))
            only_for_ = seat;
    }
    if (panel.button(row.cut_right(72, ui::gap), "level.for.all", "All bots", {.selected = !only_for_}))
        only_for_.reset();
}

std::optional<LevelCard::Choice> LevelCard::draw(const Rect& box, const BotLadder& ladder,
                                                 std::span<const match::SeatSetup> seats) {
    std::vector<Seat> bots;
    for (Seat seat; seat.index < seats.size(); ++seat.index) {
        if (seats[seat.index].kind == match::SeatKind::bot) bots.push_back(seat);
    }
    if (std::ranges::count(bots, only_for_) == 0) only_for_.reset();

    ui::Panel panel("levels", box);
    Rect head = panel.rest.cut_top(level_row_height, ui::gap);
    if (bots.size() > 1) draw_seat_tabs(panel, head, bots);
    panel.text(head, "Difficulty", ui::strong);
    if (only_for_) bots = {*only_for_};

    Rect dummies = panel.rest.cut_bottom(level_row_height);
    panel.text(dummies.cut_left(132).grown(-10, 0), "Practice dummies", ui::small_muted);
    Choice choice;
    for (const Seat seat : bots) choice.seats.add(seat);
    for (const BotLevel& level : ladder.bots) {
        const bool is_chosen = std::ranges::all_of(bots, [&](Seat seat) { return seats[seat.index].bot == level.bot; });
        const Rect button = level.is_dummy() ? dummies.cut_left(132, ui::tight_gap)
                                             : panel.rest.cut_top(level_row_height, ui::tight_gap);
        if (panel.button(button, fmt::format("level.{}", level.bot), "",
                         {.selected = is_chosen, .hint = level.is_dummy() ? level.style : ""}))
            choice.level = &level;
        Rect row = button.grown(-10, 0);
        draw_seats_of_level(panel, row, level, seats);
        if (level.is_dummy()) {
            panel.text(row, level.bot, ui::small);
        } else {
            panel.text(row.cut_left(68), level.word(), ui::label);
            panel.text(row.cut_left(64), level.bot, ui::small);
            panel.text(row, level.style, is_chosen ? ui::small : ui::small_muted);
        }
    }
    return choice.level != nullptr ? std::optional(choice) : std::nullopt;
}

}  // namespace sandtable::app
