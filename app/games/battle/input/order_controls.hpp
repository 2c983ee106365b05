#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "app/games/battle/input/battle_keys.hpp"
#include "app/games/battle/input/order_builder.hpp"
#include "app/input/coordinates.hpp"
#include "app/input/input_event.hpp"

namespace sandtable::app {

/// An order's key and label, and the hint of its button.
struct OrderShortcut {
    KeyAction action;
    std::string_view hint;
    PendingOrder pending_order;
};

inline constexpr std::array<OrderShortcut, 6> order_shortcuts{{
    {battle_key::move, "March to a spot, going round enemies", {battle::OrderKind::move}},
    {battle_key::engage, "March to a spot, fighting any enemy on the way", {battle::OrderKind::move, 0, true}},
    {battle_key::attack, "Approach an enemy and fight it, or shoot at it", {battle::OrderKind::attack}},
    {battle_key::hold,
     "Stay in place: archers keep shooting, and spears brace against cavalry",
     {battle::OrderKind::hold}},
    {battle_key::defend, "Guard a spot, attacking enemies within 18 m of it", {battle::OrderKind::defend}},
    {battle_key::retreat, "March home without fighting", {battle::OrderKind::retreat}},
}};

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
    using Outcome = OrderBuilder::Outcome;

    [[nodiscard]] Outcome handle(const InputEvent& event, const battle::View& view, const RegimentPicker& picker,
                                 const KeyBindings& keys);
    /// Begins an order, as its key or button does.
    [[nodiscard]] Outcome choose(const battle::View& view, PendingOrder pending_order, bool queued);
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
    /// The numbers of the control groups that hold the regiment, such as "13". Empty if none does.
    [[nodiscard]] std::string groups_of(battle::RegimentId regiment) const;
    /// As `GameInput::take_places_to_show`.
    [[nodiscard]] std::vector<glm::vec2> take_places_to_show(const battle::View& view);

private:
    /// What a key has just moved.
    enum class KeyFocus : std::uint8_t { none, cursor, selection };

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
    [[nodiscard]] Outcome on_key(const InputEvent& event, const battle::View& view, const RegimentPicker& picker,
                                 const KeyBindings& keys);
    [[nodiscard]] Outcome on_order_key(const InputEvent& event, const battle::View& view, const KeyBindings& keys);
    [[nodiscard]] Outcome on_group_key(const InputEvent& event, const battle::View& view);
    void on_arrow_key(const InputEvent& event, const battle::View& view, Angle screen_up);
    void on_click(const InputEvent& event, const battle::View& view);
    void on_tab(const battle::View& view, bool backwards);
    void select_by_key(const battle::View& view, const std::vector<battle::RegimentId>& regiments);
    void take_cursor(const battle::View& view);
    [[nodiscard]] Outcome confirm(const battle::View& view, bool queued);

    OrderBuilder builder_;
    std::array<std::vector<battle::RegimentId>, 9> groups_;
    PickResult cursor_;
    bool keyboard_has_cursor_ = false;
    KeyFocus key_focus_ = KeyFocus::none;
    /// Both clicks of a double click must be on this regiment.
    std::optional<battle::RegimentId> last_clicked_;
    glm::vec2 pointer_{};
    std::optional<MousePress> press_;
};

}  // namespace sandtable::app
