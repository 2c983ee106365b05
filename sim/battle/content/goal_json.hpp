#pragma once

#include "sim/battle/model/map.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable {
class JsonCursor;
}

// A goal as JSON, for map files and for tools' replies.
namespace sandtable::content {

/// `map` must have all its armies. Throws a `ParseError`.
[[nodiscard]] battle::Goal read_goal(const JsonCursor& node, const battle::Map& map);
[[nodiscard]] Json goal_json(const battle::Goal& goal, int decimals);

}  // namespace sandtable::content
