#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace sandtable::os {

/// Letters and digits that cannot be mistaken for each other, from the system's random source: 4.9 bits each.
[[nodiscard]] std::string random_characters(std::size_t count);
/// Small enough to survive JSON's floating point, and to be typed.
[[nodiscard]] std::uint64_t random_seed();

}  // namespace sandtable::os
