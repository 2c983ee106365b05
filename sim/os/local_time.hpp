#pragma once

#include <ctime>
#include <string>

namespace sandtable::os {

/// Formats a time in the user's time zone, with a `strftime` pattern. Empty if the time is out of range.
[[nodiscard]] std::string format_local_time(std::time_t time, const char* pattern);

}  // namespace sandtable::os
