#pragma once

#include "sim/battle/model/map.hpp"
#include "sim/core/json/json.hpp"

// The keys of a scenario's regiment that tell of the time before the start. They need map format 3.

namespace sandtable {
class JsonCursor;
}

namespace sandtable::content {

/// Reads the `spells`, `last_seen` and `unannounced` of a regiment of the army at `owner`, in a scenario for `seats`
/// armies. `spec` must have its type and health. Throws a `ParseError`.
void read_regiment_past(const JsonCursor& node, Seat owner, std::size_t seats, const battle::Rulebook& rules,
                        battle::RegimentSpec& spec);
/// Adds those keys to a regiment's JSON, if it needs them.
void add_regiment_past(Json& json, const battle::RegimentSpec& spec, const battle::Rulebook& rules, int decimals);

}  // namespace sandtable::content
