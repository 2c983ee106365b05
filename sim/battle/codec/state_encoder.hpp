#pragma once

#include <string>

#include "sim/battle/model/frame.hpp"

namespace sandtable::battle {

/// A frame as a replay keeps it: whole if there is none `before`, and otherwise only the fields that differ.
[[nodiscard]] std::string encode_state(const Frame& frame, const Frame* before);

}  // namespace sandtable::battle
