#include "app/games/battle/hud/map_legend.hpp"

#include <fmt/format.h>

#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

constexpr int grid_step = 20;
constexpr float key_line_height = 17;
constexpr float head_height = 22 + 2 * ui::padding;

std::string condition_of(const battle::VisibleRegiment& look) {
    return fmt::format("health {:.0f}, morale {:.0f}, {}", look.health.amount() * 100, look.morale.amount() * 100,
                       look.activity == battle::Activity::charging ? "charging" : name_of(look.activity));
}

void army_key(Rect& column, float most_height, const match::RoomStatus& status, const BattleScene& scene, Seat seat) {
    std::vector<const RegimentVisual*> troops;
    for (const RegimentVisual& troop : scene.troops()) {
        if (troop.look.id.seat == seat) troops.push_back(&troop);
    }
    std::ranges::sort(troops, {}, [](const RegimentVisual* troop) { return troop->look.id.number; });
    const float rows = std::max(static_cast<float>(troops.size()), 1.0F);
    const bool tells_condition = !troops.empty() && head_height + rows * 2 * key_line_height <= most_height;
    const float row_height = tells_condition ? 2 * key_line_height : key_line_height;
    ui::Panel panel(fmt::format("key.{}", seat.colour()).c_str(),
                    column.cut_top(std::min(head_height + rows * row_height, most_height), ui::gap));
    Rect head = panel.rest.cut_top(18, 4);
    ui::draw_emblem(panel, head.cut_left(12, 6), seat, colour_of(seat));
    panel.text(head, fmt::format("{} · {}", capitalised(seat.colour()), status.participants[seat.index].name),
               ui::strong);
    const bool is_hidden = scene.viewer() && scene.viewer() != seat;
    if (troops.empty()) panel.text(panel.rest, is_hidden ? "None in sight" : "None on the field", ui::small_muted);
    for (std::size_t index = 0; index < troops.size(); ++index) {
        const RegimentVisual& troop = *troops[index];
        Rect row = panel.rest.cut_top(row_height);
        if (panel.rest.size().y < row_height && index + 1 < troops.size())
            return panel.text(row, fmt::format("and {} more", troops.size() - index), ui::small_muted);
        if (tells_condition) {
            // Close under its own regiment, and clear of the next.
            row.cut_bottom(6);
            panel.text(row.cut_bottom(key_line_height - 5).grown(0, 2), condition_of(troop.look), ui::footnote);
        }
        const glm::vec2 place = to_metres(troop.look.pose.position);
        const std::string where =
            fmt::format("{}{}, {}", troop.seen_at ? "was " : "", std::lround(place.x), std::lround(place.y));
        panel.text(row.cut_right(ui::text_width(where, ui::small_muted), 4), where, ui::small_muted);
        const std::string id = troop.look.id.text();
        panel.text(row.cut_left(ui::text_width(id, ui::label), 6), id, ui::label.coloured(ui::seat_text_colour(seat)));
        panel.text(row, scene.view().type_of(troop.look).name,
                   ui::small.coloured(troop.seen_at ? ui::muted : ui::foreground));
    }
}

}  // namespace

void metre_grid(const Viewport& viewport) {
    const GroundPainter chalk(viewport);
    const ui::Painter painter = ui::Painter::under_panels();
    const auto mark = [&](glm::vec2 place, const std::string& words) {
        const glm::vec2 pixel = viewport.camera.to_screen({place, 1}).value_or(glm::vec2());
        painter.text(Rect{pixel, pixel}.centred({60, 16}), words, ui::label.centred());
    };
    constexpr float on_frame = half_field + 3.8F;
    constexpr float beside_frame = table_half_size + 4.5F;
    for (int metres = grid_step - static_cast<int>(half_field); metres < static_cast<int>(half_field);
         metres += grid_step) {
        const auto at = static_cast<float>(metres);
        const Colour colour = white.faded(metres == 0 ? 0.26F : 0.13F);
        chalk.line(std::array{glm::vec2(at, -half_field), glm::vec2(at, half_field)}, colour, 1);
        chalk.line(std::array{glm::vec2(-half_field, at), glm::vec2(half_field, at)}, colour, 1);
        for (const float side : {-1.0F, 1.0F}) {
            mark({at, side * on_frame}, fmt::format("x {}", metres));
            mark({side * beside_frame, at}, fmt::format("y {}", metres));
        }
    }
}

void regiment_key(Rect left, Rect right, const match::RoomStatus& status, const BattleScene& scene) {
    const std::size_t armies = status.participants.size();
    const float most_height = armies > 2 ? (left.size().y - ui::gap) / 2 : left.size().y;
    for (Seat seat; seat.index < armies; ++seat.index)
        army_key(seat.index % 2 == 0 ? left : right, most_height, status, scene, seat);
}

}  // namespace sandtable::app
