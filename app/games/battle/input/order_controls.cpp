#include "app/games/battle/input/order_controls.hpp"

#include <glm/geometric.hpp>

#include "app/input/camera_controls.hpp"

namespace sandtable::app {

using namespace battle;

namespace {

/// A press that moves the pointer less than this is a click.
constexpr float min_drag_pixels = 7;
constexpr AngleDelta facing_step = delta_degrees(15);

/// The nearest of `targets` within a few steps of the cursor.
std::optional<RegimentId> target_near(const View& view, const std::vector<RegimentId>& targets, Point cursor) {
    std::optional<RegimentId> nearest;
    std::int64_t least = squared(6_m);
    for (const RegimentId id : targets) {
        const std::int64_t pick_distance = distance_squared(view.known_position(id).value_or(Point{}), cursor);
        if (pick_distance > least) continue;
        least = pick_distance;
        nearest = id;
    }
    return nearest;
}

}  // namespace

OrderControls::Outcome OrderControls::handle(const InputEvent& event, const View& view, const RegimentPicker& picker) {
    switch (event.kind) {
        case InputEvent::Kind::keystroke: return on_key(event, view, picker);
        case InputEvent::Kind::release: return on_release(event, view, picker);
        case InputEvent::Kind::press: on_press(event, view, picker); break;
        case InputEvent::Kind::motion: on_motion(event, view, picker); break;
        case InputEvent::Kind::wheel:
        case InputEvent::Kind::typing: break;
    }
    return std::nullopt;
}

void OrderControls::on_press(const InputEvent& event, const View& view, const RegimentPicker& picker) {
    press_.reset();
    on_motion(event, view, picker);
    const bool on_own = cursor_.regiment && view.find_own(*cursor_.regiment) != nullptr;
    const bool drags_regiment =
        event.button == MouseButton::left && view.stage == BattleStage::deployment && on_own && !event.modifiers.shift;
    press_ = {event.button, event.pointer, cursor_, drags_regiment};
}

void OrderControls::on_motion(const InputEvent& event, const View& view, const RegimentPicker& picker) {
    pointer_ = event.pointer;
    keyboard_has_cursor_ = false;
    cursor_ = picker.pick_at(pointer_);
    if (!press_) return;
    press_->dragged = press_->dragged || glm::distance(press_->from, pointer_) > min_drag_pixels;
    const PickResult& pressed = press_->pick;
    if (!press_->dragged) {
        cursor_ = pressed;
    } else if (press_->drags_regiment && pressed.regiment) {
        if (!builder_.is_selected(*pressed.regiment)) builder_.select(view, {*pressed.regiment});
        cursor_ = {builder_.selection_pose(view).position + cursor_.ground - pressed.ground};
    } else if (press_->button == MouseButton::right || builder_.pending_order()) {
        cursor_ = {pressed.ground, pressed.regiment, bearing(pressed.ground, cursor_.ground)};
    }
}

OrderControls::Outcome OrderControls::on_release(const InputEvent& event, const View& view,
                                                 const RegimentPicker& picker) {
    if (!press_ || press_->button != event.button) return std::nullopt;
    on_motion(event, view, picker);
    const MousePress press = *press_;
    press_.reset();
    if (press.button == MouseButton::right && builder_.pending_order()) {
        builder_.cancel();
    } else if (press.button == MouseButton::right || builder_.pending_order() ||
               (press.drags_regiment && press.dragged)) {
        return confirm(view);
    } else if (press.dragged) {
        builder_.select(view, picker.regiments_in(Rect::spanning(press.from, pointer_)), event.modifiers.shift);
    } else {
        builder_.select(view, cursor_.regiment ? std::vector{*cursor_.regiment} : std::vector<RegimentId>{},
                        event.modifiers.shift);
    }
    return std::nullopt;
}

OrderControls::Outcome OrderControls::on_key(const InputEvent& event, const View& view, const RegimentPicker& picker) {
    const Key key = event.key;
    if (const glm::vec2 arrow = arrow_of(key); arrow != glm::vec2()) {
        take_cursor(view);
        const Direction up = direction_of(picker.screen_up);
        const Length stride = event.modifiers.shift ? 10_m : 2_m;
        const Point step =
            up * (stride * -static_cast<int>(arrow.y)) + up.left() * (stride * -static_cast<int>(arrow.x));
        cursor_.ground = clamped(cursor_.ground + step, field_half_size);
        cursor_.regiment = target_near(view, builder_.targets(view), cursor_.ground);
    } else if (key == 'q' || key == 'e') {
        take_cursor(view);
        cursor_.facing =
            cursor_.facing.value_or(builder_.selection_pose(view).facing) + (key == 'q' ? facing_step : -facing_step);
    } else if (key == key::tab) {
        on_tab(view, event.modifiers.shift);
    } else if (key == key::enter) {
        return confirm(view);
    } else if (key == 'a' && event.modifiers.control) {
        std::vector<RegimentId> all;
        for (const OwnRegiment& regiment : view.own) all.push_back(regiment.id);
        select_by_key(view, all);
    } else if (key >= '1' && key <= '9') {
        auto& group = groups_[static_cast<std::size_t>(key - '1')];
        if (event.modifiers.control) group = builder_.selection();
        select_by_key(view, group);
    } else if (const auto* const order = std::ranges::find(order_shortcuts, key, &OrderShortcut::key);
               order != order_shortcuts.end()) {
        return choose(view, order->pending_order);
    } else if (const std::size_t spell = key < 128 ? spell_keys.find(static_cast<char>(key)) : spell_keys.npos;
               spell < view.rules->spells.size()) {
        return choose(view, {OrderKind::cast, spell});
    }
    return std::nullopt;
}

void OrderControls::on_tab(const View& view, bool backwards) {
    std::vector<RegimentId> targets = builder_.targets(view);
    if (targets.empty()) {
        builder_.select_next(view, backwards);
        keyboard_has_cursor_ = false;
        take_cursor(view);
        return;
    }
    if (backwards) std::ranges::reverse(targets);
    const auto current = std::ranges::find(targets, cursor_.regiment.value_or(RegimentId{}));
    const RegimentId next = current == targets.end() || current + 1 == targets.end() ? targets.front() : *(current + 1);
    keyboard_has_cursor_ = true;
    cursor_ = {view.known_position(next).value_or(Point{}), next};
}

void OrderControls::select_by_key(const View& view, const std::vector<RegimentId>& regiments) {
    builder_.select(view, regiments);
    keyboard_has_cursor_ = false;
    take_cursor(view);
}

void OrderControls::take_cursor(const View& view) {
    if (!std::exchange(keyboard_has_cursor_, true)) cursor_ = {builder_.selection_pose(view).position};
}

OrderControls::Outcome OrderControls::choose(const View& view, PendingOrder pending_order) {
    auto outcome = builder_.choose(view, pending_order);
    if (!outcome || !keyboard_has_cursor_) return outcome;
    cursor_.regiment.reset();
    // The keyboard's cursor starts on the nearest target.
    if (!builder_.targets(view).empty()) on_tab(view, false);
    return outcome;
}

OrderControls::Outcome OrderControls::confirm(const View& view) {
    auto command = builder_.point_at(view, cursor_);
    if (!command) return pass_on(command);
    cursor_.facing.reset();
    return std::move(*command);
}

bool OrderControls::is_placing(const View& view) const {
    if (builder_.selection().empty()) return false;
    if (const auto& pending_order = builder_.pending_order()) return !pending_order->needs_target();
    if (press_) return press_->button == MouseButton::right || (press_->drags_regiment && press_->dragged);
    return keyboard_has_cursor_ && (cursor_.facing || cursor_.ground != builder_.selection_pose(view).position) &&
           view.stage == BattleStage::deployment;
}

std::optional<Rect> OrderControls::selection_box() const {
    if (!press_ || !press_->dragged || press_->drags_regiment || press_->button != MouseButton::left ||
        builder_.pending_order())
        return std::nullopt;
    return Rect::spanning(press_->from, pointer_);
}

}  // namespace sandtable::app
