#pragma once

#include <cstdint>

namespace sandtable::app {

/// `full` adds cast shadows, anti-aliasing, finer figures and finer ground. `light` suits a software renderer.
enum class GraphicsQuality : std::uint8_t { light, full };

}  // namespace sandtable::app
