#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/chance_panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/shell/panels/story_panels.hpp"
#include "app/story/lead_changes.hpp"
#include "app/story/player_names.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float widest_score_cell = 330;
constexpr float score_clock_width = 104;
constexpr float score_caption_height = 18;

/// A team's two lines: who plays it, and what else tells it from the others.
std::pair<std::string, std::string> score_names(const MatchController& controller, Seat first) {
    const match::RoomStatus& status = controller.status();
    const std::vector<Seat> members = status.teams.members_of(first);
    const match::Participant& player = status.participants[first.index];
    const std::string army = controller.hud().army_name(controller, first);
    if (members.size() > 1) {
        const auto is_named = [&](Seat member) { return has_own_name(status, member); };
        return {team_name(status, first), std::ranges::any_of(members, is_named)
                                              ? colours_text(members)
                                              : fmt::format("Team {}", status.teams.number_of(first))};
    }
    if (has_own_name(status, first)) return {player_name(status, first), army.empty() ? colours_text(members) : army};
    return {army.empty() ? colours_text(members) : army,
            player.owner == match::SeatKind::bot ? player.name + " bot" : player.name};
}

std::string_view standing_text(const match::RoomStatus& status, float chance, bool is_leader) {
    if (status.result) return chance > 0 ? "WON" : "";
    if (chance <= 0) return "OUT";
    return is_leader ? "WINNING" : "";
}

void draw_score_cell(const ui::Painter& painter, Rect box, const MatchController& controller, Seat first,
                     const WinChances& chances) {
    const match::RoomStatus& status = controller.status();
    const float chance = chances[first.index];
    const bool is_leader = status.result ? chance > 0 : clear_leader(chances, status.teams) == first;
    box = box.grown(-2, 0);
    painter.fill(box, is_leader ? colour_of(first).faded(0.4F) : ui::raised_surface.faded(0.8F), 4);
    if (is_leader) painter.stroke_rect(box, colour_of(first), 4);
    box = box.grown(-10, -4);
    const Colour text_colour = chance > 0 ? ui::foreground : ui::muted;
    const std::string percent = chance_text(chance);
    const ui::TextStyle percent_style =
        ui::title.coloured(is_leader || chance <= 0 ? text_colour : ui::seat_text_colour(first));
    painter.text(box.cut_right(ui::text_width(percent, percent_style), 6), percent, percent_style);
    const std::vector<Seat> members = status.teams.members_of(first);
    for (const Seat member : members)
        ui::draw_emblem(painter, box.cut_left(16, member == members.back() ? 8 : 2), member, colour_of(member));

    const auto [name, detail] = score_names(controller, first);
    const bool fits = ui::text_width(name, ui::heading) <= box.size().x;
    painter.text(box.cut_top(23), name, (fits ? ui::heading : ui::strong).coloured(text_colour));
    if (const std::string_view standing = standing_text(status, chance, is_leader); !standing.empty())
        painter.text(box.cut_left(ui::text_width(standing, ui::label), 7), standing,
                     ui::label.coloured(is_leader ? ui::accent : ui::muted));
    if (box.size().x > 40) painter.text(box, detail, ui::small.coloured(text_colour.faded(0.75F)));
    ui::test_dump::record_fact(fmt::format("score.{}", first.colour()), name + " " + percent);
}

void draw_score_clock(const ui::Painter& painter, Rect box, const MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    const Ticks time = controller.presenter().client().time();
    box = box.grown(0, -4);
    painter.text(box.cut_top(23), capitalised(moment_text(status, time)), ui::heading.centred());
    std::string under =
        "of " + (status.turn_based ? std::to_string(status.time_limit.count / status.clock.turn_length.count)
                                   : clock_text(status.time_limit.amount()));
    if (status.phase == match::Phase::deployment) under = "deploying";
    painter.text(box, status.result ? "final" : under, ui::small_muted.centred());
}

}  // namespace

void draw_score(Rect& area, const MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    const std::vector<Seat> teams = status.teams.first_seats(status.participants.size());
    const auto cells = static_cast<float>(teams.size());
    constexpr float margin = 5;
    const float cell_width =
        std::floor(std::min(widest_score_cell, (area.size().x - score_clock_width - 2 * margin) / cells));
    Rect box = area.cut_top(score_height).centred({cell_width * cells + score_clock_width + 2 * margin, score_height});
    const ui::Painter painter = ui::Painter::under_panels();
    const WinChances chances = shown_chances(controller);

    const Viewer viewer = controller.presenter().viewer();
    const std::string caption = viewer && shows_estimate(controller)
                                    ? fmt::format("Chance of winning, estimated from what {} knows", viewer->colour())
                                    : "Chance of winning";
    const Rect tab =
        box.cut_bottom(score_caption_height).centred({ui::text_width(caption, ui::small) + 28, score_caption_height});
    painter.fill({tab.low - glm::vec2(0, 8), tab.high}, ui::background, ui::rounding);
    painter.fill(box, ui::background, ui::rounding);
    painter.text({tab.low - glm::vec2(0, 4), tab.high}, caption, ui::small_muted.centred());
    ui::test_dump::record_widget("score", box);

    box = box.grown(-margin);
    draw_chance_bar(painter, box.cut_bottom(7, 3).grown(-2, 0), chances, status);
    for (std::size_t index = 0; index < teams.size(); ++index) {
        if (index == (teams.size() + 1) / 2) draw_score_clock(painter, box.cut_left(score_clock_width), controller);
        draw_score_cell(painter, box.cut_left(cell_width), controller, teams[index], chances);
    }
}

}  // namespace sandtable::app
