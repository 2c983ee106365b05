#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/result.hpp"

namespace sandtable::app {

struct CheckFlags {
    std::vector<std::string> files;
    std::optional<std::string> rules;
};

/// Goes through every file, and is refused if any is at fault. A warning is no fault.
[[nodiscard]] Result<> run_check_command(const CheckFlags& flags);

}  // namespace sandtable::app
