#include "sim/hex/model/view.hpp"

#include <memory>

namespace sandtable::hex {

Tally tally_of(const Board& board) {
    Tally tally{{}, board.energy};
    for (Seat seat; seat.index < board.seats; ++seat.index) tally.hexes[seat.index] = board.hexes(seat);
    return tally;
}

void note_tick(PublicFacts& facts, const PastTick& tick) {
    for (const Deed& deed : tick.deeds) {
        if (deed.outcome == Outcome::collided) facts.disputed.add(deed.action.target);
    }
    facts.history.push_back(tally_of(facts.board));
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
