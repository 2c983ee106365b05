#pragma once

#include <filesystem>

namespace sandtable::app {

/// The folder with the program's assets, shaders and fonts.
[[nodiscard]] std::filesystem::path share_dir();

/// Points a bundled Xlib at the bundled locale files. It would otherwise look where it was built. This changes the
/// environment, so call it before any thread starts.
void set_xlib_locale_dir();

}  // namespace sandtable::app
