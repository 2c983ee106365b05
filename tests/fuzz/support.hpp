#pragma once

#include <stdexcept>

#include "sim/battle/content/asset_catalog.hpp"

namespace sandtable::fuzz {

inline const content::Library& shipped_library() {
    static const content::Library library = content::Library::open(SANDTABLE_ROOT "/assets").value();
    return library;
}

inline void insist(bool holds, std::string_view promise) {
    if (!holds) throw std::logic_error(std::string(promise));
}

}  // namespace sandtable::fuzz
