#include "app/games/battle/editor/ui/heat_spot_card.hpp"

#include <cmath>

#include <fmt/format.h>
#include <glm/common.hpp>

#include "app/games/battle/editor/ui/property_rows.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float spot_card_width = 256;
constexpr float spot_row_height = 24;

std::string heat_amount_text(playtest::HeatKind kind, int amount) {
    const auto count = static_cast<std::size_t>(amount);
    if (kind == playtest::HeatKind::deaths) return fmt::format("{} fell", count);
    return kind == playtest::HeatKind::routs ? pluralize(count, "rout", "routs") : fmt::format("{} s", count);
}

std::string game_winner_text(const VersionResults& games, std::uint64_t seed) {
    const std::vector<Seat>& winners = games.stats.outcomes().at(seed).result.winners;
    if (winners.empty()) return "draw";
    return winners.size() > 1 ? fmt::format("team {}", games.variant.teams.number_of(winners.front()))
                              : std::string(winners.front().colour());
}

/// Beside the spot, or below or above it where the area is too narrow for that.
Rect place_spot_card(const Rect& area, const Rect& spot, glm::vec2 size) {
    glm::vec2 corner(spot.high.x, spot.centre().y - size.y / 2);
    if (corner.x + size.x > area.high.x) corner.x = spot.low.x - size.x;
    if (corner.x < area.low.x)
        corner = {spot.centre().x - size.x / 2, spot.high.y + size.y > area.high.y ? spot.low.y - size.y : spot.high.y};
    return Rect::at(glm::round(glm::max(glm::min(corner, area.high - size), area.low)), size);
}

void draw_spot_cells(const ui::Panel& panel, Rect row, const std::array<std::string, 4>& cells,
                     const ui::TextStyle& style) {
    panel.text(row.cut_left(42), cells[0], style);
    panel.text(row.cut_left(42), cells[1], style);
    panel.text(row.cut_left(56), cells[2], style.right_aligned());
    panel.text(row, cells[3], style.right_aligned());
}

/// Returns true when it is clicked.
bool draw_moment_row(ui::Panel& panel, const HeatSpot& spot, std::size_t index, bool is_loading) {
    const playtest::HeatMoment& moment = spot.moments[index];
    Rect row = panel.rest.cut_top(spot_row_height);
    const std::string name = fmt::format("spot.{}", index);
    const bool clicked = draw_choosable_row(panel, row.grown(5, 0), name, is_loading);
    ui::draw_emblem(panel, row.cut_left(10, 6), moment.seat, colour_of(moment.seat));
    draw_spot_cells(
        panel, row,
        {std::to_string(moment.seed), clock_text(moment.time.amount()), heat_amount_text(spot.kind, moment.amount),
         is_loading ? "opening…" : game_winner_text(*spot.games, moment.seed)},
        ui::small);
    ui::test_dump::record_number(name + ".time", moment.time.amount());
    return clicked;
}

}  // namespace

void draw_heat_spot(const Rect& safe_area, const Viewport& viewport, PlaytestLab& lab) {
    const std::optional<HeatSpot>& picked = lab.heat().spot();
    if (!picked) return;
    const HeatSpot& spot = *picked;
    const glm::vec2 place = to_metres(spot.place);
    const float radius = to_float(HeatSpot::radius);
    const GroundPainter ground(viewport);
    ground.circle(place, radius, black.faded(0.7F), 4);
    ground.circle(place, radius, white, 2);

    const glm::vec2 pixel = viewport.pixel_of(place);
    const float reach = glm::distance(pixel, viewport.pixel_of(place + glm::vec2(radius, 0))) + 24;
    const float height =
        spot_row_height * static_cast<float>(spot.moments.size()) + (spot.moments.empty() ? 40 : 62) + 2 * ui::padding;
    ui::Panel panel("spot", place_spot_card(safe_area, Rect{pixel, pixel}.grown(reach), {spot_card_width, height}));
    Rect head = panel.rest.cut_top(20, ui::narrow_gap);
    const bool closes = panel.button(head.cut_right(20, ui::gap), "spot.close", "×", {.hint = "Close (Esc)"});
    const std::string title = fmt::format("{} at ({}, {}){}", heat_title(spot.kind), std::lround(place.x),
                                          std::lround(place.y), spot.is_of_saved_version ? ", before" : "");
    panel.text(head, title, ui::strong);
    ui::test_dump::record_fact("spot", title);
    panel.text(panel.rest.cut_top(16, ui::narrow_gap),
               spot.moments.empty() ? "No game had any here." : "Click a game to watch that moment.", ui::small_muted);
    if (!spot.moments.empty()) {
        Rect heading = panel.rest.cut_top(18);
        heading.cut_left(16);
        draw_spot_cells(panel, heading, {"SEED", "TIME", "AMOUNT", "WINNER"}, ui::caption);
    }
    for (std::size_t index = 0; index < spot.moments.size(); ++index) {
        if (draw_moment_row(panel, spot, index, lab.loader().seed() == spot.moments[index].seed))
            lab.open_moment(index);
    }
    if (closes) lab.heat().clear_spot();
}

}  // namespace sandtable::app
