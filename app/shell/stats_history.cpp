#include "app/shell/stats_history.hpp"

namespace sandtable::app {
namespace {

Chronicles carried_on(Chronicles chronicles, const match::RoomSnapshot& snapshot) {
    chronicles.resize(snapshot.per_viewer.size());
    for (std::size_t index = 0; index < chronicles.size(); ++index) {
        // Only a battle has one. HexWar's views hold their own past.
        if (const auto view = snapshot.per_viewer[index].view_as<battle::View>()) chronicles[index].add(*view);
    }
    return chronicles;
}

}  // namespace

void History::catch_up(replay::Playback& playback) {
    const std::vector<replay::Moment>& moments = playback.replay().moments();
    if (moments_read_ == moments.size()) return;
    for (; moments_read_ < moments.size(); ++moments_read_) {
        if (moments[moments_read_].is_key)
            pages_.push_back({moments_read_, carried_on(before(moments_read_), playback.at(moments_read_))});
    }
    ending_ = playback.at(moments.size() - 1);
    whole_ = carried_on(before(moments.size()), ending_);
}

Chronicles History::before(std::size_t moment) const {
    const auto later = std::ranges::upper_bound(pages_, moment, {}, &Page::moment);
    return later == pages_.begin() ? Chronicles() : std::prev(later)->chronicles;
}

}  // namespace sandtable::app
