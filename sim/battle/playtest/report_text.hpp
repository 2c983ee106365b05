#pragma once

#include <string>

#include "sim/battle/playtest/difference.hpp"
#include "sim/battle/playtest/sweep.hpp"

namespace sandtable::playtest {

/// "the last army standing", or "the time limit".
[[nodiscard]] std::string_view ending_text(battle::EndReason ending);

// For a terminal. None ends with a line end.
[[nodiscard]] std::string report_text(const Variant& variant, const Report& report);
[[nodiscard]] std::string difference_text(const Variant& before, const Report& before_report,
                                          const Report& after_report, const Difference& difference);
[[nodiscard]] std::string sweep_text(const Sweep& sweep);

}  // namespace sandtable::playtest
