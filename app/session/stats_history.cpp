#include "app/session/stats_history.hpp"

#include <algorithm>

namespace sandtable::app {

void StatsByViewer::add(const match::RoomSnapshot& room) {
    for (const match::PlayerSnapshot& snapshot : room.per_viewer) {
        if (auto& stats = stats_[slot_of(snapshot.viewer)]) stats = stats->with(snapshot.view);
    }
}

void StatsHistory::catch_up(replay::Playback& playback) {
    const std::vector<replay::Moment>& moments = playback.replay().moments();
    if (moments_read_ == moments.size()) return;
    for (; moments_read_ < moments.size(); ++moments_read_) {
        if (!moments[moments_read_].is_key) continue;
        StatsByViewer stats = before(moments_read_);
        stats.add(playback.at(moments_read_));
        key_frames_.push_back({moments_read_, std::move(stats)});
    }
    last_snapshot_ = playback.at(moments.size() - 1);
    at_end_ = before(moments.size());
    at_end_.add(last_snapshot_);
}

const StatsByViewer& StatsHistory::before(std::size_t moment) const {
    const auto later = std::ranges::upper_bound(key_frames_, moment, {}, &KeyFrame::moment);
    return later == key_frames_.begin() ? at_start_ : std::prev(later)->stats;
}

}  // namespace sandtable::app
