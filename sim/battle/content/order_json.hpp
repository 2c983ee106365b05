#pragma once

#include "sim/battle/model/map.hpp"
#include "sim/battle/model/order_fields.hpp"
#include "sim/core/json/json.hpp"

// An order as JSON in everyday units: a scenario's first orders, and the fields of an order in a tool's reply.

namespace sandtable {
class JsonCursor;
}

namespace sandtable::content {

/// Adds one field's keys to `json`, with numbers rounded to `decimals`.
void add_order_field(Json& json, const battle::OrderField& field, const battle::OrderFieldValue& value,
                     const battle::Rulebook& rules, int decimals);

/// A first order for a map file. It has only the fields that a player can give.
[[nodiscard]] Json first_order_json(const battle::Order& order, const battle::Rulebook& rules, int decimals);

/// Reads the id of one of the map's regiments. Throws a `ParseError`.
[[nodiscard]] battle::RegimentId read_scenario_regiment(const JsonCursor& node, const battle::Map& map);
/// Reads the first order of the regiment `owner`. `map` must have all its armies. Throws a `ParseError`.
[[nodiscard]] battle::Order read_first_order(const JsonCursor& node, battle::RegimentId owner, const battle::Map& map,
                                             const battle::Rulebook& rules);

}  // namespace sandtable::content
