#include <glm/geometric.hpp>

#include "app/games/battle/hud/battle_panels.hpp"
#include "app/games/battle/hud/goal_overlay.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {

void draw_minimap(const Rect& box, MatchController& controller, unsigned minimap_texture) {
    const ui::Panel panel("minimap", box);
    const Rect map = box.grown(-5);
    const glm::vec2 scale = map.size() / (2 * half_field) * glm::vec2(1, -1);
    // The map is turned as the table is, with the player's own side at the bottom.
    const int quarter_turns = static_cast<int>(std::lround(controller.viewports().home_yaw() / (pi / 2)) + 3) % 4;
    glm::vec2 up(0, 1);
    for (int turn = 0; turn < quarter_turns; ++turn) up = left_of(up);
    const glm::vec2 right = -left_of(up);
    const auto pixel_of = [&](glm::vec2 place) {
        return map.centre() + glm::vec2(glm::dot(place, right), glm::dot(place, up)) * scale;
    };

    panel.image(map, minimap_texture, quarter_turns);
    panel.clip(map);
    const Viewport& viewport = controller.viewports().all().front();
    const Rect& safe_area = viewport.camera.safe_area();
    std::vector<glm::vec2> in_view;
    for (const glm::vec2 corner :
         {safe_area.low, {safe_area.high.x, safe_area.low.y}, safe_area.high, {safe_area.low.x, safe_area.high.y}}) {
        in_view.push_back(pixel_of(viewport.camera.ground_under(corner)));
    }
    panel.polyline(in_view, white.faded(0.55F), 1, true);
    draw_minimap_goals(panel, battle_input(controller).scene(), pixel_of);
    for (const RegimentVisual& visual : battle_input(controller).scene().regiments()) {
        const Seat seat = visual.state.id.seat;
        const Rect mark = Rect{pixel_of(visual.footprint.centre), pixel_of(visual.footprint.centre)}.grown(3.5F);
        const bool selected = battle_input(controller).is_highlighted(visual.state.id);
        const Colour rim = is_viewers_ally(battle_input(controller).view(), seat) ? ally_colour : ui::background;
        if (!visual.seen_at) ui::draw_emblem(panel, mark.grown(1.3F), seat, selected ? white : rim);
        ui::draw_emblem(panel, mark, seat, colour_of(seat).faded(visual.seen_at ? 0.45F : 1));
    }
    panel.unclip();

    const ui::WidgetState widget = panel.hit_area(map, "minimap.field");
    const glm::vec2 offset = (ui::pointer() - map.centre()) / scale;
    const glm::vec2 pointed_at = right * offset.x + up * offset.y;
    if (widget.held) controller.viewports().look_at(pointed_at);
    if (widget.right_clicked && controller.presenter().commanded_seat())
        battle_input(controller).send_to(pointed_at, ui::is_shift_held());
}

}  // namespace sandtable::app
