#include "app/games/battle/hud/planned_moves.hpp"

#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

/// In game time, so an order of a waiting turn never fades.
constexpr float planned_move_lasts_s = 4;
constexpr std::size_t most_planned_reasons = 6;
constexpr float widest_planned_reason = 230;
/// From lower down the arrows would run across the figures.
constexpr float lowest_eye_for_planned_moves = 50;

/// A regiment's latest order.
struct PlannedMove {
    const battle::GivenOrder* given = nullptr;
    Seat seat;
    /// From the regiment to the order's place or target. Only the regiment, for an order with neither.
    std::vector<glm::vec2> way;
    float opacity = 1;
};

std::vector<glm::vec2> planned_way(const BattleScene& scene, const battle::OwnRegiment& regiment,
                                   const RegimentVisual& visual, const battle::Order& order) {
    constexpr float shortest_arrow = 7;
    std::vector<glm::vec2> way{visual.footprint.centre};
    const auto target = order.target();
    const auto goal = target ? scene.view().known_position(*target) : order.place();
    if (!goal || glm::distance(to_metres(*goal), way.front()) < shortest_arrow) return way;
    // The route is that of the order in force, and its last waypoint is the goal or near it.
    for (std::size_t index = 0; regiment.queued.empty() && index + 1 < regiment.route.size(); ++index)
        way.push_back(to_metres(regiment.route[index]));
    way.push_back(to_metres(*goal));
    // The arrow covers no figures at either end.
    const auto pull_in = [](glm::vec2& end, glm::vec2 next) {
        end += (next - end) * std::min(3.5F / std::max(glm::distance(end, next), 0.01F), 0.4F);
    };
    pull_in(way.front(), way[1]);
    if (target) pull_in(way.back(), way[way.size() - 2]);
    return way;
}

std::vector<PlannedMove> planned_moves_in(const BattleScene& scene, const match::RoomStatus& status) {
    std::vector<PlannedMove> moves;
    for (const RegimentVisual& visual : scene.regiments()) {
        const battle::OwnRegiment* regiment = scene.view().find_friend(visual.state.id);
        const Seat seat = visual.state.id.seat;
        if (regiment == nullptr || !regiment->steady() || !regiment->history || regiment->history->empty() ||
            status.participants[seat.index].kind != match::SeatKind::agent)
            continue;
        const battle::GivenOrder& given = regiment->history->back();
        const float seconds_left = planned_move_lasts_s - to_float(scene.view().time - given.time);
        if (seconds_left > 0)
            moves.push_back(
                {&given, seat, planned_way(scene, *regiment, visual, given.order), std::min(seconds_left, 1.0F)});
    }
    return moves;
}

/// The place beside `pixel` that hides the least of `taken`.
Rect place_reason(glm::vec2 pixel, glm::vec2 size, const Rect& area, const std::vector<Rect>& taken) {
    Rect best;
    float least = std::numeric_limits<float>::max();
    for (const float down : {-1.0F, 1.0F, -2.6F, 2.6F, -4.2F, 4.2F}) {
        for (const float across : {0.0F, -1.0F, 1.0F, -1.6F, 1.6F}) {
            const glm::vec2 shift = glm::vec2(across, down) * (size / 2.0F + 14.0F);
            const Rect box =
                Rect::at(glm::max(glm::min(pixel + shift - size / 2.0F, area.high - size), area.low), size);
            const float cost = area_hidden(box, taken) + 4 * glm::length(shift);
            if (cost < least) best = box;
            least = std::min(least, cost);
        }
    }
    return best;
}

/// Returns its box.
Rect draw_reason(const PlannedMove& move, glm::vec2 pixel, const Rect& area, const std::vector<Rect>& taken) {
    const std::string& words = move.given->reason;
    const float width = std::min(ui::text_width(words, ui::body), widest_planned_reason);
    const Rect box = place_reason(pixel, {width + 16, ui::text_height(words, ui::body, width) + 8}, area, taken);
    const Colour colour = ui::seat_text_colour(move.seat).faded(move.opacity);
    const ui::Painter painter = ui::Painter::under_panels();
    painter.polyline({pixel, glm::clamp(pixel, box.low, box.high)}, colour, 1.5F);
    painter.fill_circle(pixel, 3, colour);
    painter.fill(box, ui::background.faded(0.85F * move.opacity), ui::rounding);
    painter.stroke_rect(box, colour.faded(0.8F), ui::rounding);
    Rect rest = box.grown(-8, -4);
    painter.paragraph(rest, words, ui::body.coloured(ui::foreground.faded(move.opacity)));
    return box;
}

}  // namespace

void draw_planned_moves(const Viewport& viewport, const MatchController& controller, std::vector<Rect> taken) {
    if (!controller.presenter().may_see_all() || viewport.camera.eye().z < lowest_eye_for_planned_moves) return;
    const BattleScene& scene = battle_scene(viewport);
    const std::vector<PlannedMove> moves = planned_moves_in(scene, controller.status());
    ui::test_dump::record_number("planned_moves", static_cast<double>(moves.size()));
    const GroundPainter ground(viewport);
    for (const PlannedMove& move : moves) {
        if (move.way.size() < 2) continue;
        ground.arrow(move.way, ui::background.faded(0.55F * move.opacity), 3.5F, 1.3F);
        ground.arrow(move.way, ui::seat_text_colour(move.seat).faded(move.opacity), 3.5F);
    }
    // The margin keeps a reason out of the gaps in a melee, where other labels are.
    for (const UnitScreenBox& unit : scene.unit_screen_boxes(viewport)) taken.push_back(unit.box.grown(14));
    // Half for each of two armies, so that one cannot crowd the other out.
    const std::size_t for_each_army = std::max<std::size_t>(most_planned_reasons / scene.view().armies.size(), 2);
    std::vector<const PlannedMove*> explained;
    const Rect area = viewport.camera.safe_area().grown(-ui::gap);
    for (const PlannedMove& move : moves) {
        const glm::vec2 pixel = viewport.pixel_of(polyline_midpoint(move.way));
        const auto has_same_reason = [&](const PlannedMove* other) {
            return other->given->reason == move.given->reason;
        };
        if (move.given->reason.empty() || !area.contains(pixel) || std::ranges::any_of(explained, has_same_reason) ||
            std::cmp_greater_equal(std::ranges::count(explained, move.seat, &PlannedMove::seat), for_each_army))
            continue;
        taken.push_back(draw_reason(move, pixel, area, taken).grown(3));
        explained.push_back(&move);
    }
}

}  // namespace sandtable::app
