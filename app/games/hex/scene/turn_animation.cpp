#include "app/games/hex/scene/turn_animation.hpp"

#include <algorithm>

#include <glm/common.hpp>

namespace sandtable::app {
namespace {

using hex::ActionOutcome;
using hex::Board;

/// The total is a little less than one tick on the clock, so that a game between bots shows every step.
constexpr std::array<float, all_steps.size()> step_seconds{0.35F, 0.4F, 0.8F, 0.6F, 0.35F, 0.35F};

TickStep step_of(hex::ActionKind kind) {
    return std::array{TickStep::expand, TickStep::attack, TickStep::fortify, TickStep::rally}[std::to_underlying(kind)];
}

void weaken(Board& board, hex::Cell cell) {
    if (board.power[cell] > 0) --board.power[cell];
}

void show_power(Board& board, Seat seat, const hex::ResolvedAction& resolved) {
    int& energy = board.energy[seat.index];
    energy =
        std::clamp(energy + (resolved.action.has_target() ? -cost_of(resolved.action.kind) : 1), 0, hex::max_energy);
    if (resolved.outcome == ActionOutcome::fortified)
        board.power[resolved.action.target] = static_cast<std::int16_t>(resolved.power);
    if (resolved.outcome == ActionOutcome::even || resolved.outcome == ActionOutcome::repulsed)
        weaken(board, resolved.from);
    if (resolved.outcome == ActionOutcome::even) weaken(board, resolved.action.target);
}

void show_owner(Board& board, Seat seat, const hex::ResolvedAction& resolved) {
    if (resolved.outcome == ActionOutcome::captured || resolved.outcome == ActionOutcome::expanded)
        board.give(resolved.action.target, seat, 1);
    if (resolved.outcome == ActionOutcome::neutralised) board.give(resolved.action.target, std::nullopt, 0);
}

}  // namespace

TurnAnimation::TurnAnimation(const hex::PublicFacts& facts) {
    boards_.fill(facts.board);
    if (!facts.last) return;
    Board board = facts.last->before;
    for (const TickStep step : {TickStep::rally, TickStep::fortify, TickStep::attack, TickStep::expand}) {
        boards_[std::to_underlying(step)] = board;
        for (const auto show : {show_power, show_owner}) {
            for (Seat seat; seat.index < board.seats; ++seat.index) {
                const hex::ResolvedAction& resolved = facts.last->resolved_actions[seat.index];
                if (facts.last->before.is_out(seat) || step_of(resolved.action.kind) != step) continue;
                actors_[std::to_underlying(step)].add(seat);
                show(board, seat, resolved);
            }
        }
    }
    boards_[std::to_underlying(TickStep::cleanup)] = board;
    boards_[std::to_underlying(TickStep::income)].energy = board.energy;
    for (Seat seat; seat.index < board.seats; ++seat.index) {
        if (board.held[seat.index] != facts.board.held[seat.index])
            actors_[std::to_underlying(TickStep::cleanup)].add(seat);
        if (board.energy[seat.index] < facts.board.energy[seat.index])
            actors_[std::to_underlying(TickStep::income)].add(seat);
    }
}

void TurnAnimation::rewind() {
    index_ = 0;
    share_ = 0;
    skip_empty_steps();
}

void TurnAnimation::advance(float seconds) {
    while (index_ < all_steps.size()) {
        const float left = (1 - share_) * step_seconds[index_];
        if (seconds < left) {
            share_ += seconds / step_seconds[index_];
            return;
        }
        seconds -= left;
        share_ = 0;
        ++index_;
        skip_empty_steps();
    }
}

void TurnAnimation::skip_empty_steps() {
    while (index_ < all_steps.size() && actors_[index_] == SeatSet()) ++index_;
}

std::optional<TickStep> TurnAnimation::step() const {
    return index_ < all_steps.size() ? std::optional(all_steps[index_]) : std::nullopt;
}

float TurnAnimation::change() const {
    const bool has_march = step() == TickStep::attack || step() == TickStep::expand;
    return has_march ? glm::smoothstep(0.45F, 0.85F, share_) : glm::smoothstep(0.0F, 0.7F, share_);
}

}  // namespace sandtable::app
