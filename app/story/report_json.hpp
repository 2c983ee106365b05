#pragma once

#include "app/story/match_report.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::app {

[[nodiscard]] Json report_json(const MatchReport& report);

}  // namespace sandtable::app
