#pragma once

#include "app/session/session.hpp"

namespace sandtable::app {

/// Plays whole battles of four tacticians on this thread, as an arena does, and prints the simulation speed.
[[nodiscard]] Result<> bench_sim(const SessionOptions& options, int seconds);

}  // namespace sandtable::app
