#include "sim/core/number_text.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sandtable {
namespace {

std::string group_thousands(std::string number) {
    const std::size_t first_digit = number.starts_with('-') ? 1 : 0;
    for (std::size_t end = std::min(number.find('.'), number.size()); end > first_digit + 3; end -= 3)
        number.insert(end - 3, ",");
    return number;
}

}  // namespace

std::string with_commas(std::int64_t number) {
    return group_thousands(std::to_string(number));
}

std::string dollars_text(double dollars) {
    const bool is_under_a_cent = dollars > 0 && dollars < 0.01;
    return "$" + group_thousands(fmt::format("{:.{}f}", dollars, is_under_a_cent ? 4 : 2));
}

}  // namespace sandtable
