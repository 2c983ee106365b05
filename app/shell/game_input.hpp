#pragma once

#include <optional>
#include <vector>

#include "app/input/input_event.hpp"

namespace sandtable::app {

/// One game's mouse and keyboard: what is selected or pointed at, and how input becomes commands.
class GameInput {
public:
    virtual ~GameInput() = default;

    /// The room has a new match.
    virtual void begin_match() = 0;
    /// Another match is shown, or another human has taken the window.
    virtual void reset_view() = 0;
    /// Called in each frame in which the user commands a seat.
    virtual void update() {}
    /// Called in each frame, to read some of the recording for the panels that need the match's past. `seconds` is the
    /// last frame's length. True if they have something new to show.
    [[nodiscard]] virtual bool read_history(float /*seconds*/) { return false; }

    /// Sees every event first, even a spectator's. True if it consumed the event.
    [[nodiscard]] virtual bool intercept(const InputEvent& event) = 0;
    /// Takes a seated human's event that was neither a shortcut nor the camera's.
    virtual void handle(const InputEvent& event) = 0;
    /// The pointer has moved over a panel.
    virtual void forget_pointer() = 0;
    /// Esc. True if it cleared a spectator's selection.
    virtual bool cancel() = 0;
    /// The Ready or End turn button.
    virtual void end_turn() = 0;

    /// The place on the table that Enter would point at, while the player is using the keys.
    [[nodiscard]] virtual std::optional<glm::vec2> keyboard_cursor() const = 0;
    /// The places that the key just handled has selected or pointed at, which the camera must show.
    [[nodiscard]] virtual std::vector<glm::vec2> take_places_to_show() {
        const auto cursor = keyboard_cursor();
        return cursor ? std::vector{*cursor} : std::vector<glm::vec2>();
    }
};

}  // namespace sandtable::app
