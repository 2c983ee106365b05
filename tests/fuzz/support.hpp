#pragma once

#include <filesystem>
#include <stdexcept>

#include "sim/battle/content/asset_catalog.hpp"
#include "sim/core/text.hpp"

namespace sandtable::fuzz {

inline const content::AssetCatalog& shipped_library() {
    static const content::AssetCatalog library = content::AssetCatalog::open(SANDTABLE_ROOT "/assets").value();
    return library;
}

inline void require(bool holds, std::string_view promise) {
    if (!holds) throw std::logic_error(std::string(promise));
}

inline bool is_plain_text(std::string_view text) {
    return is_utf8(text) && !text.contains('\x1B');
}

template <class Value>
bool is_accepted(const Result<Value>& result) {
    require(result || is_plain_text(result.error().message), "a refusal is plain text");
    return result.has_value();
}

/// A file in memory. The next call replaces it.
std::filesystem::path as_file(std::string_view bytes);
/// The contents of the project's files in `folders` whose names start with `prefix`.
std::vector<std::string> files_named(std::string_view prefix, std::initializer_list<const char*> folders);

}  // namespace sandtable::fuzz
