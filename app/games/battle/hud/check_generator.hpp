#pragma once

#include <string>

namespace sandtable::app {

class MatchController;

/// The battle's `GameModule::check_generator`. Its asserts are about each army, and about the inspected regiment.
[[nodiscard]] std::string battle_check_generator(MatchController& controller);

}  // namespace sandtable::app
