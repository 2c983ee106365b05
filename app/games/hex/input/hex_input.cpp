#include "app/games/hex/input/hex_input.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

#include "app/shell/match_controller.hpp"
#include "app/shell/refusal_text.hpp"

namespace sandtable::app {
namespace {

using hex::ActionKind;
using hex::Cell;

std::optional<Cell> cell_under(const Viewport& viewport, glm::vec2 pixel) {
    const auto& scene = hex_scene(*viewport.scene);
    const glm::vec2 hit = viewport.camera.ground_under(pixel, [&](glm::vec2 place) {
        const auto cell = scene.layout().cell_at(place);
        return cell ? scene.tiles()[*cell].centre.z : 0;
    });
    return scene.layout().cell_at(hit);
}

std::string why_no_target(const hex::Board& board, Seat seat, ActionKind kind) {
    const hex::CellSet in_reach = targets_in_reach(board, seat, kind);
    if (!in_reach.empty()) return cause_of(check_action(board, seat, {kind, board.grid->hex(*in_reach)}).error());
    if (kind == ActionKind::fortify) return fmt::format("Every hex of yours is at power {} already.", hex::max_power);
    return fmt::format("No {} hex is next to one of yours.", kind == ActionKind::expand ? "neutral" : "enemy");
}

}  // namespace

HexInput& hex_input(const MatchController& controller) {
    return dynamic_cast<HexInput&>(controller.input());
}

const HexScene& HexInput::scene() const {
    return hex_scene(controller_->presenter().scene());
}

Seat HexInput::seat() const {
    return controller_->presenter().viewer().value_or(Seat{});
}

void HexInput::begin_match() {
    cursors_ = {};
}

void HexInput::reset_view() {
    selected_action_.reset();
    pointed_at_.reset();
    pressed_.reset();
    by_keyboard_ = false;
}

void HexInput::forget_pointer() {
    pressed_.reset();
    if (!by_keyboard_) pointed_at_.reset();
}

bool HexInput::cancel() {
    selected_action_.reset();
    return false;
}

bool HexInput::intercept(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (event.kind != keystroke && event.kind != typing) {
        by_keyboard_ = false;
        pointed_at_ = cell_under(controller_->viewports().all().front(), event.pointer);
        return false;
    }
    const auto is_pressed = [&](const KeyAction& action) { return controller_->keys().matches(action, event); };
    const auto index = static_cast<std::size_t>(std::ranges::find_if(action_keys, is_pressed) - action_keys.begin());
    if (index == action_keys.size() || !controller_->presenter().commanded_seat()) return false;
    choose(static_cast<ActionKind>(index));
    if (!selected_action_) return true;
    take_cursor();
    if (!targets().has(pointed_at_.value_or(0))) go_to_next_target(false);
    return true;
}

void HexInput::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (event.kind == keystroke) return handle_key(event);
    if (event.kind == press && event.button == MouseButton::right) selected_action_.reset();
    if (event.button != MouseButton::left) return;
    if (event.kind == press) pressed_ = pointed_at_;
    if (event.kind == release && std::exchange(pressed_, std::nullopt) == pointed_at_ && pointed_at_)
        submit(request_at(*pointed_at_));
}

void HexInput::handle_key(const InputEvent& event) {
    const glm::vec2 arrow = arrow_of(event.key);
    if (arrow == glm::vec2() && event.key != key::tab && event.key != key::enter) return;
    // Enter acts only once the cursor is visible, since a stray second press may follow the one that lifted the
    // curtain.
    const bool was_shown = take_cursor();
    const Cell cursor = pointed_at_.value_or(0);
    if (event.key == key::tab) return go_to_next_target(event.modifiers.shift);
    if (event.key == key::enter) return was_shown ? submit(request_at(cursor)) : void();
    const glm::vec2 up = heading(controller_->viewports().all().front().camera.yaw());
    move_cursor(scene().layout().step_from(cursor, -arrow.y * up - arrow.x * left_of(up)));
}

bool HexInput::take_cursor() {
    const hex::CellSet own = scene().view().board.held[seat().index];
    const Cell home = own.empty() ? 0 : scene().layout().central_cell(own);
    move_cursor(pointed_at_.value_or(cursors_[seat().index].value_or(home)));
    return std::exchange(by_keyboard_, true);
}

void HexInput::move_cursor(Cell cell) {
    pointed_at_ = cursors_[seat().index] = cell;
}

void HexInput::go_to_next_target(bool backwards) {
    const hex::CellSet legal = targets();
    Cell cell = pointed_at_.value_or(0);
    for (std::size_t tried = 0; tried < hex::max_cells; ++tried) {
        cell = (cell + (backwards ? hex::max_cells - 1 : 1)) % hex::max_cells;
        if (legal.has(cell)) return move_cursor(cell);
    }
}

void HexInput::choose(ActionKind kind) {
    if (kind == ActionKind::rally) return submit({});
    const hex::Board& board = scene().view().board;
    if (legal_targets(board, seat(), kind).empty()) {
        selected_action_.reset();
        return controller_->show_notice(why_no_target(board, seat(), kind));
    }
    selected_action_ = kind;
}

void HexInput::end_turn() {
    if (controller_->status().awaits(seat())) submit({});
}

void HexInput::submit(const hex::SubmitAction& request) {
    const auto commanded = controller_->presenter().commanded_seat();
    if (!commanded) return;
    // The action is for the tick on screen. It is refused if another tick has begun since the last frame.
    if (const auto receipt = controller_->act(*commanded, request, controller_->status().turn); !receipt) {
        return controller_->show_notice(receipt.error().code == error::stale_turn
                                            ? "That tick has ended. Choose again for the next."
                                            : cause_of(receipt.error()));
    }
    selected_action_.reset();
    controller_->clear_notice();
}

hex::SubmitAction HexInput::request_at(Cell cell) const {
    const hex::Board& board = scene().view().board;
    ActionKind suited = ActionKind::expand;
    if (const auto owner = board.owner(cell)) suited = owner == seat() ? ActionKind::fortify : ActionKind::attack;
    return {selected_action_.value_or(suited), board.grid->hex(cell)};
}

hex::CellSet HexInput::targets() const {
    hex::CellSet legal;
    for (const ActionKind kind : hex::targeted_actions) {
        if (kind == selected_action_.value_or(kind)) legal = legal | legal_targets(scene().view().board, seat(), kind);
    }
    return legal;
}

std::optional<glm::vec2> HexInput::keyboard_cursor() const {
    return by_keyboard_ && pointed_at_ ? std::optional(scene().layout().centre_of(*pointed_at_)) : std::nullopt;
}

}  // namespace sandtable::app
