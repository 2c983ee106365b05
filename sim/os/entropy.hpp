#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace sandtable::os {

/// Unambiguous letters and digits from the system's random source. Each has 4.9 bits of entropy.
[[nodiscard]] std::string random_characters(std::size_t count);
/// A seed that is small enough to type, and to survive JSON's floating-point numbers.
[[nodiscard]] std::uint64_t random_seed();

}  // namespace sandtable::os
