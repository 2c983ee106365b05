#pragma once

#include <cmath>

#include <fmt/format.h>

#include "sim/core/result.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {

/// Validates flag values one after another, and keeps the first error.
class FlagReader {
public:
    [[nodiscard]] const Result<>& outcome() const { return outcome_; }

    void reject(std::string_view flag, std::string_view wanted, std::string_view given) {
        if (outcome_)
            outcome_ =
                refuse(error::bad_argument, fmt::format("{} must be {}, not {}.", flag, wanted, in_quotes(given)));
    }

    std::size_t choice(std::string_view flag, std::string_view given, std::span<const std::string_view> words) {
        const auto found = find_word(given, words);
        if (!found) reject(flag, join_words(words), given);
        return found.value_or(0);
    }

    double number(std::string_view flag, const std::string& given, double minimum, double maximum,
                  std::string_view what = "a number") {
        const auto number = parse_number(given);
        if (number && *number >= minimum && *number <= maximum) return *number;
        reject(flag, fmt::format("{} from {:g} to {:g}", what, minimum, maximum), given);
        return minimum;
    }

    int integer(std::string_view flag, const std::string& given, int minimum, int maximum) {
        const double whole = number(flag, given, minimum, maximum, "a whole number");
        if (whole != std::round(whole)) reject(flag, "a whole number", given);
        return static_cast<int>(whole);
    }

private:
    Result<> outcome_;
};

}  // namespace sandtable::app
