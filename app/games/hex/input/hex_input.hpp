#pragma once

#include <array>

#include "app/games/hex/scene/hex_scene.hpp"
#include "app/input/key_bindings.hpp"
#include "app/shell/game_input.hpp"

namespace sandtable::app {

class MatchController;

/// The actions' keys, in the order of `hex::ActionKind`.
inline constexpr std::array<KeyAction, 4> action_keys{{{"hexwar_expand", "Expand", {'e'}},
                                                       {"hexwar_attack", "Attack", {'a'}, KeyChord{'q'}},
                                                       {"hexwar_fortify", "Fortify", {'f'}},
                                                       {"hexwar_rally", "Rally", {'r'}}}};

/// HexWar's `GameInput`: the hex under the cursor, and the action that is waiting for a target.
class HexInput final : public GameInput {
public:
    explicit HexInput(MatchController& controller) : controller_(&controller) {}

    void begin_match() override;
    void reset_view() override;
    [[nodiscard]] bool intercept(const InputEvent& event) override;
    void handle(const InputEvent& event) override;
    void forget_pointer() override;
    bool cancel() override;
    void end_turn() override;
    [[nodiscard]] std::optional<glm::vec2> keyboard_cursor() const override;

    /// Selects an action, as its button does. A rally is submitted at once, and any other action waits for a target.
    void choose(hex::ActionKind kind);

    [[nodiscard]] const HexScene& scene() const;
    [[nodiscard]] std::optional<hex::ActionKind> selected_action() const { return selected_action_; }
    /// The hex under the pointer, or under the keyboard's cursor.
    [[nodiscard]] std::optional<hex::Cell> pointed_at() const { return pointed_at_; }
    /// The request that a click on `cell` makes: the selected action, or else the action that suits the hex's owner.
    [[nodiscard]] hex::SubmitAction request_at(hex::Cell cell) const;
    /// The legal targets of the selected action, or of all actions if none is selected.
    [[nodiscard]] hex::CellSet targets() const;

private:
    [[nodiscard]] Seat seat() const;
    void handle_key(const InputEvent& event);
    /// Gives the cursor to the keyboard. True if the keyboard already had it.
    bool take_cursor();
    void move_cursor(hex::Cell cell);
    void go_to_next_target(bool backwards);
    void submit(const hex::SubmitAction& request);

    MatchController* controller_;
    std::optional<hex::ActionKind> selected_action_;
    std::optional<hex::Cell> pointed_at_;
    std::optional<hex::Cell> pressed_;
    bool by_keyboard_ = false;
    /// One cursor for each human, since a shared cursor would show the next player what the last one chose.
    std::array<std::optional<hex::Cell>, max_seats> cursors_;
};

/// The controller must be showing this game.
[[nodiscard]] HexInput& hex_input(const MatchController& controller);

}  // namespace sandtable::app
