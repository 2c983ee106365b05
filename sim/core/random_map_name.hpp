#pragma once

#include <string_view>

namespace sandtable {

/// The map name that asks for a map generated from the seed, on the command line and in an arena's results.
inline constexpr std::string_view random_map_name = "random";

}  // namespace sandtable
