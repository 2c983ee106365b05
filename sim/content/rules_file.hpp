#pragma once

#include <filesystem>

#include "sim/battle/model/rulebook.hpp"
#include "sim/core/result.hpp"

namespace sandtable::content {

[[nodiscard]] Result<battle::Rulebook> load_rules(const std::filesystem::path& file);

}  // namespace sandtable::content
