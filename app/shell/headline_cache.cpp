#include "app/shell/headline_cache.hpp"

namespace sandtable::app {

const std::vector<Headline>& HeadlineCache::headlines(const GameInfo& game, const match::PlayerSnapshot& snapshot,
                                                      const MatchStats* stats) {
    const match::EventLog& events = snapshot.events;
    const Source source{events.size() > events.oldest() ? &events[events.size() - 1] : nullptr, stats, snapshot.viewer,
                        snapshot.status.time, snapshot.status.phase};
    if (source_ != source) {
        headlines_ = game.headlines(snapshot, stats);
        source_ = source;
        events_ = events;
    }
    return headlines_;
}

}  // namespace sandtable::app
