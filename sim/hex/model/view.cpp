#include "sim/hex/model/view.hpp"

#include <memory>

namespace sandtable::hex {

ScoreSample score_sample_of(const Board& board) {
    ScoreSample sample{{}, board.energy};
    for (Seat seat; seat.index < board.seats; ++seat.index) sample.hexes[seat.index] = board.hexes(seat);
    return sample;
}

void record_tick(PublicFacts& facts, const PastTick& tick) {
    for (const ResolvedAction& resolved : tick.resolved_actions) {
        if (resolved.outcome == ActionOutcome::collided) facts.disputed.add(resolved.action.target);
    }
    facts.history.push_back(score_sample_of(facts.board));
    facts.last = tick;
}

View view_of(const Frame& frame, Viewer viewer) {
    return {static_cast<const PublicFacts&>(frame), viewer, viewer ? frame.pending[viewer->index] : std::nullopt};
}

std::vector<std::any> all_views(const Frame& frame) {
    std::vector<std::any> views;
    for (Seat seat; seat.index < frame.board.seats; ++seat.index)
        views.emplace_back(std::make_shared<const View>(view_of(frame, seat)));
    views.emplace_back(std::make_shared<const View>(view_of(frame, spectator)));
    return views;
}

}  // namespace sandtable::hex
