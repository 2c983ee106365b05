#include "app/games/battle/hud/lobby_army_builder.hpp"

#include <fmt/format.h>

#include "app/games/battle/scene/unit_and_spell_styles.hpp"
#include "app/ui/icons.hpp"
#include "app/ui/test_dump.hpp"

namespace sandtable::app {
namespace {

constexpr int points_to_spend = 1000;
constexpr float tile = 22;

}  // namespace

bool draw_army_builder(const ui::Panel& panel, Rect row, Seat seat, const battle::Rulebook& rules,
                       std::vector<battle::UnitIndex>& army, std::size_t added, std::size_t& first_type) {
    const std::string name = fmt::format("army.{}.", seat.number());
    int points = 0;
    for (const battle::UnitIndex type : army) points += rules.units[type].points;
    ui::test_dump::record_number(name + "points", points);

    std::optional<battle::UnitIndex> recruit;
    // A rules file may add more types than fit. The last tile then goes to the next page.
    std::size_t page = 8;
    if (rules.units.size() > page) {
        --page;
        if (panel.button(row.cut_right(tile, 2).centred({tile, tile}), name + "more", "…", {.hint = "More unit types"}))
            first_type += page;
    }
    if (first_type >= rules.units.size()) first_type = 0;
    for (battle::UnitIndex index = std::min(rules.units.size(), first_type + page); index-- > first_type;) {
        const battle::UnitType& type = rules.units[index];
        const bool affordable = points + type.points <= points_to_spend;
        const std::string hint = fmt::format("Add {}: {} points. {}{}", type.name, type.points, type.advice,
                                             affordable ? "" : " Dismiss a regiment first, by clicking it.");
        const ui::ButtonStyle style{.enabled = affordable, .hint = hint};
        const Rect box = row.cut_right(tile, 2).centred({tile, tile});
        if (panel.button(box, name + "add." + type.id, "", style)) recruit = index;
        ui::draw_unit_icon(panel, box.grown(-4), shape_of(type), ui::button_text_colour(style));
    }
    panel.text(row.cut_right(84, 2).grown(-4, 0), fmt::format("{} to spend", points_to_spend - points),
               ui::TextStyle{11, false, ui::muted}.right_aligned());

    ui::test_dump::record_number(name + "added", static_cast<double>(added));
    if (added > 0) {
        const Rect box = row.cut_right(28);
        const std::string hint =
            fmt::format("{} more, to even out the points", pluralize(added, "regiment", "regiments"));
        std::ignore = panel.hit_area(box, name + "added", hint);
        panel.text(box, fmt::format("+{}", added), ui::label.coloured(ui::accent));
    }
    std::optional<std::size_t> dismissed;
    const float pitch = std::min(tile, std::floor(row.size().x / static_cast<float>(army.size())));
    for (std::size_t index = 0; index < army.size(); ++index) {
        const battle::UnitType& type = rules.units[army[index]];
        const Rect box = row.cut_left(pitch).centred({pitch, tile});
        const std::string hint = fmt::format("{}: {} points. {}", type.name, type.points,
                                             army.size() > 1 ? "Click to dismiss." : "An army needs one regiment.");
        const ui::WidgetState widget = panel.hit_area(box, fmt::format("{}dismiss.{}", name, index + 1), hint);
        if (widget.hovered) panel.fill(box, ui::raised_surface, 4);
        if (widget.clicked && army.size() > 1) dismissed = index;
        ui::draw_unit_icon(panel, box.grown(-2), shape_of(type), ui::seat_text_colour(seat));
    }

    if (recruit) army.push_back(*recruit);
    if (dismissed) army.erase(army.begin() + static_cast<std::ptrdiff_t>(*dismissed));
    return recruit || dismissed;
}

}  // namespace sandtable::app
