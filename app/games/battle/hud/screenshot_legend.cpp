#include "app/games/battle/hud/screenshot_legend.hpp"

#include <fmt/format.h>

#include "app/shell/panels/ground_painter.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/panel.hpp"

namespace sandtable::app {
namespace {

constexpr int grid_step = 20;
constexpr float legend_line_height = 17;
constexpr float head_height = 22 + 2 * ui::padding;

std::string condition_of(const battle::VisibleRegiment& state) {
    return fmt::format("health {:.0f}, morale {:.0f}, {}", state.health.amount() * 100, state.morale.amount() * 100,
                       state.activity == battle::Activity::charging ? "charging" : name_of(state.activity));
}

void draw_army_legend(Rect& column, float most_height, const match::RoomStatus& status, const BattleScene& scene,
                      Seat seat) {
    std::vector<const RegimentVisual*> regiments;
    for (const RegimentVisual& visual : scene.regiments()) {
        if (visual.state.id.seat == seat) regiments.push_back(&visual);
    }
    std::ranges::sort(regiments, {}, [](const RegimentVisual* visual) { return visual->state.id.number; });
    const float rows = std::max(static_cast<float>(regiments.size()), 1.0F);
    const bool shows_condition = !regiments.empty() && head_height + rows * 2 * legend_line_height <= most_height;
    const float row_height = shows_condition ? 2 * legend_line_height : legend_line_height;
    ui::Panel panel(fmt::format("key.{}", seat.colour()).c_str(),
                    column.cut_top(std::min(head_height + rows * row_height, most_height), ui::gap));
    Rect head = panel.rest.cut_top(18, 4);
    ui::draw_emblem(panel, head.cut_left(12, 6), seat, colour_of(seat));
    panel.text(head, fmt::format("{} · {}", capitalised(seat.colour()), status.participants[seat.index].name),
               ui::strong);
    const bool is_hidden = scene.viewer() && scene.viewer() != seat;
    if (regiments.empty()) panel.text(panel.rest, is_hidden ? "None in sight" : "None on the field", ui::small_muted);
    for (std::size_t index = 0; index < regiments.size(); ++index) {
        const RegimentVisual& visual = *regiments[index];
        Rect row = panel.rest.cut_top(row_height);
        if (panel.rest.size().y < row_height && index + 1 < regiments.size())
            return panel.text(row, fmt::format("and {} more", regiments.size() - index), ui::small_muted);
        if (shows_condition) {
            // Keeps the line close to its own regiment and apart from the next.
            row.cut_bottom(6);
            panel.text(row.cut_bottom(legend_line_height - 5).grown(0, 2), condition_of(visual.state), ui::footnote);
        }
        const glm::vec2 place = to_metres(visual.state.pose.position);
        const std::string where =
            fmt::format("{}{}, {}", visual.seen_at ? "was " : "", std::lround(place.x), std::lround(place.y));
        panel.text(row.cut_right(ui::text_width(where, ui::small_muted), 4), where, ui::small_muted);
        const std::string id = visual.state.id.text();
        panel.text(row.cut_left(ui::text_width(id, ui::label), 6), id, ui::label.coloured(ui::seat_text_colour(seat)));
        panel.text(row, scene.view().type_of(visual.state).name,
                   ui::small.coloured(visual.seen_at ? ui::muted : ui::foreground));
    }
}

/// Explains marsh, rocks and stakes at the foot of the column, if the map has them.
void draw_ground_legend(Rect& column, const battle::Terrain& terrain) {
    struct Entry {
        Colour colour;
        std::string_view name;
        std::string_view effect;
    };
    std::vector<Entry> entries;
    if (!terrain.marshes.empty()) entries.push_back({rgb(0x5C4A32), "Marsh: dark mud", "slow, and no charge"});
    if (!terrain.rocks.empty()) entries.push_back({rgb(0xA3A19A), "Rocks: grey crags", "impassable, and block sight"});
    if (!terrain.stakes.empty())
        entries.push_back({rgb(0xC9A870), "Stakes: toothed patch", "stop a charge at the toothed edge"});
    if (entries.empty()) return;
    constexpr float row_height = 2 * legend_line_height;
    ui::Panel panel("key.ground",
                    column.cut_bottom(static_cast<float>(entries.size()) * row_height + 2 * ui::padding - 4, ui::gap));
    for (const Entry& entry : entries) {
        Rect row = panel.rest.cut_top(row_height);
        Rect title = row.cut_top(legend_line_height - 1);
        panel.fill(title.cut_left(12, 6).centred({12, 12}), entry.colour, 2);
        panel.text(title, entry.name, ui::small);
        panel.text(row.cut_top(legend_line_height - 5).grown(0, 2), entry.effect, ui::footnote);
    }
}

}  // namespace

void draw_metre_grid(const Viewport& viewport) {
    const GroundPainter ground_painter(viewport);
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
        ground_painter.line(std::array{glm::vec2(at, -half_field), glm::vec2(at, half_field)}, colour, 1);
        ground_painter.line(std::array{glm::vec2(-half_field, at), glm::vec2(half_field, at)}, colour, 1);
        for (const float side : {-1.0F, 1.0F}) {
            mark({at, side * on_frame}, fmt::format("x {}", metres));
            mark({side * beside_frame, at}, fmt::format("y {}", metres));
        }
    }
}

void draw_regiment_legend(Rect left, Rect right, const match::RoomStatus& status, const BattleScene& scene) {
    const std::size_t armies = status.participants.size();
    // The right column never has more armies than the left.
    draw_ground_legend(right, scene.view().field->terrain());
    const auto most_height = [&](const Rect& column) {
        return armies > 2 ? (column.size().y - ui::gap) / 2 : column.size().y;
    };
    const std::array heights{most_height(left), most_height(right)};
    for (Seat seat; seat.index < armies; ++seat.index)
        draw_army_legend(seat.index % 2 == 0 ? left : right, heights[seat.index % 2U], status, scene, seat);
}

}  // namespace sandtable::app
