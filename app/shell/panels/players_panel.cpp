#include <fmt/format.h>

#include "app/shell/game_hud.hpp"
#include "app/shell/panels/chance_panels.hpp"
#include "app/shell/panels/panels.hpp"
#include "app/shell/panels/status_text.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float agent_line_height = 15;
constexpr float army_name_height = 15;
constexpr float team_caption_height = 17;
constexpr float chance_row_height = 39;

float army_row_height(const MatchController& controller, Seat seat) {
    return 24 + controller.hud().player_summary_height() +
           (controller.hud().army_name(controller, seat).empty() ? 0 : army_name_height) +
           (controller.presenter().calls_of(seat) != nullptr ? agent_line_height : 0);
}

std::string_view hint_for(const MatchController& controller, Seat seat) {
    if (!controller.presenter().is_live())
        return controller.presenter().calls_of(seat) != nullptr ? "Click for its calls and their replies" : "";
    return controller.status().participants[seat.index].owner == match::SeatKind::human
               ? ""
               : "Click for its calls, to direct it, or to take it over";
}

/// Draws a status such as "thinking" or "won", and cuts its space off the right of `head`.
void draw_status(const ui::Panel& panel, Rect& head, const match::RoomStatus& status, Seat seat) {
    const std::string word = in_words(status.status_of(seat));
    if (word == "playing") return;
    if (word == "submitted") {
        const glm::vec2 at = head.cut_right(12, 4).centre();
        return panel.polyline({at + glm::vec2(-5, 0), at + glm::vec2(-1.5F, 3.5F), at + glm::vec2(5, -4)}, ui::success,
                              2);
    }
    panel.text(head.cut_right(ui::text_width(word, ui::tiny), 4), word,
               ui::tiny.coloured(word == "won" || status.awaits(seat) ? ui::accent : ui::muted));
}

void draw_agent_line(const ui::Panel& panel, Rect line, const MatchController& controller, Seat seat) {
    const auto* calls = controller.presenter().calls_of(seat);
    if (calls == nullptr || !controller.status().is_in_play(seat)) return;
    if (controller.status().phase == match::Phase::battle)
        controller.hud().draw_idle_countdown(panel, line, controller.presenter().scene_of(seat));
    const std::string activity = agent_activity(*calls, controller.presenter());
    panel.text(line, activity, ui::footnote);
    ui::test_dump::record_fact(fmt::format("activity.{}", seat.colour()), activity);
}

void draw_chance_row(ui::Panel& panel, const MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    const WinChances chances = shown_chances(controller);
    const bool is_estimate = shows_estimate(controller);
    Rect box = panel.rest.cut_top(chance_row_height);
    std::ignore = panel.hit_area(
        box, "chances",
        is_estimate ? "Estimated from what this army has seen" : "Judged by how games between bots have ended");
    box = box.grown(-6, -3);
    const std::string_view caption = is_estimate ? "ESTIMATED CHANCE OF WINNING" : "CHANCE OF WINNING";
    panel.text(box.cut_top(13, 2), caption, ui::caption);
    ui::test_dump::record_fact("chances", caption);
    draw_chance_bar(panel, box.cut_top(16), chances, status);
    for (Seat seat; seat.index < status.participants.size(); ++seat.index)
        ui::test_dump::record_number(fmt::format("chance.{}", seat.colour()), chances[seat.index]);
}

/// True if it was clicked.
bool draw_army_row(ui::Panel& panel, const MatchController& controller, Seat seat) {
    const match::RoomStatus& status = controller.status();
    const Rect box = panel.rest.cut_top(army_row_height(controller, seat));
    const ui::WidgetState widget =
        panel.hit_area(box, fmt::format("army.{}", seat.colour()), hint_for(controller, seat));
    if (widget.hovered) panel.fill(box, ui::raised_surface, 4);

    Rect row = box.grown(-6, -3);
    Rect head = row.cut_top(18);
    const bool is_out = status.eliminated.has(seat);
    ui::draw_emblem(panel, head.cut_left(12, 6), seat, colour_of(seat).faded(is_out ? 0.4F : 1));
    draw_status(panel, head, status, seat);
    panel.text(head, army_title(status, seat), ui::strong.coloured(is_out ? ui::muted : ui::foreground));
    if (const std::string name = controller.hud().army_name(controller, seat); !name.empty()) {
        panel.text(row.cut_top(army_name_height), name, ui::small.coloured(ui::seat_text_colour(seat)));
        ui::test_dump::record_fact(fmt::format("army_name.{}", seat.colour()), name);
    }
    controller.hud().draw_player_summary(panel, row.cut_top(controller.hud().player_summary_height()), controller,
                                         seat);
    draw_agent_line(panel, row, controller, seat);
    return widget.clicked;
}

void draw_team_caption(ui::Panel& panel, const MatchController& controller, Seat seat) {
    const Teams& teams = controller.status().teams;
    const Viewer viewer = controller.presenter().viewer();
    const bool is_own = viewer && teams.same_team(*viewer, seat);
    const std::string words =
        is_own && controller.presenter().own_army() ? "YOUR TEAM" : fmt::format("TEAM {}", teams.number_of(seat));
    Rect line = panel.rest.cut_top(team_caption_height).grown(-6, 0);
    panel.text(line.cut_left(ui::text_width(words, ui::caption), 6), words,
               ui::caption.coloured(is_own ? ui::success : ui::accent));
    panel.fill(line.centred({line.size().x, 1}), ui::border);
}

}  // namespace

std::optional<Seat> draw_players_panel(Rect& column, MatchController& controller) {
    const match::RoomStatus& status = controller.status();
    const std::vector<Seat> first_seats = status.teams.first_seats(status.participants.size());
    float height = 14 + chance_row_height +
                   (status.teams.has_allies() ? team_caption_height * static_cast<float>(first_seats.size()) : 0);
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) height += army_row_height(controller, seat);
    ui::Panel panel("armies", column.cut_top(height, ui::gap));
    panel.rest = panel.rest.grown(6, 5);
    draw_chance_row(panel, controller);

    std::optional<Seat> clicked;
    for (const Seat first : first_seats) {
        if (status.teams.has_allies()) draw_team_caption(panel, controller, first);
        for (const Seat seat : status.teams.members_of(first)) {
            if (draw_army_row(panel, controller, seat)) clicked = seat;
        }
    }
    return clicked;
}

}  // namespace sandtable::app
