#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

namespace sandtable::battle {

/// A rectangle of some kind of ground, as a map file lists it. `more` has further keys, each after a comma.
[[nodiscard]] inline std::string patch(std::string_view kind, double west_x, double south_y, double east_x,
                                       double north_y, std::string_view more = {}) {
    return fmt::format(R"({{"kind": "{0}", "points": [{{"x": {1}, "y": {2}}}, {{"x": {3}, "y": {2}}},
                           {{"x": {3}, "y": {4}}}, {{"x": {1}, "y": {4}}}]{5}}})",
                       kind, west_x, south_y, east_x, north_y, more);
}

}  // namespace sandtable::battle
