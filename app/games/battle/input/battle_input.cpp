#include "app/games/battle/input/battle_input.hpp"

#include <glm/geometric.hpp>

#include "app/games/battle/input/picking.hpp"
#include "app/games/battle/input/receipt_text.hpp"
#include "app/shell/match_controller.hpp"
#include "app/shell/refusal_text.hpp"

namespace sandtable::app {

BattleInput& battle_input(const MatchController& controller) {
    return dynamic_cast<BattleInput&>(controller.input());
}

const BattleScene& BattleInput::scene() const {
    return battle_scene(controller_->presenter().scene());
}

std::size_t BattleInput::seat_index() const {
    return controller_->presenter().viewer().value_or(Seat{}).index;
}

void BattleInput::begin_match() {
    auto_deployed_ = {};
    controls_ = {};
    inspector_.forget_history();
}

void BattleInput::reset_view() {
    inspected_.reset();
    inspector_.forget_history();
    shows_all_options_ = false;
    debug_overlays_.forget_places();
}

void BattleInput::forget_pointer() {
    own_controls().forget_pointer();
    debug_overlays_.forget_pointer();
}

bool BattleInput::read_history(float seconds) {
    // A commander's cards need the history too, but only for their tooltips.
    if (!inspected() && !controller_->presenter().commanded_seat()) return false;
    return inspector_.read_history(controller_->presenter(), seconds) && inspected();
}

void BattleInput::update() {
    own_controls().builder().drop_lost_regiments(view());
    const Seat seat{seat_index()};
    if (view().stage != battle::BattleStage::deployment || auto_deployed_.has(seat)) return;
    // The army is shown in its suggested line, so deploy it there. What the player sees is then what takes effect.
    auto_deployed_.add(seat);
    battle::Deploy line;
    for (const battle::OwnRegiment& regiment : view().own) {
        if (!regiment.deployed) line.placements.push_back({regiment.id.text()});
    }
    submit(line);
}

bool BattleInput::intercept(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (debug_overlays_.handle(event, controller_->viewports().viewport_under(event.pointer))) return true;
    if (controller_->keys().matches(battle_key::numbers, event)) {
        debug_overlays_.toggle(DebugOverlay::numbers);
        return true;
    }
    if (event.kind == press) pressed_at_ = event.pointer;
    if (event.kind == release && !controller_->presenter().commanded_seat() &&
        glm::distance(pressed_at_, event.pointer) < 5)
        inspected_ = screen_picker_at(controller_->viewports(), event.pointer).pick_at(event.pointer).regiment;
    return false;
}

void BattleInput::handle(const InputEvent& event) {
    switch_to_clicked_army(event);
    submit(own_controls().handle(event, view(), screen_picker_at(controller_->viewports(), event.pointer),
                                 controller_->keys()));
}

void BattleInput::switch_to_clicked_army(const InputEvent& event) {
    if (event.kind != InputEvent::Kind::press || event.button != MouseButton::left || event.modifiers.shift ||
        controls().builder().is_entering_order())
        return;
    const auto clicked = screen_picker_at(controller_->viewports(), event.pointer).pick_at(event.pointer).regiment;
    if (clicked && is_viewers_ally(view(), clicked->seat) &&
        std::ranges::count(controller_->presenter().switchable_seats(), clicked->seat) > 0)
        controller_->switch_army(clicked->seat);
}

bool BattleInput::cancel() {
    if (controller_->presenter().is_live()) own_controls().builder().cancel();
    return std::exchange(inspected_, std::nullopt).has_value();
}

void BattleInput::submit(const OrderControls::Outcome& outcome) {
    const auto seat = controller_->presenter().commanded_seat();
    if (!outcome) controller_->show_notice(outcome.error().message);
    if (!outcome || !*outcome || !seat) return;
    controller_->clear_notice();
    if (const auto* deploy = std::get_if<battle::Deploy>(&**outcome)) {
        if (const auto placed = controller_->act(*seat, *deploy); !placed)
            controller_->show_notice(cause_of(placed.error()));
    } else if (const auto receipts = controller_->act(*seat, std::get<battle::Orders>(**outcome)); !receipts) {
        controller_->show_notice(receipts.error().code == error::stale_turn
                                     ? "This turn has ended. Give the order when the next one begins."
                                     : cause_of(receipts.error()));
    } else {
        if (std::ranges::any_of(*receipts, [](const auto& receipt) { return receipt.has_value(); }))
            order_options().clear_used(std::get<battle::Orders>(**outcome));
        if (std::string text = receipt_text(*receipts); !text.empty()) controller_->show_notice(std::move(text));
    }
}

void BattleInput::choose(PendingOrder pending_order, bool queued) {
    submit(own_controls().choose(view(), pending_order, queued));
}

void BattleInput::click_regiment(battle::RegimentId regiment, bool shift) {
    OrderBuilder& builder = own_controls().builder();
    const auto place = view().known_position(regiment);
    if (place && builder.needs_regiment()) {
        submit(builder.point_at(view(), {*place, regiment}, shift));
    } else {
        builder.select(view(), {regiment}, shift);
    }
}

void BattleInput::find_regiment(battle::RegimentId regiment) {
    if (const auto place = view().known_position(regiment)) controller_->viewports().look_at(to_metres(*place));
}

void BattleInput::send_to(glm::vec2 place, bool queued) {
    submit(own_controls().builder().point_at(view(), {to_point(place)}, queued));
}

std::vector<glm::vec2> BattleInput::take_places_to_show() {
    return own_controls().take_places_to_show(view());
}

void BattleInput::end_turn() {
    const auto seat = controller_->presenter().commanded_seat();
    if (!seat || !controller_->status().awaits(*seat)) return;
    if (const auto turn = controller_->status().turn) {
        controller_->send(command::EndTurn{*seat, *turn, battle::Orders{}});
    } else {
        submit(battle::Deploy{{}, true});
    }
}

std::optional<glm::vec2> BattleInput::keyboard_cursor() const {
    return controls().keyboard_has_cursor() ? std::optional(to_metres(controls().cursor().ground)) : std::nullopt;
}

bool BattleInput::is_highlighted(battle::RegimentId regiment) const {
    return controller_->presenter().commanded_seat() ? controls().builder().is_selected(regiment)
                                                     : inspected_ == regiment;
}

std::optional<battle::RegimentId> BattleInput::inspected() const {
    if (!controller_->presenter().commanded_seat()) return inspected_;
    if (const auto pointed_at = controls().cursor().regiment) return pointed_at;
    const auto& selection = controls().builder().selection();
    return selection.empty() ? std::nullopt : std::optional(selection.front());
}

}  // namespace sandtable::app
