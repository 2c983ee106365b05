#pragma once

#include <cstdint>
#include <optional>

#include "app/input/input_event.hpp"
#include "app/input/scroll_mode.hpp"

union SDL_Event;

namespace sandtable::app {

/// Reads SDL's wheel and two-finger events as `wheel` and `pinch` events.
class GestureReader {
public:
    /// On macOS a wheel scrolls by whole notches, and a trackpad by fractions. Elsewhere a fine wheel gives fractions
    /// too, and a trackpad may give whole notches.
#ifdef __APPLE__
    static constexpr bool system_marks_trackpads = true;
#else
    static constexpr bool system_marks_trackpads = false;
#endif

    explicit GestureReader(bool fractions_mean_trackpad = system_marks_trackpads)
        : fractions_mean_trackpad_(fractions_mean_trackpad) {}

    void set_mode(ScrollMode mode) { mode_ = mode; }
    /// Empty if the event neither scrolls nor pinches. The pointer and the modifiers are left for the caller.
    [[nodiscard]] std::optional<InputEvent> read(const SDL_Event& event);

private:
    [[nodiscard]] InputEvent read_scroll(glm::vec2 amount, std::uint32_t time_ms);
    [[nodiscard]] std::optional<InputEvent> read_pinch(float spread);

    /// What the fingers have done since one last came down or lifted.
    struct Touch {
        /// As a share of the trackpad's size.
        float spread = 0;
        bool is_pinching = false;
        bool has_scrolled = false;
    };

    bool fractions_mean_trackpad_;
    ScrollMode mode_ = ScrollMode::automatic;
    std::optional<std::uint32_t> trackpad_scrolled_at_ms_;
    Touch touch_;
};

}  // namespace sandtable::app
