#include "app/client/live_client.hpp"

#include <utility>

#include "app/session/stats_history.hpp"

namespace sandtable::app {

LiveClient::LiveClient(std::unique_ptr<RoomConnection> connection)
    : connection_(std::move(connection)), room_(connection_->poll().room) {}

bool LiveClient::update(float seconds) {
    const RoomConnection::Update news = connection_->poll();
    const auto before = std::exchange(room_, news.room);
    if (news.stats_replaced) ++jump_count_;
    const bool was_recapping = is_recapping();
    update_recap(seconds, policy().seated() && !before->policy.seated());
    return room_ != before || news.agents_changed || news.stats_replaced || was_recapping;
}

void LiveClient::update_recap(float seconds, bool was_just_seated) {
    // A turn-based game needs no recap: the scene that waited behind the curtain animates the last turn itself.
    if (was_just_seated && !status().turn_based) {
        recap_ = snapshot(policy().seated())->turn_recap;
        recap_ticks_ = 0;
    }
    if (!recap_) return;
    if (!status().paused) recap_ticks_ += seconds * static_cast<float>(speed()) * ticks_per_second;
    if (!policy().seated() || recap_ticks_ >= static_cast<float>(recap_->size())) recap_.reset();
}

const match::PlayerSnapshot* LiveClient::snapshot(Viewer viewer) const {
    const auto& held = room_->snapshots[slot_of(viewer)];
    return held ? &*held : nullptr;
}

const std::any* LiveClient::view(Viewer viewer) const {
    const match::PlayerSnapshot* present = snapshot(viewer);
    if (present == nullptr) return nullptr;
    const bool is_recapped = recap_ && viewer == policy().seated();
    return is_recapped ? &(*recap_)[static_cast<std::size_t>(recap_ticks_)] : &present->view;
}

Ticks LiveClient::time() const {
    if (!recap_) return status().time;
    const std::size_t unseen = recap_->size() - 1 - static_cast<std::size_t>(recap_ticks_);
    return status().time - Ticks{static_cast<decltype(Ticks::count)>(unseen)};
}

}  // namespace sandtable::app
