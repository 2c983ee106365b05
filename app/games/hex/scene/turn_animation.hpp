#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sim/hex/model/view.hpp"

namespace sandtable::app {

/// The parts of a tick, in the rules' order.
enum class TickStep : std::uint8_t { rally, fortify, attack, expand, cleanup, income };
inline constexpr std::array all_steps{TickStep::rally,  TickStep::fortify, TickStep::attack,
                                      TickStep::expand, TickStep::cleanup, TickStep::income};

[[nodiscard]] constexpr std::string_view name_of(TickStep step) {
    return std::array<std::string_view, all_steps.size()>{
        "rally", "fortify", "attacks", "expand", "cleanup", "income"}[std::to_underlying(step)];
}

/// HexWar's last tick, shown a step at a time. It goes by what the deeds say came of them, and judges nothing itself.
class TurnAnimation {
public:
    /// It stands at its end.
    explicit TurnAnimation(const hex::PublicFacts& facts);

    void rewind();
    void advance(float seconds);

    /// Empty at its end.
    [[nodiscard]] std::optional<TickStep> step() const;
    /// How far that step has come, from 0 to 1.
    [[nodiscard]] float share() const { return share_; }
    /// How far the board has gone from `before` the step to `after` it. Those who march must first arrive.
    [[nodiscard]] float change() const;
    [[nodiscard]] const hex::Board& before() const { return boards_[index_]; }
    [[nodiscard]] const hex::Board& after() const { return boards_[std::min(index_ + 1, all_steps.size())]; }
    /// The nearer of those two.
    [[nodiscard]] const hex::Board& board() const { return change() < 0.5F ? before() : after(); }
    /// Whom a step concerned. One that concerned nobody is passed over.
    [[nodiscard]] SeatSet actors(TickStep step) const { return actors_[std::to_underlying(step)]; }

private:
    void skip_empty_steps();

    /// Before each step, and after the last.
    std::array<hex::Board, all_steps.size() + 1> boards_;
    std::array<SeatSet, all_steps.size()> actors_;
    std::size_t index_ = all_steps.size();
    float share_ = 0;
};

}  // namespace sandtable::app
