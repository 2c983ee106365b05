#pragma once

#include <string>

#include "sim/battle/model/frame.hpp"

namespace sandtable::battle {

/// A frame as replay text: complete if `before` is null, and otherwise only the fields that differ.
[[nodiscard]] std::string encode_state(const Frame& frame, const Frame* before);

}  // namespace sandtable::battle
