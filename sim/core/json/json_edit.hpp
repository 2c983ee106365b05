#pragma once

#include <string>
#include <vector>

#include "sim/core/json/json.hpp"

namespace sandtable {

/// An empty object with room for that many members. An object that outgrows its room copies every member in depth.
[[nodiscard]] Json object_with_room(std::size_t members);

/// The steps of a path such as `terrain[0].fords[1].width`. `terrain.0.fords.1.width` is the same.
[[nodiscard]] std::vector<std::string> json_path_steps(std::string_view path);

/// Sets the number at the end of `steps`, whose keys match in any letter case. The last key may be a new one. Throws a
/// `ParseError` if the path leads nowhere, or to anything but a number.
void set_json_number(Json& root, const std::vector<std::string>& steps, double number);

}  // namespace sandtable
