#pragma once

#include <string>

#include "sim/battle/playtest/report.hpp"

namespace sandtable::playtest {

/// "62%".
[[nodiscard]] std::string percent_text(double share);
/// "62% (55% to 69%)".
[[nodiscard]] std::string share_text(const arena::Estimate& share);

/// Whether the teams' shares differ by more than chance would make them, 95 times in 100.
[[nodiscard]] bool is_uneven(const Variant& variant, const Report& report);
[[nodiscard]] std::string verdict_of(const Variant& variant, const Report& report);

}  // namespace sandtable::playtest
