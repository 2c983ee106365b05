#pragma once

#include <span>

#include "app/session/bot_ladder.hpp"
#include "app/ui/panel.hpp"
#include "sim/core/seat.hpp"
#include "sim/match/match_setup.hpp"

namespace sandtable::app {

/// The lobby's list of a game's bots, as levels of difficulty. A click sets the level of every bot, or of one seat's.
class LevelCard {
public:
    /// A click on a level.
    struct Choice {
        const BotLevel* level = nullptr;
        SeatSet seats = {};
    };

    [[nodiscard]] static glm::vec2 size(const BotLadder& ladder);
    [[nodiscard]] std::optional<Choice> draw(const Rect& box, const BotLadder& ladder,
                                             std::span<const match::SeatSetup> seats);

private:
    void draw_seat_tabs(const ui::Panel& panel, Rect& row, std::span<const Seat> bots);

    /// Empty for every bot.
    std::optional<Seat> only_for_;
};

}  // namespace sandtable::app
