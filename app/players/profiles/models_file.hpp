#pragma once

#include <filesystem>
#include <vector>

#include "app/players/profiles/model_profile.hpp"
#include "sim/core/result.hpp"

namespace sandtable::players {

/// Reads the profiles of a models file. They have no keys yet.
[[nodiscard]] Result<std::vector<ModelProfile>> load_models_file(const std::filesystem::path& file);

}  // namespace sandtable::players
