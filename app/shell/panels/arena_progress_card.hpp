#pragma once

#include "app/ui/painter.hpp"
#include "sim/arena/standings.hpp"

namespace sandtable::app {

/// How far an arena has come.
struct ArenaProgress {
    std::size_t games_played = 0;
    std::size_t games = 0;
    arena::Standings standings;
};

/// Draws the leaders at the top of `column`, or below the status line of `middle` if the column is too full.
void draw_arena_progress_card(Rect column, Rect middle, const ArenaProgress& progress);

}  // namespace sandtable::app
