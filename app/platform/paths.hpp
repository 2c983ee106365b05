#pragma once

#include <filesystem>

namespace sandtable::app {

/// The program's own files: assets, shaders and fonts.
[[nodiscard]] std::filesystem::path share_dir();
/// The platform's place for a user's data.
[[nodiscard]] std::filesystem::path default_data_dir();

/// An Xlib that was installed with the program would look for its files where it was built. This changes the
/// environment, so it must come before any thread.
void set_xlib_locale_dir();

}  // namespace sandtable::app
