#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace sandtable::app {

/// What scrolling up and down does over the field. It is a setting because only macOS tells a trackpad from a wheel.
enum class ScrollMode : std::uint8_t {
    /// Pans for what is known to be a trackpad, and otherwise zooms.
    automatic,
    zoom,
    pan,
};
inline constexpr std::array<std::string_view, 3> scroll_mode_names{"automatic", "zoom", "pan"};

}  // namespace sandtable::app
