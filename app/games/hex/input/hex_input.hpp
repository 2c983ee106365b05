#pragma once

#include <array>

#include "app/games/hex/scene/hex_scene.hpp"
#include "app/shell/game_input.hpp"

namespace sandtable::app {

class MatchController;

/// In the order of `hex::ActionKind`.
inline constexpr std::array<Key, 4> action_keys{'e', 'a', 'f', 'r'};

/// The hex that is pointed at in HexWar, and the action that is being aimed.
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

    /// As the action's button does: a rally is submitted, and any other waits for its target.
    void choose(hex::ActionKind kind);

    [[nodiscard]] const HexScene& scene() const;
    [[nodiscard]] std::optional<hex::ActionKind> selected_action() const { return selected_action_; }
    /// Under the pointer, or the keyboard's cursor.
    [[nodiscard]] std::optional<hex::Cell> pointed_at() const { return pointed_at_; }
    /// What a click there would ask for: the action that is aimed, or else the one that suits the hex's owner.
    [[nodiscard]] hex::SubmitAction request_at(hex::Cell cell) const;
    /// The legal targets of the action that is aimed, or else of all.
    [[nodiscard]] hex::CellSet targets() const;

private:
    [[nodiscard]] Seat seat() const;
    void handle_key(const InputEvent& event);
    /// True if the keyboard had it already.
    bool take_cursor();
    void move_cursor(hex::Cell cell);
    void go_to_next_target(bool backwards);
    void submit(const hex::SubmitAction& request);

    MatchController* controller_;
    std::optional<hex::ActionKind> selected_action_;
    std::optional<hex::Cell> pointed_at_;
    std::optional<hex::Cell> pressed_;
    bool by_keyboard_ = false;
    /// Each human's own, since where one left it would tell the next what they had chosen.
    std::array<std::optional<hex::Cell>, max_seats> cursors_;
};

/// Only the cause, from a refusal that goes on to list the targets which the board has lit.
[[nodiscard]] std::string cause_of(const Refusal& refusal);

/// The controller must be showing this game.
[[nodiscard]] HexInput& hex_input(const MatchController& controller);

}  // namespace sandtable::app
