#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sim/hex/model/view.hpp"

namespace sandtable::app {

/// The steps in which a tick resolves, in the rules' order.
enum class TickStep : std::uint8_t { rally, fortify, attack, expand, cleanup, income };
inline constexpr std::array all_steps{TickStep::rally,  TickStep::fortify, TickStep::attack,
                                      TickStep::expand, TickStep::cleanup, TickStep::income};

[[nodiscard]] constexpr std::string_view name_of(TickStep step) {
    return std::array<std::string_view, all_steps.size()>{
        "rally", "fortify", "attacks", "expand", "cleanup", "income"}[std::to_underlying(step)];
}

/// Animates HexWar's last tick one step at a time. It follows the recorded outcomes, and applies no rules of its own.
class TurnAnimation {
public:
    /// Starts finished. `rewind` plays it.
    explicit TurnAnimation(const hex::PublicFacts& facts);

    void rewind();
    void advance(float seconds);

    /// The step that is being animated. Empty once the animation is finished.
    [[nodiscard]] std::optional<TickStep> step() const;
    /// The progress of that step, from 0 to 1.
    [[nodiscard]] float share() const { return share_; }
    /// The blend from the board `before` the step to the board `after` it. It waits for marching figures to arrive.
    [[nodiscard]] float change() const;
    [[nodiscard]] const hex::Board& before() const { return boards_[index_]; }
    [[nodiscard]] const hex::Board& after() const { return boards_[std::min(index_ + 1, all_steps.size())]; }
    /// Whichever of `before` and `after` the blend is nearer to.
    [[nodiscard]] const hex::Board& board() const { return change() < 0.5F ? before() : after(); }
    /// The seats that took part in a step. A step with none is skipped.
    [[nodiscard]] SeatSet actors(TickStep step) const { return actors_[std::to_underlying(step)]; }

private:
    void skip_empty_steps();

    /// The board before each step, and after the last.
    std::array<hex::Board, all_steps.size() + 1> boards_;
    std::array<SeatSet, all_steps.size()> actors_;
    std::size_t index_ = all_steps.size();
    float share_ = 0;
};

}  // namespace sandtable::app
