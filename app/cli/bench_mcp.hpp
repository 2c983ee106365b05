#pragma once

#include "app/session/session.hpp"

namespace sandtable::app {

/// Hosts the rooms of `options` on loopback, plays every seat over HTTP for `seconds`, and prints how long the calls
/// took.
[[nodiscard]] Result<> bench_mcp(SessionOptions options, int seconds);

}  // namespace sandtable::app
