#pragma once

#include "sim/battle/codec/value_codec.hpp"
#include "sim/battle/model/edit_commands.hpp"

namespace sandtable::battle {

/// The member `edit`, and those that its kind takes. A spawn's seat is that of its input.
void write_edit(JsonWriter& out, const Edit& edit, const Rulebook& rules);
[[nodiscard]] Edit read_edit(const JsonCursor& input, Seat seat, const PublicFacts& facts);

}  // namespace sandtable::battle
