#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "app/games/battle/input/order_builder.hpp"
#include "app/input/coordinates.hpp"
#include "app/input/input_event.hpp"

namespace sandtable::app {

/// An order's key, and the label and hint of its button.
struct OrderShortcut {
    Key key;
    std::string_view label;
    std::string_view hint;
    PendingOrder pending_order;
};

inline constexpr std::array<OrderShortcut, 6> order_shortcuts{{
    {'m', "Move", "March to a spot, going round enemies", {battle::OrderKind::move}},
    {'g', "Engage", "March to a spot, fighting any enemy on the way", {battle::OrderKind::move, 0, true}},
    {'a', "Attack", "Approach an enemy and fight it, or shoot at it", {battle::OrderKind::attack}},
    {'h', "Hold", "Stay in place: archers keep shooting, and spears brace against cavalry", {battle::OrderKind::hold}},
    {'d', "Defend", "Guard a spot, attacking enemies within 18 m of it", {battle::OrderKind::defend}},
    {'r', "Retreat", "March home without fighting", {battle::OrderKind::retreat}},
}};
/// The spells' keys, in the rulebook's order.
inline constexpr std::string_view spell_keys = "zxcvb";

/// Finds what is drawn at a pixel or inside a box on the screen.
struct RegimentPicker {
    std::function<PickResult(glm::vec2)> pick_at;
    std::function<std::vector<battle::RegimentId>(const Rect&)> regiments_in;
    /// The direction on the field that points up the screen.
    Angle screen_up;
};

/// Turns a seated human's clicks and keys into commands.
class OrderControls {
public:
    /// A command to submit, no command yet, or a refusal.
    using Outcome = Result<std::optional<BattleCommand>>;

    [[nodiscard]] Outcome handle(const InputEvent& event, const battle::View& view, const RegimentPicker& picker);
    /// Begins an order, as its key or button does.
    [[nodiscard]] Outcome choose(const battle::View& view, PendingOrder pending_order);
    /// Call when the pointer leaves the field.
    void forget_pointer() {
        press_.reset();
        if (!keyboard_has_cursor_) cursor_.regiment.reset();
    }

    [[nodiscard]] OrderBuilder& builder() { return builder_; }
    [[nodiscard]] const OrderBuilder& builder() const { return builder_; }
    /// What a click or Enter would point at now.
    [[nodiscard]] const PickResult& cursor() const { return cursor_; }
    [[nodiscard]] bool keyboard_has_cursor() const { return keyboard_has_cursor_; }
    /// Whether the selection is about to be sent to the cursor, so that a preview should be drawn there.
    [[nodiscard]] bool is_placing(const battle::View& view) const;
    [[nodiscard]] std::optional<Rect> selection_box() const;

private:
    struct MousePress {
        MouseButton button;
        glm::vec2 from;
        PickResult pick;
        /// The press was on a regiment during deployment, and the regiment follows the pointer.
        bool drags_regiment = false;
        bool dragged = false;
    };

    void on_press(const InputEvent& event, const battle::View& view, const RegimentPicker& picker);
    void on_motion(const InputEvent& event, const battle::View& view, const RegimentPicker& picker);
    [[nodiscard]] Outcome on_release(const InputEvent& event, const battle::View& view, const RegimentPicker& picker);
    [[nodiscard]] Outcome on_key(const InputEvent& event, const battle::View& view, const RegimentPicker& picker);
    void on_tab(const battle::View& view, bool backwards);
    void select_by_key(const battle::View& view, const std::vector<battle::RegimentId>& regiments);
    void take_cursor(const battle::View& view);
    [[nodiscard]] Outcome confirm(const battle::View& view);

    OrderBuilder builder_;
    std::array<std::vector<battle::RegimentId>, 9> groups_;
    PickResult cursor_;
    bool keyboard_has_cursor_ = false;
    glm::vec2 pointer_{};
    std::optional<MousePress> press_;
};

}  // namespace sandtable::app
