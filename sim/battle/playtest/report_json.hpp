#pragma once

#include "sim/battle/playtest/difference.hpp"
#include "sim/battle/playtest/sweep.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::playtest {

[[nodiscard]] Json report_json(const Report& report);
[[nodiscard]] Json difference_json(const Difference& difference);
[[nodiscard]] Json sweep_json(const Sweep& sweep);

}  // namespace sandtable::playtest
