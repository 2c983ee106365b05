#include "app/games/battle/input/battle_input.hpp"

#include <glm/geometric.hpp>

#include "app/shell/match_controller.hpp"

namespace sandtable::app {

const BattleScene& BattleHand::scene() const {
    return desk_->vantage().scene().as<BattleScene>();
}

std::size_t BattleHand::seat_index() const {
    return desk_->vantage().viewer().value_or(Seat{}).index;
}

void BattleHand::begin_match() {
    mustered_ = {};
    controls_ = {};
}

void BattleHand::start_afresh() {
    inspected_.reset();
    instruments_.forget_places();
}

void BattleHand::forget_pointer() {
    own_controls().forget_pointer();
    instruments_.forget_pointer();
}

void BattleHand::keep_up() {
    own_controls().commander().keep_up_with(view());
    const Seat seat{seat_index()};
    if (view().stage != battle::Stage::deployment || mustered_.has(seat)) return;
    // The army is shown in its suggested line, so it is put there: what the player sees is then what counts.
    mustered_.add(seat);
    battle::Deploy line;
    for (const battle::OwnRegiment& regiment : view().own) {
        if (!regiment.deployed) line.placements.push_back({regiment.id.text()});
    }
    carry_out(line);
}

bool BattleHand::intercept(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (instruments_.handle(event, desk_->viewfinder().pane_under(event.pointer))) return true;
    if (event.kind == press) pressed_at_ = event.pointer;
    if (event.kind == release && !desk_->vantage().command() && glm::distance(pressed_at_, event.pointer) < 5)
        inspected_ = desk_->viewfinder().picking_at(event.pointer).spot_at(event.pointer).regiment;
    return false;
}

void BattleHand::handle(const InputEvent& event) {
    carry_out(own_controls().handle(event, view(), desk_->viewfinder().picking_at(event.pointer)));
}

bool BattleHand::let_go() {
    if (desk_->vantage().is_live()) own_controls().commander().cancel();
    return std::exchange(inspected_, std::nullopt).has_value();
}

void BattleHand::carry_out(const OrderControls::Outcome& outcome) {
    const auto seat = desk_->vantage().command();
    if (!outcome) desk_->tell(outcome.error().message);
    if (!outcome || !*outcome || !seat) return;
    desk_->drop_notice();
    if (const auto* deploy = std::get_if<battle::Deploy>(&**outcome)) {
        if (const auto placed = seat->submit(*deploy); !placed) desk_->tell(placed.error().message);
    } else if (const auto receipts = seat->submit(std::get<battle::Orders>(**outcome)); !receipts) {
        desk_->tell(receipts.error().message);
    } else {
        for (const auto& receipt : *receipts) {
            if (!receipt) {
                desk_->tell(receipt.error().message);
            } else if (!receipt->notes.empty() && !desk_->notice()) {
                desk_->tell(receipt->notes.front());
            }
        }
    }
}

void BattleHand::choose(Aim aim) {
    carry_out(own_controls().choose(view(), aim));
}

void BattleHand::pick(battle::RegimentId regiment, bool adding) {
    Commander& commander = own_controls().commander();
    const auto place = view().whereabouts(regiment);
    if (place && commander.aim() && commander.aim()->needs_target()) {
        carry_out(commander.point_at(view(), {*place, regiment}));
    } else {
        commander.select(view(), {regiment}, adding);
    }
}

void BattleHand::send_to(glm::vec2 place) {
    carry_out(own_controls().commander().point_at(view(), {to_point(place)}));
}

void BattleHand::finish_step() {
    const auto seat = desk_->vantage().command();
    if (!seat || !desk_->status().awaits(seat->seat())) return;
    if (const auto turn = desk_->status().turn) {
        if (const auto ended = seat->end_turn(*turn, battle::Orders{}); !ended) desk_->tell(ended.error().message);
    } else {
        carry_out(battle::Deploy{{}, true});
    }
}

std::optional<glm::vec2> BattleHand::keyboard_cursor() const {
    return controls().keyboard_has_cursor() ? std::optional(to_metres(controls().cursor().ground)) : std::nullopt;
}

bool BattleHand::is_singled_out(battle::RegimentId regiment) const {
    return desk_->vantage().command() ? controls().commander().is_selected(regiment) : inspected_ == regiment;
}

std::optional<battle::RegimentId> BattleHand::inspected() const {
    if (!desk_->vantage().command()) return inspected_;
    if (const auto pointed_at = controls().cursor().regiment) return pointed_at;
    const auto& selection = controls().commander().selection();
    return selection.empty() ? std::nullopt : std::optional(selection.front());
}

}  // namespace sandtable::app
