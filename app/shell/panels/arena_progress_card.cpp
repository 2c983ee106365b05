#include "app/shell/panels/arena_progress_card.hpp"

#include <fmt/format.h>

#include "app/players/player_options.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

void draw_arena_progress_card(Rect column, Rect middle, const ArenaProgress& progress) {
    constexpr std::size_t max_leaders = 8;
    constexpr float line_height = 20;
    constexpr float status_line_space = 38;
    const auto& entrants = progress.standings.entrants;
    const auto leaders = std::span(entrants).first(std::min(entrants.size(), max_leaders));
    const float height = 2 * ui::padding + line_height * static_cast<float>(leaders.size() + 1);
    middle.cut_top(status_line_space);
    Rect area = height <= column.size().y ? column : middle.cut_left(column.size().x);
    ui::Panel panel("arena_progress", area.cut_top(height));
    Rect head = panel.rest.cut_top(line_height);
    const std::string count = fmt::format("{} OF {} PLAYED", progress.games_played, progress.games);
    panel.text(head, count, ui::caption);
    if (!leaders.empty()) panel.text(head, "won, drawn, lost", ui::footnote.right_aligned());
    ui::test_dump::record_fact("arena.progress", count);
    for (const arena::EntrantStanding& entrant : leaders) {
        Rect line = panel.rest.cut_top(line_height);
        const std::string score =
            fmt::format("{} – {} – {}", entrant.score.wins, entrant.score.draws, entrant.score.losses);
        panel.text(line.cut_right(ui::text_width(score, ui::small) + 2, ui::gap), score, ui::small.right_aligned());
        [[maybe_unused]] const ui::WidgetState widget =
            panel.hit_area(line, fmt::format("arena.leader.{}", &entrant - leaders.data()), entrant.name);
        panel.text(line, players::short_name_of(entrant.name), ui::label);
        ui::test_dump::record_fact("arena." + entrant.name, score);
    }
}

}  // namespace sandtable::app
