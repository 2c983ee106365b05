#pragma once

#include "sim/content/json_text.hpp"
#include "sim/hex/model/view.hpp"

namespace sandtable::mcp {

/// `action`, with `target_q` and `target_r` if it has a target.
void add_action(Json& json, const hex::Grid& grid, hex::Action action);

}  // namespace sandtable::mcp
