#pragma once

#include <cstdint>
#include <string>

namespace sandtable {

/// A whole number with commas between its thousands: "3,000,000".
[[nodiscard]] std::string with_commas(std::int64_t number);

/// "$1,204.50". An amount under a cent has four decimals, so that it does not show as nothing.
[[nodiscard]] std::string dollars_text(double dollars);

}  // namespace sandtable
