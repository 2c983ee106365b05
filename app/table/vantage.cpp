#include "app/table/vantage.hpp"

namespace sandtable::app {

using match::Phase;

Vantage::Vantage(match::Host& host, std::string room_id)
    : host_(&host), room_id_(std::move(room_id)), snapshot_(host.snapshot(room_id_)) {
    begin_match();
}

void Vantage::begin_match() {
    const auto land = Land::of(*snapshot_->outlook(spectator).view_as<battle::View>()->field,
                               scenes_.empty() ? nullptr : scenes_.back().shared_land());
    scenes_.clear();
    for (const match::Outlook& outlook : snapshot_->outlooks)
        scenes_.emplace_back(outlook.view_as<battle::View>(), land);
    chosen_ = spectator;
    split_ = false;
    seated_.reset();
}

bool Vantage::refresh(float seconds) {
    const auto before = std::exchange(snapshot_, host_->snapshot(room_id_));
    if (status().match_number != before->status().match_number) begin_match();
    if (seated_ && (!status().awaits(*seated_) || status().turn != seated_in_turn_)) seated_.reset();

    const bool was_moving = std::ranges::any_of(scenes(), &Scene::is_moving);
    const auto speed = static_cast<float>(status().clock.speed.value_or(1));
    for (std::size_t index = 0; index < scenes_.size(); ++index) {
        scenes_[index].advance(snapshot_->outlooks[index].view_as<battle::View>(), seconds, speed);
    }
    return was_moving || snapshot_ != before;
}

std::vector<Seat> Vantage::humans() const {
    std::vector<Seat> seats;
    for (Seat seat; seat.index < status().participants.size(); ++seat.index) {
        if (status().participants[seat.index].kind == match::SeatKind::human) seats.push_back(seat);
    }
    return seats;
}

bool Vantage::is_hot_seat() const {
    return humans().size() > 1 && status().phase >= Phase::deployment;
}

bool Vantage::may_see_all() const {
    // With every human out of a hot seat, the curtain would hide the rest of the match from nobody.
    const auto is_out = [&](Seat seat) { return status().eliminated.has(seat); };
    return humans().empty() || status().phase == Phase::finished ||
           (is_hot_seat() && std::ranges::all_of(humans(), is_out));
}

Viewer Vantage::viewer() const {
    if (may_see_all()) return chosen_;
    return seated_.value_or(humans().front());
}

void Vantage::look_through(Viewer viewer) {
    chosen_ = viewer;
    split_ = false;
}

void Vantage::split() {
    chosen_ = spectator;
    split_ = true;
}

std::vector<const Scene*> Vantage::scenes() const {
    if (!is_split()) return {&scene()};
    std::vector<const Scene*> armies;
    for (Seat seat; seat.index < status().participants.size(); ++seat.index) armies.push_back(&scene_of(seat));
    return armies;
}

std::optional<match::SeatHandle> Vantage::command() const {
    const Viewer seat = viewer();
    const bool in_play = status().phase == Phase::deployment || status().phase == Phase::battle;
    if (!seat || !in_play || is_curtained() || status().eliminated.has(*seat) ||
        status().participants[seat->index].kind != match::SeatKind::human) {
        return std::nullopt;
    }
    return match::SeatHandle(*host_, {room_id_, *seat});
}

std::optional<Seat> Vantage::next_human() const {
    for (const Seat seat : humans()) {
        if (status().awaits(seat)) return seat;
    }
    return std::nullopt;
}

void Vantage::lift_curtain() {
    seated_ = next_human();
    seated_in_turn_ = status().turn;
}

}  // namespace sandtable::app
