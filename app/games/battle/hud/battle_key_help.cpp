#include "app/games/battle/hud/battle_key_help.hpp"

#include "app/games/battle/input/battle_keys.hpp"
#include "app/games/battle/input/order_options.hpp"
#include "app/input/key_names.hpp"
#include "app/shell/match_keys.hpp"
#include "sim/battle/model/map.hpp"

namespace sandtable::app {

std::vector<KeyActionGroup> battle_key_actions() {
    using namespace battle_key;
    KeyActionGroup orders{
        "Battle orders", battle::game_name, {select_all, battle_key::move, engage, attack, hold, defend, retreat}};
    orders.actions.insert(orders.actions.end(), spells.begin(), spells.end());
    orders.actions.insert(orders.actions.end(), {turn_left, turn_right, form_line});
    KeyActionGroup options{"Order options", battle::game_name, {}};
    for (const OrderOptionInfo& info : order_option_infos()) options.actions.push_back(info.action);
    return {orders, options, {"Battle view", battle::game_name, {match_key::director, battle_key::numbers}}};
}

std::vector<KeyHelpSection> battle_key_help(const KeyBindings& keys) {
    using namespace battle_key;
    const auto option = [](OrderOption which) { return order_option_infos()[std::to_underlying(which)].action; };
    return {
        {"SELECT",
         {{"Click, or drag a box", "Select regiments; Shift adds"},
          {"Double-click", "Select all of a type; on a card, find the regiment"},
          {"Tab, Shift+Tab; " + keys.names_of({select_all}), "The next regiment or target; the whole army"},
          {name_keys("<Ctrl+1> to 9, then 1 to 9"), "Save a group, and select it again"},
          {"Esc", "Cancel the order, then the selection"}}},
        {"COMMAND",
         {{"Right-click", "Move there, or attack that enemy"},
          {"Right-drag", "Lay out a line, from its left end to its right"},
          {"Shift with any order", "Queue it after the regiment's other orders"},
          {"Drag a regiment", "Deploy it"},
          {keys.names_of({battle_key::move, engage, attack}), "Move, engage on the way, attack"},
          {keys.names_of({hold, defend, retreat}), "Hold, defend, retreat"},
          {keys.names_of({spells[0], spells[1], spells[2], spells[3], spells[4]}),
           "Fireball, terror, ward, haste, mend"},
          {"Arrow keys, then Enter", "Point and give the order; Shift for long steps"},
          {keys.names_of({turn_left, turn_right}) + "; " + keys.names_of({form_line}), "Turn the facing; form a line"},
          {keys.names_of({match_key::end_turn}), "Ready, or end the turn"},
          {keys.names_of({match_key::skip_turns}), "Skip turns until the next event"}}},
        {"ORDER OPTIONS",
         {{keys.names_of({option(OrderOption::side), option(OrderOption::pursuit), option(OrderOption::repeat)}),
           "Flank or rear, pursuit, repeat a spell"},
          {keys.names_of({option(OrderOption::distance), option(OrderOption::withdraw), option(OrderOption::pace)}),
           "Keep distance, withdraw, a group's pace"},
          {keys.names_of({option(OrderOption::wait), option(OrderOption::delay)}),
           "Wait for the target, or for a time"}}},
        {"DEBUG",
         {{"F2 to F7", "Grid, ground, graph, routes, arcs, ranges"},
          {"F8, F9, " + keys.names_of({battle_key::numbers}), "Sight probe, ruler, a regiment's numbers"},
          {name_keys("<Ctrl+E>, <Ctrl+Shift+E>"), "The map editor; edit from this moment"}}}};
}

}  // namespace sandtable::app
