#include "app/platform/gesture_reader.hpp"

#include <cmath>

#include <SDL.h>
#include <glm/common.hpp>

namespace sandtable::app {
namespace {

/// A trackpad's amount can happen to be whole. It is still the trackpad's if it follows this closely.
constexpr std::uint32_t longest_swipe_gap_ms = 250;
/// macOS reports a notch for every 10 points that the fingers move. At this rate the field keeps pace with them.
constexpr float trackpad_notch_share = 1.0F / 3;
/// Fingers that scroll or click also drift apart a little.
constexpr float least_pinch_spread = 0.02F;
constexpr float pinch_notches_per_spread = 40;

}  // namespace

std::optional<InputEvent> GestureReader::read(const SDL_Event& event) {
    // SDL's amounts already follow the system's choice of natural scrolling, so `direction` is not applied again.
    if (event.type == SDL_MOUSEWHEEL)
        return read_scroll({event.wheel.preciseX, event.wheel.preciseY}, event.wheel.timestamp);
    if (event.type == SDL_MULTIGESTURE && event.mgesture.numFingers == 2) return read_pinch(event.mgesture.dDist);
    if (event.type == SDL_FINGERDOWN || event.type == SDL_FINGERUP) touch_ = {};
    return std::nullopt;
}

InputEvent GestureReader::read_scroll(glm::vec2 amount, std::uint32_t time_ms) {
    touch_.has_scrolled = true;
    const bool continues_swipe = trackpad_scrolled_at_ms_ && time_ms - *trackpad_scrolled_at_ms_ < longest_swipe_gap_ms;
    const bool is_trackpad = fractions_mean_trackpad_ && (amount != glm::round(amount) || continues_swipe);
    if (is_trackpad) {
        trackpad_scrolled_at_ms_ = time_ms;
        amount *= trackpad_notch_share;
    }
    return {.kind = InputEvent::Kind::wheel,
            .notches = amount.y,
            .notches_right = amount.x,
            .pans = mode_ == ScrollMode::pan || (mode_ == ScrollMode::automatic && is_trackpad)};
}

std::optional<InputEvent> GestureReader::read_pinch(float spread) {
    touch_.spread += spread;
    touch_.is_pinching = touch_.is_pinching || std::abs(touch_.spread) > least_pinch_spread;
    if (!touch_.is_pinching || touch_.has_scrolled) return std::nullopt;
    return InputEvent{.kind = InputEvent::Kind::pinch, .notches = spread * pinch_notches_per_spread};
}

}  // namespace sandtable::app
