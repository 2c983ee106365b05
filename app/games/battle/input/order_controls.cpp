#include "app/games/battle/input/order_controls.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/input/camera_controls.hpp"
#include "app/input/key_names.hpp"

namespace sandtable::app {

using namespace battle;

namespace {

/// A press that moves the pointer less than this is a click.
constexpr float min_drag_pixels = 7;
/// More for a line, or a hurried right-click would replace the order and the facing that the player meant.
constexpr float min_line_pixels = 14;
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

OrderControls::Outcome OrderControls::handle(const InputEvent& event, const View& view, const RegimentPicker& picker,
                                             const KeyBindings& keys) {
    switch (event.kind) {
        case InputEvent::Kind::keystroke: return on_key(event, view, picker, keys);
        case InputEvent::Kind::release: return on_release(event, view, picker);
        case InputEvent::Kind::press: on_press(event, view, picker); break;
        case InputEvent::Kind::motion: on_motion(event, view, picker); break;
        case InputEvent::Kind::wheel:
        case InputEvent::Kind::pinch:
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
    key_focus_ = KeyFocus::none;
    cursor_ = picker.pick_at(pointer_);
    if (!press_) return;
    const bool lays_line = press_->button == MouseButton::right || builder_.is_entering_order();
    const float moved = glm::distance(press_->from, pointer_);
    // A line that is dragged back to its start is a click again.
    press_->dragged =
        lays_line ? moved > min_line_pixels && !builder_.needs_regiment() : press_->dragged || moved > min_drag_pixels;
    const PickResult& pressed = press_->pick;
    if (!press_->dragged) {
        cursor_ = pressed;
    } else if (press_->drags_regiment && pressed.regiment) {
        if (!builder_.is_selected(*pressed.regiment)) builder_.select(view, {*pressed.regiment});
        cursor_ = {builder_.selection_pose(view).position + cursor_.ground - pressed.ground};
    } else if (lays_line) {
        cursor_ = PickResult::line_between(pressed.ground, cursor_.ground);
    }
}

OrderControls::Outcome OrderControls::on_release(const InputEvent& event, const View& view,
                                                 const RegimentPicker& picker) {
    if (!press_ || press_->button != event.button) return std::nullopt;
    on_motion(event, view, picker);
    const MousePress press = *press_;
    press_.reset();
    const bool is_right = press.button == MouseButton::right;
    if (is_right && builder_.is_entering_order() && !press.dragged && !builder_.needs_watched()) {
        builder_.cancel();
    } else if (is_right || builder_.is_entering_order() || (press.drags_regiment && press.dragged)) {
        last_clicked_.reset();
        return confirm(view, event.modifiers.shift);
    } else if (press.dragged) {
        builder_.select(view, picker.regiments_in(Rect::spanning(press.from, pointer_)), event.modifiers.shift);
    } else {
        on_click(event, view);
    }
    return std::nullopt;
}

void OrderControls::on_click(const InputEvent& event, const View& view) {
    const auto clicked = cursor_.regiment;
    if (std::exchange(last_clicked_, clicked) == clicked && clicked && event.clicks >= 2)
        return builder_.select_type(view, *clicked, event.modifiers.shift);
    builder_.select(view, clicked ? std::vector{*clicked} : std::vector<RegimentId>{}, event.modifiers.shift);
}

OrderControls::Outcome OrderControls::on_key(const InputEvent& event, const View& view, const RegimentPicker& picker,
                                             const KeyBindings& keys) {
    const bool turns_left = keys.matches(battle_key::turn_left, event);
    if (arrow_of(event.key) != glm::vec2()) {
        on_arrow_key(event, view, picker.screen_up);
    } else if (turns_left || keys.matches(battle_key::turn_right, event)) {
        take_cursor(view);
        cursor_.facing =
            cursor_.facing.value_or(builder_.selection_pose(view).facing) + (turns_left ? facing_step : -facing_step);
    } else if (keys.matches(battle_key::form_line, event)) {
        take_cursor(view);
        cursor_.forms_line = !cursor_.forms_line;
    } else if (event.key == key::tab) {
        on_tab(view, event.modifiers.shift);
    } else if (KeyChord::of(event) == KeyChord{key::enter}) {
        return confirm(view, event.modifiers.shift);
    } else if (keys.matches(battle_key::select_all, event)) {
        std::vector<RegimentId> all;
        for (const OwnRegiment& regiment : view.own) all.push_back(regiment.id);
        select_by_key(view, all);
    } else if (event.key >= '1' && event.key <= '9') {
        return on_group_key(event, view);
    } else {
        return on_order_key(event, view, keys);
    }
    return std::nullopt;
}

OrderControls::Outcome OrderControls::on_order_key(const InputEvent& event, const View& view, const KeyBindings& keys) {
    const bool shift = event.modifiers.shift;
    for (const OrderShortcut& order : order_shortcuts) {
        if (keys.matches(order.action, event)) return choose(view, order.pending_order, shift);
    }
    for (SpellIndex spell = 0; spell < std::min(view.rules->spells.size(), battle_key::spells.size()); ++spell) {
        if (keys.matches(battle_key::spells[spell], event)) return choose(view, {OrderKind::cast, spell}, shift);
    }
    for (const OrderOptionInfo& info : order_option_infos()) {
        if (keys.matches(info.action, event) && view.stage == BattleStage::battle)
            builder_.options().cycle(info.option, shift);
    }
    return std::nullopt;
}

OrderControls::Outcome OrderControls::on_group_key(const InputEvent& event, const View& view) {
    const int number = event.key - '0';
    std::vector<RegimentId>& group = groups_[static_cast<std::size_t>(number - 1)];
    if (event.modifiers.control) {
        group = builder_.selection();
        return std::nullopt;
    }
    std::erase_if(group, [&](RegimentId id) { return view.find_own(id) == nullptr || !view.find_own(id)->on_field(); });
    if (group.empty()) {
        return refuse(error::bad_argument, fmt::format("There is no group {}. {} makes one of the selection.", number,
                                                       chord_name(with_control(event.key))));
    }
    std::vector<RegimentId> wanted = event.modifiers.shift ? builder_.selection() : std::vector<RegimentId>();
    wanted.insert(wanted.end(), group.begin(), group.end());
    select_by_key(view, wanted);
    return std::nullopt;
}

void OrderControls::on_arrow_key(const InputEvent& event, const View& view, Angle screen_up) {
    take_cursor(view);
    const glm::vec2 arrow = arrow_of(event.key);
    const Direction up = direction_of(screen_up);
    const Length stride = event.modifiers.shift ? 10_m : 2_m;
    const Point step = up * (stride * -static_cast<int>(arrow.y)) + up.left() * (stride * -static_cast<int>(arrow.x));
    cursor_.ground = clamped(cursor_.ground + step, field_half_size);
    cursor_.regiment = target_near(view, builder_.targets(view), cursor_.ground);
}

void OrderControls::on_tab(const View& view, bool backwards) {
    std::vector<RegimentId> targets = builder_.targets(view);
    if (targets.empty()) {
        builder_.select_next(view, backwards);
        keyboard_has_cursor_ = false;
        take_cursor(view);
        key_focus_ = KeyFocus::selection;
        return;
    }
    if (backwards) std::ranges::reverse(targets);
    const auto current = std::ranges::find(targets, cursor_.regiment.value_or(RegimentId{}));
    const RegimentId next = current == targets.end() || current + 1 == targets.end() ? targets.front() : *(current + 1);
    keyboard_has_cursor_ = true;
    key_focus_ = KeyFocus::cursor;
    cursor_ = {view.known_position(next).value_or(Point{}), next};
}

void OrderControls::select_by_key(const View& view, const std::vector<RegimentId>& regiments) {
    builder_.select(view, regiments);
    keyboard_has_cursor_ = false;
    take_cursor(view);
    key_focus_ = KeyFocus::selection;
}

void OrderControls::take_cursor(const View& view) {
    key_focus_ = KeyFocus::cursor;
    if (!std::exchange(keyboard_has_cursor_, true)) cursor_ = {builder_.selection_pose(view).position};
}

OrderControls::Outcome OrderControls::choose(const View& view, PendingOrder pending_order, bool queued) {
    auto outcome = builder_.choose(view, pending_order, queued);
    if (!outcome || !keyboard_has_cursor_) return outcome;
    cursor_.regiment.reset();
    // The keyboard's cursor starts on the nearest target.
    if (!builder_.targets(view).empty()) on_tab(view, false);
    return outcome;
}

OrderControls::Outcome OrderControls::confirm(const View& view, bool queued) {
    auto outcome = builder_.point_at(view, cursor_, queued);
    if (!outcome) return outcome;
    cursor_ = {cursor_.ground, cursor_.regiment};
    if (keyboard_has_cursor_ && builder_.needs_watched()) on_tab(view, false);
    return outcome;
}

bool OrderControls::is_placing(const View& view) const {
    if (builder_.selection().empty() || builder_.needs_watched()) return false;
    if (const auto& pending_order = builder_.pending_order()) return !pending_order->needs_target();
    const bool is_deploying = view.stage == BattleStage::deployment;
    if (press_ && press_->button == MouseButton::right)
        return is_deploying || !cursor_.regiment || is_friendly(view, cursor_.regiment->seat);
    if (press_) return press_->drags_regiment && press_->dragged;
    return keyboard_has_cursor_ && (cursor_.facing || cursor_.forms_line ||
                                    (is_deploying && cursor_.ground != builder_.selection_pose(view).position));
}

std::optional<Rect> OrderControls::selection_box() const {
    if (!press_ || !press_->dragged || press_->drags_regiment || press_->button != MouseButton::left ||
        builder_.is_entering_order())
        return std::nullopt;
    return Rect::spanning(press_->from, pointer_);
}

std::string OrderControls::groups_of(RegimentId regiment) const {
    std::string numbers;
    for (std::size_t index = 0; index < groups_.size(); ++index) {
        if (std::ranges::count(groups_[index], regiment) > 0) numbers += std::to_string(index + 1);
    }
    return numbers;
}

std::vector<glm::vec2> OrderControls::take_places_to_show(const View& view) {
    const KeyFocus focus = std::exchange(key_focus_, KeyFocus::none);
    if (focus == KeyFocus::cursor) return {to_metres(cursor_.ground)};
    std::vector<glm::vec2> places;
    for (const OwnRegiment& regiment : view.own) {
        if (focus == KeyFocus::selection && builder_.is_selected(regiment.id))
            places.push_back(to_metres(regiment.pose.position));
    }
    return places;
}

}  // namespace sandtable::app
