#pragma once

#include "sim/battle/codec/value_codec.hpp"

// An order in a replay. Values are in the rules' own integer units, so they are exact.

namespace sandtable::battle {

void write_order(JsonWriter& out, const Order& order, const Rulebook& rules);
/// Throws a `ParseError`.
[[nodiscard]] Order read_order(const JsonCursor& node, const PublicFacts& facts);

}  // namespace sandtable::battle
