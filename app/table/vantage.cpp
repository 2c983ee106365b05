#include "app/table/vantage.hpp"

namespace sandtable::app {

using match::Phase;

namespace {

/// What `--speed max` comes to when a turn is played back.
constexpr double fastest_playback = 16;

}  // namespace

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
    recap_.reset();
}

bool Vantage::refresh(float seconds) {
    const auto before = std::exchange(snapshot_, host_->snapshot(room_id_));
    if (status().match_number != before->status().match_number) begin_match();
    if (seated_ && (!status().awaits(*seated_) || status().turn != seated_in_turn_)) seated_.reset();

    const int calls_before = calls_version_;
    follow_agents();

    const bool was_moving = recap_ || std::ranges::any_of(scenes(), &Scene::is_moving);
    const auto speed = static_cast<float>(status().clock.speed.value_or(fastest_playback));
    if (!status().paused) recap_ticks_ += seconds * speed * ticks_per_second;
    if (recap_ && (!seated_ || recap_ticks_ >= static_cast<float>(recap_->size()))) recap_.reset();
    for (std::size_t index = 0; index < scenes_.size(); ++index) {
        if (auto view = view_to_show(snapshot_->outlooks[index]))
            scenes_[index].advance(std::move(view), seconds, speed);
    }
    return was_moving || snapshot_ != before || calls_version_ != calls_before;
}

/// Null for a human behind the curtain, whose scene waits where they left it.
std::shared_ptr<const battle::View> Vantage::view_to_show(const match::Outlook& outlook) const {
    const Viewer seat = outlook.viewer;
    if (seat && is_hot_seat() && !may_see_all()) {
        if (seat != seated_) return nullptr;
        if (recap_)
            return std::any_cast<std::shared_ptr<const battle::View>>(
                (*recap_)[static_cast<std::size_t>(recap_ticks_)]);
    }
    return outlook.view_as<battle::View>();
}

void Vantage::follow_agents() {
    calls_version_ = 0;
    for (Seat seat; seat.index < most_seats; ++seat.index) {
        agents_[seat.index] = host_->credentials().agent_at({room_id_, seat});
        if (const match::CallLog* calls = calls_of(seat)) calls_version_ += calls->version();
    }
}

const match::CallLog* Vantage::calls_of(Seat seat) const {
    const bool readable = may_see_all() && (!viewer() || viewer() == seat);
    return readable && agents_[seat.index] ? &agents_[seat.index]->calls : nullptr;
}

std::optional<Ticks> Vantage::auto_advance_of(Seat seat) const {
    return calls_of(seat) != nullptr && status().phase == Phase::battle ? scene_of(seat).view().auto_advance_in
                                                                        : std::nullopt;
}

std::vector<Seat> Vantage::humans() const {
    std::vector<Seat> seats;
    for (Seat seat; seat.index < status().participants.size(); ++seat.index) {
        if (status().participants[seat.index].kind == match::SeatKind::human) seats.push_back(seat);
    }
    return seats;
}

bool Vantage::is_hot_seat() const {
    return status().is_hot_seat() && status().phase >= Phase::deployment;
}

bool Vantage::may_see_all() const {
    // With every human out of a hot seat, the curtain would hide the rest of the match from nobody.
    const auto is_out = [&](Seat seat) { return status().eliminated.has(seat); };
    return humans().empty() || status().playtest || status().phase == Phase::finished ||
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
    if (!seat || !status().is_in_play(*seat) || is_curtained() || is_recapping() ||
        status().participants[seat->index].kind != match::SeatKind::human) {
        return std::nullopt;
    }
    return match::SeatHandle(*host_, {room_id_, *seat}, match::SeatKind::human);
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
    recap_ = seated_ ? snapshot_->outlook(seated_).last_turn : nullptr;
    recap_ticks_ = 0;
}

}  // namespace sandtable::app
