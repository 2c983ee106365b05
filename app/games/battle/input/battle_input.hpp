#pragma once

#include <array>

#include "app/games/battle/input/debug_overlay_state.hpp"
#include "app/games/battle/input/order_controls.hpp"
#include "app/games/battle/input/regiment_inspector.hpp"
#include "app/games/battle/scene/battle_scene.hpp"
#include "app/shell/game_input.hpp"

namespace sandtable::app {

class MatchController;

/// The battle's `GameInput`: each human's selection and pending order, and the regiment that a spectator inspects.
class BattleInput final : public GameInput {
public:
    explicit BattleInput(MatchController& controller) : controller_(&controller) {}

    void begin_match() override;
    void reset_view() override;
    void update() override;
    [[nodiscard]] bool read_history(float seconds) override;
    [[nodiscard]] bool intercept(const InputEvent& event) override;
    void handle(const InputEvent& event) override;
    void forget_pointer() override;
    bool cancel() override;
    void end_turn() override;
    [[nodiscard]] std::optional<glm::vec2> keyboard_cursor() const override;
    [[nodiscard]] std::vector<glm::vec2> take_places_to_show() override;

    void choose(PendingOrder pending_order, bool queued = false);
    /// Selects the regiment, or makes it the target of the pending order. `shift` adds it, or queues the order.
    void click_regiment(battle::RegimentId regiment, bool shift);
    /// Moves the camera to the regiment.
    void find_regiment(battle::RegimentId regiment);
    /// Sends the selection to a place, as a right click there does.
    void send_to(glm::vec2 place, bool queued);

    [[nodiscard]] OrderOptions& order_options() { return own_controls().builder().options(); }
    [[nodiscard]] bool shows_all_options() const { return shows_all_options_; }
    void toggle_options_panel() { shows_all_options_ = !shows_all_options_; }

    [[nodiscard]] const BattleScene& scene() const;
    [[nodiscard]] const battle::View& view() const { return scene().view(); }
    [[nodiscard]] const OrderControls& controls() const { return controls_[seat_index()]; }
    [[nodiscard]] DebugOverlayState& debug_overlays() { return debug_overlays_; }
    [[nodiscard]] const DebugOverlayState& debug_overlays() const { return debug_overlays_; }
    /// Whether a player has selected the regiment, or a spectator is inspecting it.
    [[nodiscard]] bool is_highlighted(battle::RegimentId regiment) const;
    /// The regiment whose details are shown.
    [[nodiscard]] std::optional<battle::RegimentId> inspected() const;
    [[nodiscard]] RegimentInspector& inspector() { return inspector_; }

private:
    [[nodiscard]] std::size_t seat_index() const;
    [[nodiscard]] OrderControls& own_controls() { return controls_[seat_index()]; }
    void submit(const OrderControls::Outcome& outcome);
    /// A press on the regiment of an allied human takes command of that army.
    void switch_to_clicked_army(const InputEvent& event);

    MatchController* controller_;
    SeatSet auto_deployed_;
    std::array<OrderControls, max_seats> controls_;
    DebugOverlayState debug_overlays_;
    bool shows_all_options_ = false;
    glm::vec2 pressed_at_{};
    std::optional<battle::RegimentId> inspected_;
    RegimentInspector inspector_;
};

/// The controller must be showing this game.
[[nodiscard]] BattleInput& battle_input(const MatchController& controller);

}  // namespace sandtable::app
