#include "app/games/battle/editor/ui/units_page.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/editor/ui/property_rows.hpp"
#include "app/games/battle/editor/ui/tool_panels.hpp"

namespace sandtable::app {
namespace {

constexpr float unit_label_width = 104;
constexpr std::size_t unit_value_columns = 3;

/// A number of a unit type, under its key in a rules file.
struct UnitValue {
    std::string_view key;
    std::string_view label;
    double value = 0;
};

std::vector<UnitValue> unit_values_of(const battle::UnitType& type) {
    return {{"points", "Points", static_cast<double>(type.points)},
            {"models", "Models", static_cast<double>(type.models)},
            {"front", "Models abreast", static_cast<double>(type.front)},
            {"attack", "Attack", static_cast<double>(type.attack)},
            {"defence", "Defence", static_cast<double>(type.defence)},
            {"damage", "Damage", type.damage.amount()},
            {"model_health", "Health of each", type.model_health.amount()},
            {"armour", "Armour, 0 to 0.95", type.armour.amount()},
            {"morale", "Morale", type.morale.amount()},
            {"speed", "Speed, m/s", type.speed.amount()},
            {"charge_bonus", "Charge bonus", type.charge_bonus.amount()}};
}

std::vector<UnitValue> bow_values_of(const battle::Bow& bow) {
    return {{"bow/range", "Range, m", bow.range.amount()},
            {"bow/damage", "Arrow damage", bow.damage.amount()},
            {"bow/reload_s", "Reload, s", bow.reload.amount()}};
}

/// Finds the type by its id, because the rules may have been reloaded while its field had the focus.
void edit_unit_type(MapEditor& editor, const std::string& id,
                    const std::function<void(ScenarioRulesEdit&, battle::UnitIndex)>& change) {
    if (const auto type = find_word(id, editor.rules().unit_ids()))
        editor.edit_rules([&](ScenarioRulesEdit& rules) { change(rules, *type); });
}

void draw_unit_values(ui::Panel& panel, MapEditor& editor, EditorFields& fields, const std::string& id,
                      const std::vector<UnitValue>& values) {
    Rect row;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (index % unit_value_columns == 0) row = panel.rest.cut_top(property_height, ui::gap);
        Rect cell = grid_cell(row, index % unit_value_columns, unit_value_columns);
        const UnitValue& shown = values[index];
        panel.text(cell.cut_left(unit_label_width, ui::gap), shown.label, ui::small_muted.right_aligned());
        fields.number(panel, cell, {fmt::format("unit.{}", shown.key)}, shown.value, editor,
                      [&editor, id, key = shown.key](std::optional<double> value) {
                          edit_unit_type(editor, id, [&](ScenarioRulesEdit& rules, battle::UnitIndex type) {
                              rules.set_unit_value(type, key, value.value_or(0));
                          });
                      });
    }
}

void draw_unit_traits(ui::Panel& panel, MapEditor& editor, const battle::UnitType& type) {
    const std::array<RowChoice, 4> traits{
        {{"mounted", "Mounted", "It rides: woods slow it more, and spears hurt it more"},
         {"spears", "Spears", "On hold, it braces against a charge"},
         {"armour_piercing", "Armour-piercing", "Its blows and arrows ignore part of the target's armour"},
         {"bows", "Bows", "It shoots"}}};
    Rect row = panel.rest.cut_top(property_height, ui::gap);
    panel.text(row.cut_left(unit_label_width, ui::gap), "Traits", ui::small_muted.right_aligned());
    for (std::size_t index = 0; index < traits.size(); ++index) {
        const RowChoice& trait = traits[index];
        const bool has_it = std::ranges::count(type.traits(), trait.name) > 0;
        if (panel.button(grid_cell(row, index, traits.size()), "unit.trait." + trait.name, trait.label,
                         {.selected = has_it, .hint = trait.hint}))
            edit_unit_type(editor, type.id, [&](ScenarioRulesEdit& rules, battle::UnitIndex unit) {
                rules.set_unit_trait(unit, trait.name, !has_it);
            });
    }
}

void remove_unit_type(MapEditor& editor, const battle::UnitType& type) {
    for (const MapObject object : objects_of(editor.map())) {
        if (object.kind != MapObject::Kind::regiment || !is_own_unit(type, editor.base_rules())) continue;
        if (editor.map().armies[object.index].regiments[object.part].type == editor.new_regiment_type)
            return editor.show_message(
                fmt::format("{} is of this type. Delete it or change its type first.", object.regiment().text()));
    }
    edit_unit_type(editor, type.id, [](ScenarioRulesEdit& rules, battle::UnitIndex unit) { rules.remove_unit(unit); });
}

void draw_unit_heading(ui::Panel& panel, MapEditor& editor, EditorFields& fields, const battle::UnitType& type) {
    const bool is_own = is_own_unit(type, editor.base_rules());
    Rect row = panel.rest.cut_top(property_height, ui::gap);
    panel.text(row.cut_left(unit_label_width, ui::gap), "Name", ui::small_muted.right_aligned());
    if (panel.button(row.cut_right(80, ui::gap), "unit.remove", is_own ? "Delete" : "Reset",
                     {.enabled = changes_unit(editor.map(), type),
                      .hint = is_own ? "Remove this type" : "Go back to the standard values"}))
        remove_unit_type(editor, type);
    fields.text(panel, row, {"unit.name"}, type.name, [&editor, id = type.id](const std::string& name) {
        if (!name.empty())
            edit_unit_type(editor, id,
                           [&](ScenarioRulesEdit& rules, battle::UnitIndex unit) { rules.rename_unit(unit, name); });
    });
    row = panel.rest.cut_top(property_height, 18);
    panel.text(row.cut_left(unit_label_width, ui::gap), "Advice", ui::small_muted.right_aligned());
    fields.text(panel, row, {"unit.advice", "What players and agents are told of it", 120}, type.advice,
                [&editor, id = type.id](const std::string& advice) {
                    edit_unit_type(editor, id, [&](ScenarioRulesEdit& rules, battle::UnitIndex unit) {
                        rules.set_unit_advice(unit, advice);
                    });
                });
}

bool draw_add_unit_button(const ui::Panel& panel, const Rect& box, MapEditor& editor) {
    if (!panel.button(box, "unit.add", "Add a type like this")) return false;
    std::string id;
    if (!editor.edit_rules([&](ScenarioRulesEdit& rules) { id = rules.add_unit_like(editor.new_regiment_type); }))
        return false;
    editor.new_regiment_type = find_word(id, editor.rules().unit_ids()).value_or(0);
    return true;
}

}  // namespace

void draw_units_page(ui::Panel& panel, MapEditor& editor, EditorFields& fields, bool& scrolls_to_chosen) {
    Rect list = panel.rest.cut_left(190, 16);
    if (draw_add_unit_button(panel, list.cut_bottom(28, ui::gap), editor)) scrolls_to_chosen = true;
    draw_unit_type_list(panel, list, "unit.type", editor, std::exchange(scrolls_to_chosen, false));

    // A copy, since a button may change the rules.
    const battle::UnitType type = editor.rules().units[editor.new_regiment_type];
    draw_unit_heading(panel, editor, fields, type);
    draw_unit_values(panel, editor, fields, type.id, unit_values_of(type));
    panel.rest.cut_top(10);
    draw_unit_traits(panel, editor, type);
    if (type.bows) draw_unit_values(panel, editor, fields, type.id, bow_values_of(type.bow));
    panel.text(panel.rest.cut_bottom(28),
               is_own_unit(type, editor.base_rules())
                   ? fmt::format("Only this scenario has this type. Files and agents call it {}", type.id)
                   : "A standard type. Changes to it apply only in this scenario",
               ui::small_muted.right_aligned());
}

}  // namespace sandtable::app
