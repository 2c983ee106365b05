#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "app/platform/fonts/unicode.hpp"

namespace sandtable::app::fonts {

/// Where a font is. The file may be missing or damaged.
struct FontFile {
    std::filesystem::path path;
    /// Its place in a file of several fonts, as FreeType numbers them.
    int index = 0;
    /// Rules characters out without opening the file.
    std::function<bool(char32_t)> may_have = [](char32_t) { return true; };
};

/// The fonts that are installed, with the most suitable first. On Linux it is empty if fontconfig is not installed.
[[nodiscard]] std::vector<FontFile> system_fonts(FontUse use);

}  // namespace sandtable::app::fonts
