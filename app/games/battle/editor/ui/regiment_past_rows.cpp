#include "app/games/battle/editor/ui/regiment_past_rows.hpp"

#include <array>

#include <fmt/format.h>

#include "app/games/battle/editor/map_erase.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr float past_row_height = 20;

/// Returns true if its button was clicked.
bool draw_past_row(ui::Panel& panel, const std::string& name, const std::string& text, std::string_view hint) {
    Rect row = panel.rest.cut_top(past_row_height);
    const bool removes =
        panel.button(row.cut_right(past_row_height).grown(-1), name + ".remove", "×", {.hint = "Remove"});
    std::ignore = panel.hit_area(row, name, hint);
    panel.text(row, text, ui::small);
    ui::test_dump::record_fact(name, text);
    return removes;
}

}  // namespace

float past_rows_height(const battle::RegimentSpec& spec) {
    const std::size_t rows = spec.spells.size() + spec.sightings.size() + (spec.is_unannounced ? 1 : 0);
    return rows == 0 ? 0 : past_row_height * static_cast<float>(rows) + ui::narrow_gap;
}

void draw_past_rows(ui::Panel& panel, MapEditor& editor, MapObject regiment) {
    // A copy, since a button may change the map.
    const battle::RegimentSpec spec = editor.map().armies[regiment.index].regiments[regiment.part];
    if (past_rows_height(spec) == 0) return;
    const auto change = [&](const std::function<void(battle::RegimentSpec&)>& apply) {
        editor.edit([&](MapEdit& map) { map.change_regiment(regiment, apply); });
    };
    for (const battle::SpellInForce& in_force : spec.spells) {
        const std::string id = editor.rules().spells[in_force.spell].id;
        const std::string text = fmt::format("{}, {:g} s left", capitalised(id), in_force.time_left.amount());
        if (draw_past_row(panel, "piece.spell." + id, text, "A spell that is in force at the start"))
            change([&](battle::RegimentSpec& each) {
                std::erase_if(each.spells,
                              [&](const battle::SpellInForce& other) { return other.spell == in_force.spell; });
            });
    }
    for (std::size_t index = 0; index < spec.sightings.size(); ++index) {
        const battle::PastSighting& last = spec.sightings[index];
        const std::string text =
            fmt::format("{} saw it {:.0f} s ago", capitalised(last.by.colour()), last.age.amount());
        const std::string hint = fmt::format("At {}. The sighting stays there if you move the regiment",
                                             battle::place_text(last.pose.position));
        if (draw_past_row(panel, fmt::format("piece.seen.{}", last.by.colour()), text, hint))
            change([&](battle::RegimentSpec& each) {
                if (index < each.sightings.size()) erase_at(each.sightings, index);
            });
    }
    if (spec.is_unannounced && draw_past_row(panel, "piece.unannounced", "Unannounced",
                                             "An enemy does not know that it exists until it sees it"))
        change([](battle::RegimentSpec& each) { each.is_unannounced = false; });
    panel.rest.cut_top(ui::narrow_gap);
}

void draw_past_sightings(GroundPainter& ground, const MapEditor& editor, battle::RegimentId regiment) {
    const battle::RegimentSpec* spec = editor.map().find_regiment(regiment);
    if (spec == nullptr) return;
    for (const battle::PastSighting& last : spec->sightings) {
        const Colour colour = ui::seat_text_colour(last.by);
        const auto corners =
            GroundRect::of(editor.rules().units[spec->type].formation(last.pose, last.models)).corners(1);
        std::vector<glm::vec2> frame(corners.begin(), corners.end());
        ground.fill(frame, ui::background.faded(0.35F));
        ground.line(frame, colour, 2, true);
        ground.dashed_line(
            std::array{to_metres(last.pose.position), to_metres(editor.view().pose_of(regiment).position)}, colour,
            1.8F);
        // Beside the outline, which the tag would hide.
        ground.tag(to_metres(last.pose.position) + glm::vec2(0, 9),
                   fmt::format("{} saw it here", capitalised(last.by.colour())), colour);
    }
}

}  // namespace sandtable::app
