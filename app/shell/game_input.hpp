#pragma once

#include <optional>

#include "app/input/input_event.hpp"

namespace sandtable::app {

/// The part of a desk that knows one game: what is selected or pointed at, and how input becomes commands.
class GameInput {
public:
    virtual ~GameInput() = default;

    /// The room has a new match.
    virtual void begin_match() = 0;
    /// Another match is shown, or another human has sat down.
    virtual void start_afresh() = 0;
    /// In each frame in which the person at the window commands a seat.
    virtual void keep_up() {}

    /// Sees every event first, even a spectator's. True if nothing else is to have it.
    [[nodiscard]] virtual bool intercept(const InputEvent& event) = 0;
    /// A seated human's event that was no shortcut, nor the camera's.
    virtual void handle(const InputEvent& event) = 0;
    /// The pointer is over a panel.
    virtual void forget_pointer() = 0;
    /// Esc. True if a spectator had something to let go of.
    virtual bool let_go() = 0;
    /// Ready, or End turn.
    virtual void finish_step() = 0;

    /// The place on the table that Enter would point at, while the player is using the keys.
    [[nodiscard]] virtual std::optional<glm::vec2> keyboard_cursor() const = 0;
};

}  // namespace sandtable::app
