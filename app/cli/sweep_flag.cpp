#include "app/cli/sweep_flag.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr double most_sweep_values = 50;

}  // namespace

Result<SweepRange> read_sweep(const std::string& given) {
    const std::size_t equals = given.find('=');
    std::vector<double> numbers;
    const Words parts = split(std::string_view(given).substr(equals + 1), ':');
    for (const std::string_view part : parts) {
        if (const auto number = parse_number(trimmed(part))) numbers.push_back(*number);
    }
    if (equals == std::string::npos || equals == 0 || parts.size() != 3 || numbers.size() != 3 || numbers[2] == 0) {
        return refuse(error::bad_argument,
                      fmt::format("--sweep must be KEY=FROM:TO:STEP with a step other than 0, such as "
                                  "units.knights.points=150:250:20, not {}.",
                                  in_quotes(given)));
    }
    const double step = std::copysign(numbers[2], numbers[1] - numbers[0]);
    // The margin keeps the last value of a range such as 0.1:0.3:0.1.
    const double count = std::floor((numbers[1] - numbers[0]) / step + 1e-9) + 1;
    if (count > most_sweep_values) {
        return refuse(error::bad_argument, fmt::format("--sweep takes {:g} values at most, and this range has {:g}. "
                                                       "Take a larger step.",
                                                       most_sweep_values, count));
    }
    SweepRange range{std::string(trimmed(std::string_view(given).substr(0, equals))), {}};
    for (int index = 0; index < count; ++index) range.values.push_back(numbers[0] + step * index);
    std::ranges::sort(range.values);
    return range;
}

}  // namespace sandtable::app
