#pragma once

#include <optional>

#include "app/ui/panel.hpp"
#include "sim/match/call_log.hpp"

namespace sandtable::app {

/// An agent's calls, and beside them the arguments and the exact reply of the one in `inspected`, or else the latest.
void call_inspector(const ui::Panel& panel, Rect box, const match::CallLog::Contents& log,
                    std::optional<int>& inspected);

}  // namespace sandtable::app
