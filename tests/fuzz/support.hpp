#pragma once

#include <stdexcept>

#include "sim/battle/content/asset_catalog.hpp"

namespace sandtable::fuzz {

inline const content::AssetCatalog& shipped_library() {
    static const content::AssetCatalog library = content::AssetCatalog::open(SANDTABLE_ROOT "/assets").value();
    return library;
}

inline void require(bool holds, std::string_view promise) {
    if (!holds) throw std::logic_error(std::string(promise));
}

}  // namespace sandtable::fuzz
