#pragma once

#include <bitset>
#include <optional>

#include "app/input/input_event.hpp"
#include "app/scene/viewport.hpp"

namespace sandtable::app {

/// The debug overlays, in the order of their keys from F2. The sight probe and the ruler both use the left button, so
/// only one of them is on at a time.
enum class DebugOverlay : std::uint8_t { grid, ground, graph, routes, arcs, ranges, sight, ruler, numbers };
inline constexpr std::size_t debug_overlay_count = 9;

/// Which debug overlays are on, and the line that the sight probe or the ruler measures.
class DebugOverlayState {
public:
    [[nodiscard]] bool is_on(DebugOverlay overlay) const { return on_[std::to_underlying(overlay)]; }
    void toggle(DebugOverlay overlay);
    [[nodiscard]] bool is_probing() const { return is_on(DebugOverlay::sight) || is_on(DebugOverlay::ruler); }
    void stop_probing();

    [[nodiscard]] bool shows_bar() const { return shows_bar_; }
    /// Closing the bar turns every overlay off.
    void toggle_bar();

    /// `viewport` is the viewport under the pointer. True if the event was consumed.
    [[nodiscard]] bool handle(const InputEvent& event, const Viewport& viewport);
    void forget_pointer() { pointed_at_.reset(); }
    /// Clears the line and the pointer's position. The overlays stay on.
    void forget_places();

    [[nodiscard]] std::optional<Point> pointed_at() const { return pointed_at_; }
    /// The line from the first click to the second, or to the pointer until the second click.
    [[nodiscard]] std::optional<Segment> line() const;
    [[nodiscard]] bool is_pinned() const { return end_.has_value(); }

private:
    [[nodiscard]] bool handle_key(const InputEvent& event);

    std::bitset<debug_overlay_count> on_;
    bool shows_bar_ = false;
    std::optional<Point> pointed_at_;
    std::optional<Point> start_;
    std::optional<Point> end_;
    std::optional<glm::vec2> pressed_at_;
};

}  // namespace sandtable::app
