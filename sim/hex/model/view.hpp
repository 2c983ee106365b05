#pragma once

#include <any>
#include <vector>

#include "sim/hex/model/resolved_action.hpp"

namespace sandtable::hex {

/// A player's pending action, with the reason given for it.
struct ChosenAction {
    Action action;
    std::string reason = {};

    friend bool operator==(const ChosenAction&, const ChosenAction&) = default;
};

/// The last tick that was resolved.
struct PastTick {
    Board before;
    ResolvedActions resolved_actions;

    /// The seats that rallied because they had submitted nothing.
    SeatSet silent;

    friend bool operator==(const PastTick&, const PastTick&) = default;
};

/// Each player's hexes and energy at one point in the game.
struct ScoreSample {
    std::array<int, max_seats> hexes{};
    std::array<int, max_seats> energy{};

    friend bool operator==(const ScoreSample&, const ScoreSample&) = default;
};
[[nodiscard]] ScoreSample score_sample_of(const Board& board);

/// The part of a HexWar game that every player knows.
struct PublicFacts {
    Board board;
    std::optional<PastTick> last;
    /// At the start, and after each tick.
    std::vector<ScoreSample> history;
    /// The cells where players have collided.
    CellSet disputed;

    friend bool operator==(const PublicFacts&, const PublicFacts&) = default;
};

/// Updates `last`, `history` and `disputed`, after a tick has been resolved on `facts.board`.
void record_tick(PublicFacts& facts, const PastTick& tick);

/// The whole game, with every player's pending action. Players are never given a `Frame`.
struct Frame : PublicFacts {
    std::array<std::optional<ChosenAction>, max_seats> pending;
};

/// The game as one player knows it. Agents, bots and the window get this and nothing else.
struct View : PublicFacts {
    Viewer viewer;
    /// The viewer's own pending action. Empty for a spectator.
    std::optional<ChosenAction> pending;

    friend bool operator==(const View&, const View&) = default;
};

[[nodiscard]] View view_of(const Frame& frame, Viewer viewer);
/// The views that a room publishes: a `shared_ptr<const View>` for each seat, and then one for the spectator.
[[nodiscard]] std::vector<std::any> all_views(const Frame& frame);

}  // namespace sandtable::hex
