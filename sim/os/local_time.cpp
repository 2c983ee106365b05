#include "sim/os/local_time.hpp"

#include <iomanip>
#include <sstream>

namespace sandtable::os {

std::string format_local_time(std::time_t time, const char* pattern) {
    std::tm local{};
#ifdef _WIN32
    if (localtime_s(&local, &time) != 0) return {};
#else
    if (localtime_r(&time, &local) == nullptr) return {};
#endif
    std::ostringstream text;
    text << std::put_time(&local, pattern);
    return text.str();
}

}  // namespace sandtable::os
