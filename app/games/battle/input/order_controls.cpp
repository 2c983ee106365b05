#include "app/games/battle/input/order_controls.hpp"

#include <glm/geometric.hpp>

#include "app/input/camera_controls.hpp"

namespace sandtable::app {

using namespace battle;

namespace {

/// In pixels. A hand that shakes less than this has clicked.
constexpr float least_drag = 7;
constexpr AngleDelta facing_step = delta_degrees(15);

/// The nearest thing that the aim could be pointed at, within a few steps of the cursor.
std::optional<RegimentId> target_near(const View& view, const std::vector<RegimentId>& targets, Point cursor) {
    std::optional<RegimentId> nearest;
    std::int64_t least = squared(6_m);
    for (const RegimentId id : targets) {
        const std::int64_t remoteness = distance_squared(view.known_position(id).value_or(Point{}), cursor);
        if (remoteness > least) continue;
        least = remoteness;
        nearest = id;
    }
    return nearest;
}

}  // namespace

OrderControls::Outcome OrderControls::handle(const InputEvent& event, const View& view, const Picking& picking) {
    switch (event.kind) {
        case InputEvent::Kind::keystroke: return on_key(event, view, picking);
        case InputEvent::Kind::release: return on_release(event, view, picking);
        case InputEvent::Kind::press: on_press(event, view, picking); break;
        case InputEvent::Kind::motion: on_motion(event, view, picking); break;
        case InputEvent::Kind::wheel:
        case InputEvent::Kind::typing: break;
    }
    return std::nullopt;
}

void OrderControls::on_press(const InputEvent& event, const View& view, const Picking& picking) {
    press_.reset();
    on_motion(event, view, picking);
    const bool on_own = cursor_.regiment && view.find_own(*cursor_.regiment) != nullptr;
    const bool carries =
        event.button == Button::left && view.stage == Stage::deployment && on_own && !event.modifiers.shift;
    press_ = {event.button, event.pointer, cursor_, carries};
}

void OrderControls::on_motion(const InputEvent& event, const View& view, const Picking& picking) {
    pointer_ = event.pointer;
    keyboard_has_cursor_ = false;
    cursor_ = picking.spot_at(pointer_);
    if (!press_) return;
    press_->dragged = press_->dragged || glm::distance(press_->from, pointer_) > least_drag;
    const PickResult& pressed = press_->spot;
    if (!press_->dragged) {
        cursor_ = pressed;
    } else if (press_->carries && pressed.regiment) {
        if (!commander_.is_selected(*pressed.regiment)) commander_.select(view, {*pressed.regiment});
        cursor_ = {commander_.selection_pose(view).position + cursor_.ground - pressed.ground};
    } else if (press_->button == Button::right || commander_.aim()) {
        cursor_ = {pressed.ground, pressed.regiment, bearing(pressed.ground, cursor_.ground)};
    }
}

OrderControls::Outcome OrderControls::on_release(const InputEvent& event, const View& view, const Picking& picking) {
    if (!press_ || press_->button != event.button) return std::nullopt;
    on_motion(event, view, picking);
    const Press press = *press_;
    press_.reset();
    if (press.button == Button::right && commander_.aim()) {
        commander_.cancel();
    } else if (press.button == Button::right || commander_.aim() || (press.carries && press.dragged)) {
        return confirm(view);
    } else if (press.dragged) {
        commander_.select(view, picking.regiments_in(Rect::spanning(press.from, pointer_)), event.modifiers.shift);
    } else {
        commander_.select(view, cursor_.regiment ? std::vector{*cursor_.regiment} : std::vector<RegimentId>{},
                          event.modifiers.shift);
    }
    return std::nullopt;
}

OrderControls::Outcome OrderControls::on_key(const InputEvent& event, const View& view, const Picking& picking) {
    const Key key = event.key;
    if (const glm::vec2 arrow = arrow_of(key); arrow != glm::vec2()) {
        take_cursor(view);
        const Direction up = direction_of(picking.screen_up);
        const Length stride = event.modifiers.shift ? 10_m : 2_m;
        const Point step =
            up * (stride * -static_cast<int>(arrow.y)) + up.left() * (stride * -static_cast<int>(arrow.x));
        cursor_.ground = clamped(cursor_.ground + step, field_half_size);
        cursor_.regiment = target_near(view, commander_.targets(view), cursor_.ground);
    } else if (key == 'q' || key == 'e') {
        take_cursor(view);
        cursor_.facing =
            cursor_.facing.value_or(commander_.selection_pose(view).facing) + (key == 'q' ? facing_step : -facing_step);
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
        if (event.modifiers.control) group = commander_.selection();
        select_by_key(view, group);
    } else if (const auto* const order = std::ranges::find(order_keys, key, &OrderKey::key);
               order != order_keys.end()) {
        return choose(view, order->aim);
    } else if (const std::size_t spell = key < 128 ? spell_keys.find(static_cast<char>(key)) : spell_keys.npos;
               spell < view.rules->spells.size()) {
        return choose(view, {OrderKind::cast, spell});
    }
    return std::nullopt;
}

void OrderControls::on_tab(const View& view, bool backwards) {
    std::vector<RegimentId> targets = commander_.targets(view);
    if (targets.empty()) {
        commander_.select_next(view, backwards);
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
    commander_.select(view, regiments);
    keyboard_has_cursor_ = false;
    take_cursor(view);
}

void OrderControls::take_cursor(const View& view) {
    if (!std::exchange(keyboard_has_cursor_, true)) cursor_ = {commander_.selection_pose(view).position};
}

OrderControls::Outcome OrderControls::choose(const View& view, PendingOrder aim) {
    auto outcome = commander_.choose(view, aim);
    if (!outcome || !keyboard_has_cursor_) return outcome;
    cursor_.regiment.reset();
    // The keyboard starts on the nearest target.
    if (!commander_.targets(view).empty()) on_tab(view, false);
    return outcome;
}

OrderControls::Outcome OrderControls::confirm(const View& view) {
    auto command = commander_.point_at(view, cursor_);
    if (!command) return pass_on(command);
    cursor_.facing.reset();
    return std::move(*command);
}

bool OrderControls::is_placing(const View& view) const {
    if (commander_.selection().empty()) return false;
    if (const auto& aim = commander_.aim()) return !aim->needs_target();
    if (press_) return press_->button == Button::right || (press_->carries && press_->dragged);
    return keyboard_has_cursor_ && (cursor_.facing || cursor_.ground != commander_.selection_pose(view).position) &&
           view.stage == Stage::deployment;
}

std::optional<Rect> OrderControls::selection_box() const {
    if (!press_ || !press_->dragged || press_->carries || press_->button != Button::left || commander_.aim())
        return std::nullopt;
    return Rect::spanning(press_->from, pointer_);
}

}  // namespace sandtable::app
