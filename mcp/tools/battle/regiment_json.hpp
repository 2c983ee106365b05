#pragma once

#include "mcp/tools/battle/abridging_writer.hpp"
#include "sim/battle/model/view.hpp"

// A regiment as JSON, made from a view. It is written straight to text, since building a tree for every regiment takes
// longer than all the rest of a call.

namespace sandtable::mcp {

// Each of these writes the members of an object that the caller has opened.
void write_visible_regiment(AbridgingWriter& out, const battle::View& view, const battle::VisibleRegiment& regiment);
void write_own_regiment(AbridgingWriter& out, const battle::View& view, const battle::OwnRegiment& regiment);
void write_allied_regiment(AbridgingWriter& out, const battle::View& view, const battle::OwnRegiment& regiment);
void write_sighting(AbridgingWriter& out, const battle::View& view, const battle::Sighting& sighting);

// The same as trees, for a reply about one regiment that has more to add.
[[nodiscard]] Json visible_regiment_json(const battle::View& view, const battle::VisibleRegiment& regiment);
[[nodiscard]] Json own_regiment_json(const battle::View& view, const battle::OwnRegiment& regiment);
[[nodiscard]] Json sighting_json(const battle::View& view, const battle::Sighting& sighting);

}  // namespace sandtable::mcp
