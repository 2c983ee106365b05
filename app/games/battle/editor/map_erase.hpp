#pragma once

#include "app/games/battle/editor/map_objects.hpp"

namespace sandtable::app {

/// Erases the objects, and any river or polygon that is left with too few points. Orders and goals follow the regiments
/// that are renumbered. Those that name an erased regiment are erased too.
void erase_objects(battle::Map& map, MapObjects objects);
/// Erases the armies and goals of the seats from `seats` on. If that leaves only one team, the teams are dissolved.
void erase_seats_from(battle::Map& map, std::size_t seats);
/// Makes a scenario whose armies say nothing into a plain map.
void erase_empty_armies(battle::Map& map);

template <class Item>
void erase_at(std::vector<Item>& items, std::size_t index) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(index));
}

/// Calls `change` on every first and queued order of the regiment.
template <class Change>
void change_orders_of(battle::RegimentSpec& spec, const Change& change) {
    if (spec.first_order) change(*spec.first_order);
    for (battle::Order& order : spec.queued) change(order);
}

}  // namespace sandtable::app
