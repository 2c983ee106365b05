#include "app/games/battle/input/debug_overlay_state.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "sim/battle/model/battlefield.hpp"

namespace sandtable::app {

void DebugOverlayState::toggle(DebugOverlay overlay) {
    const bool wanted = !is_on(overlay);
    if (overlay == DebugOverlay::sight || overlay == DebugOverlay::ruler) {
        // The line is kept, so that the user can switch between the sight probe and the ruler on the same line.
        on_[std::to_underlying(DebugOverlay::sight)] = on_[std::to_underlying(DebugOverlay::ruler)] = false;
        if (!wanted) stop_probing();
    }
    on_[std::to_underlying(overlay)] = wanted;
    shows_bar_ = shows_bar_ || wanted;
}

void DebugOverlayState::stop_probing() {
    on_[std::to_underlying(DebugOverlay::sight)] = on_[std::to_underlying(DebugOverlay::ruler)] = false;
    start_ = end_ = std::nullopt;
}

void DebugOverlayState::toggle_bar() {
    shows_bar_ = !shows_bar_;
    if (shows_bar_) return;
    stop_probing();
    on_.reset();
}

void DebugOverlayState::forget_places() {
    pointed_at_ = start_ = end_ = std::nullopt;
}

std::optional<Segment> DebugOverlayState::line() const {
    const auto end = end_ ? end_ : pointed_at_;
    return start_ && end ? std::optional(Segment{*start_, *end}) : std::nullopt;
}

bool DebugOverlayState::handle_key(const InputEvent& event) {
    if (event.modifiers.control || event.modifiers.alt) return false;
    if (event.key >= key::function(2) && event.key <= key::function(9)) {
        toggle(static_cast<DebugOverlay>(event.key - key::function(2)));
    } else if (event.key == key::escape && is_probing()) {
        stop_probing();
    } else {
        return false;
    }
    return true;
}

bool DebugOverlayState::handle(const InputEvent& event, const Viewport& viewport) {
    using enum InputEvent::Kind;
    if (event.kind == keystroke) return handle_key(event);
    const Point place = to_point(glm::clamp(viewport.ground_under(event.pointer), -2 * half_field, 2 * half_field));
    const Point on_field = battle::clamped(place, battle::field_half_size);
    pointed_at_ = place == on_field || start_ ? std::optional(on_field) : std::nullopt;
    if (event.button != MouseButton::left) return false;

    if (event.kind == press && is_probing() && !event.modifiers.alt && !event.modifiers.control) {
        pressed_at_ = event.pointer;
        if (start_ && !end_) {
            end_ = on_field;
        } else {
            start_ = on_field;
            end_.reset();
        }
        return true;
    }
    if (event.kind != release || !pressed_at_) return false;
    // A drag counts as two clicks.
    if (start_ && glm::distance(*pressed_at_, event.pointer) > 5) end_ = on_field;
    pressed_at_.reset();
    return true;
}

}  // namespace sandtable::app
