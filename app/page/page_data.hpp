#pragma once

#include <string>
#include <vector>

#include "sim/core/json/json.hpp"

namespace sandtable::app {

/// The JSON as a page holds it: compressed, and in base64, so that no text in it can be read as markup.
[[nodiscard]] std::string packed(const Json& data);

/// Each value less the one before, which compresses far better. Zeros at the end are left out.
[[nodiscard]] Json delta_coded(const std::vector<int>& values);

}  // namespace sandtable::app
