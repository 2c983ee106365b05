#include "sim/match/wall_time.hpp"

#include <chrono>

namespace sandtable::match {

WallTime wall_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace sandtable::match
