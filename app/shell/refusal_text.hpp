#pragma once

#include <string>

#include "sim/core/result.hpp"

namespace sandtable::app {

/// Why a room refused a player's action, for a person. It leaves out the advice that follows for an agent, such as the
/// tool to call or the list of legal targets.
[[nodiscard]] std::string cause_of(const Refusal& refusal);

}  // namespace sandtable::app
