#include "app/shell/lobby/team_picker.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {

std::optional<std::vector<int>> draw_team_picker(const ui::Panel& panel, Rect row, const MatchConfig& config,
                                                 const Teams& teams) {
    constexpr float button_width = 46;
    const std::size_t seats = config.seats.size();
    std::vector<int> numbers = config.teams.size() == seats ? config.teams : teams.numbers(seats);
    row = row.cut_right(48 + max_seats * (button_width + ui::narrow_gap) - ui::narrow_gap);
    panel.text(row.cut_left(48), "TEAMS", ui::caption);
    bool has_changed = false;
    for (Seat seat; seat.index < seats; ++seat.index) {
        int& number = numbers[seat.index];
        const std::string name = fmt::format("seat.{}.team", seat.number());
        const std::string hint =
            fmt::format("{} is on team {}. Click for the next. Armies with the same number are allies",
                        capitalised(seat.colour()), number);
        const ui::ButtonStyle style{.selected = std::ranges::count(numbers, number) > 1, .hint = hint};
        Rect box = row.cut_left(button_width, ui::narrow_gap);
        if (panel.button(box, name, "", style)) {
            number = std::cmp_less(number, seats) ? number + 1 : 1;
            has_changed = true;
        }
        box.cut_left(10);
        ui::draw_emblem(panel, box.cut_left(12, 6), seat, colour_of(seat));
        panel.text(box, std::to_string(number), ui::label.coloured(ui::button_text_colour(style)));
        ui::test_dump::record_number(name, number);
    }
    return has_changed ? std::optional(numbers) : std::nullopt;
}

void fit_teams_to_seats(MatchConfig& config) {
    if (config.teams.empty() || config.teams.size() == config.seats.size()) return;
    config.teams.resize(config.seats.size());
    const auto teams = check_teams(config.teams, config.seats.size());
    config.teams = teams && teams->has_allies() ? teams->numbers(config.seats.size()) : std::vector<int>();
}

}  // namespace sandtable::app
