#pragma once

#include "sim/battle/codec/value_codec.hpp"
#include "sim/battle/model/edit_commands.hpp"

namespace sandtable::battle {

/// Writes the member `edit` and the members for that kind of edit. A spawn's seat is the seat of the enclosing input.
void write_edit(JsonWriter& out, const Edit& edit, const Rulebook& rules);
[[nodiscard]] Edit read_edit(const JsonCursor& input, Seat seat, const PublicFacts& facts);

}  // namespace sandtable::battle
