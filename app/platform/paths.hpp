#pragma once

#include <filesystem>

namespace sandtable::app {

/// The program's own files: assets, shaders and fonts.
[[nodiscard]] std::filesystem::path share_dir();
/// The platform's place for a user's data.
[[nodiscard]] std::filesystem::path default_data_dir();

}  // namespace sandtable::app
