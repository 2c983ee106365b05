#pragma once

#include <any>
#include <vector>

#include "sim/hex/model/resolved_action.hpp"

namespace sandtable::hex {

struct ChosenAction {
    Action action;
    std::string reason = {};

    friend bool operator==(const ChosenAction&, const ChosenAction&) = default;
};

/// The last tick that was resolved.
struct PastTick {
    Board before;
    ResolvedActions resolved_actions;

    /// Those who rallied because they had submitted nothing.
    SeatSet silent;

    friend bool operator==(const PastTick&, const PastTick&) = default;
};

struct ScoreSample {
    std::array<int, max_seats> hexes{};
    std::array<int, max_seats> energy{};

    friend bool operator==(const ScoreSample&, const ScoreSample&) = default;
};
[[nodiscard]] ScoreSample score_sample_of(const Board& board);

/// What everyone knows.
struct PublicFacts {
    Board board;
    std::optional<PastTick> last;
    /// At the start, and after each tick.
    std::vector<ScoreSample> history;
    /// Where players have collided.
    CellSet disputed;

    friend bool operator==(const PublicFacts&, const PublicFacts&) = default;
};

/// Takes a tick that has been resolved on `board` into the rest of the facts.
void record_tick(PublicFacts& facts, const PastTick& tick);

/// The whole game, with what each player has submitted. No player is ever handed one.
struct Frame : PublicFacts {
    std::array<std::optional<ChosenAction>, max_seats> pending;
};

/// The game as one player knows it. Agents, bots and the window get this and nothing else.
struct View : PublicFacts {
    Viewer viewer;
    /// The viewer's own. A spectator is shown nobody's.
    std::optional<ChosenAction> pending;

    friend bool operator==(const View&, const View&) = default;
};

[[nodiscard]] View view_of(const Frame& frame, Viewer viewer);
/// A `shared_ptr<const View>` for each seat, and last the spectator's: what a room publishes.
[[nodiscard]] std::vector<std::any> all_views(const Frame& frame);

}  // namespace sandtable::hex
