#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/core/result.hpp"

namespace sandtable::app {

/// The flags of `sandtable check`, as they were typed.
struct CheckFlags {
    std::vector<std::string> files;
    std::optional<std::string> rules;
};

/// Checks every file, and fails if any has an error. Warnings do not make it fail.
[[nodiscard]] Result<> run_check_command(const CheckFlags& flags);

}  // namespace sandtable::app
