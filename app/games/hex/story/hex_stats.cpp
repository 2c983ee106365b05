#include "app/games/hex/story/hex_stats.hpp"

#include "app/games/hex/story/hex_chance_model.hpp"

namespace sandtable::app {

void HexStats::add(const hex::View& view) {
    if (view.last) sample(view.last->before);
    sample(view.board);
}

std::shared_ptr<const MatchStats> HexStats::with(const std::any& view) const {
    auto next = std::make_shared<HexStats>(*this);
    next->add(*std::any_cast<const std::shared_ptr<const hex::View>&>(view));
    return next;
}

void HexStats::sample(const hex::Board& board) {
    const Ticks time = hex::tick_length * board.ticks_played;
    if (chance_samples_.empty() || time > chance_samples_.back().time)
        chance_samples_.push_back({time, hex_chances(board)});
}

}  // namespace sandtable::app
