#include "app/shell/match_presenter.hpp"

namespace sandtable::app {

using match::Phase;

namespace {

/// What `--speed max` comes to when a turn is played back.
constexpr double fastest_playback = 16;
/// So little of a match is not worth reading its tape for.
constexpr Ticks opening_moments = 5_s;

}  // namespace

bool has_stakes(const match::RoomStatus& status) {
    return (status.phase == Phase::deployment || status.phase == Phase::battle) &&
           std::ranges::any_of(status.participants,
                               [](const match::Participant& player) { return player.kind != match::SeatKind::bot; });
}

MatchPresenter::MatchPresenter(match::Host& host, std::string room_id, std::span<const replay::GameFormat> games)
    : host_(&host), room_id_(std::move(room_id)), games_(games), snapshot_(host.snapshot(room_id_)) {
    begin_match();
    if (live_status().time > opening_moments) lacks_past_until_ = live_status().time;
}

void MatchPresenter::begin_match() {
    lacks_past_until_ = live_status().resumed_at;
    scenes_ = scenes_of(*snapshot_, {}, scenes_.empty() ? nullptr : scenes_.back()->shared_land());
    if (!replay_) look_through(spectator);
    chosen_before_replay_ = spectator;
    seated_.reset();
    recap_.reset();
    past_.reset();
    rewound_ = false;
}

bool MatchPresenter::refresh(float seconds) {
    const bool room_changed = host_ != nullptr && refresh_room(seconds);
    return refresh_reel(seconds) || room_changed;
}

bool MatchPresenter::refresh_room(float seconds) {
    const Viewer confined_to = may_see_all() ? spectator : viewer();
    const auto before = std::exchange(snapshot_, host_->snapshot(room_id_));
    const match::RoomStatus& live = live_status();
    // A dev can make the match a playtest, and its player must not lose their army's view and command by that.
    if (confined_to && live.playtest) look_through(confined_to);
    if (live.match_number != before->status().match_number) begin_match();
    if (seated_ && (!live.awaits(*seated_) || live.turn != seated_in_turn_)) seated_.reset();
    const bool agents_called = follow_agents();
    const bool pins_changed = pinboard_.refresh(host_->credentials(), live, match::wall_now());
    const bool recalled = recall_past();

    const bool was_moving = recap_ || std::ranges::any_of(scenes(), &Scene::is_moving);
    const auto speed = static_cast<float>(live.clock.speed.value_or(fastest_playback));
    if (!live.paused) recap_ticks_ += seconds * speed * ticks_per_second;
    if (recap_ && (!seated_ || recap_ticks_ >= static_cast<float>(recap_->size()))) recap_.reset();
    for (std::size_t index = 0; index < scenes_.size(); ++index) {
        if (const std::any* view = view_to_show(snapshot_->per_viewer[index]))
            scenes_[index]->advance(*view, seconds, speed);
    }
    // A replay shows nothing of the room but whether it is paused, and which way leads back to it.
    if (replay_) return live.paused != before->status().paused || live.phase != before->status().phase;
    return was_moving || snapshot_ != before || agents_called || pins_changed || recalled;
}

/// Null for a human behind the curtain, whose scene waits where they left it.
const std::any* MatchPresenter::view_to_show(const match::PlayerSnapshot& player_snapshot) const {
    const Viewer seat = player_snapshot.viewer;
    if (seat && is_hot_seat() && !may_see_all_live()) {
        if (seat != seated_) return nullptr;
        if (recap_) return &(*recap_)[static_cast<std::size_t>(recap_ticks_)];
    }
    return &player_snapshot.view;
}

Ticks MatchPresenter::time() const {
    if (!is_recapping()) return status().time;
    const auto unseen =
        static_cast<decltype(Ticks::count)>(recap_->size() - 1 - static_cast<std::size_t>(recap_ticks_));
    return status().time - Ticks{unseen};
}

bool MatchPresenter::follow_agents() {
    bool changed = false;
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        const std::shared_ptr<const match::Agent> agent = host_->credentials().agent_at({room_id_, seat});
        const int version = agent ? agent->calls.version() : 0;
        if (agent == agents_[seat.index].agent && version == agents_[seat.index].version) continue;
        agents_[seat.index] = {agent, version, agent ? agent->calls.contents() : match::CallLog::Contents{}};
        changed = changed || calls_of(seat) != nullptr;
    }
    return changed;
}

const match::CallLog::Contents* MatchPresenter::calls_of(Seat seat) const {
    if (!may_see_all() || (viewer() && viewer() != seat)) return nullptr;
    if (is_live()) return agents_[seat.index].agent ? &agents_[seat.index].calls : nullptr;
    const std::vector<match::Participant>& players = status().participants;
    const bool is_agent = seat.index < players.size() && players[seat.index].owner == match::SeatKind::agent;
    return is_agent ? &reel()->calls_of(seat) : nullptr;
}

const Scene* MatchPresenter::scene_of_agent(Seat seat) const {
    return calls_of(seat) != nullptr ? scene_of(seat).get() : nullptr;
}

std::vector<Seat> MatchPresenter::humans() const {
    std::vector<Seat> seats;
    for (Seat seat; seat.index < live_status().participants.size(); ++seat.index) {
        if (live_status().participants[seat.index].kind == match::SeatKind::human) seats.push_back(seat);
    }
    return seats;
}

bool MatchPresenter::is_hot_seat() const {
    return live_status().is_hot_seat() && live_status().phase >= Phase::deployment;
}

bool MatchPresenter::may_see_all_live() const {
    // With every human out of a hot seat, the curtain would hide the rest of the match from nobody.
    const auto is_out = [&](Seat seat) { return live_status().eliminated.has(seat); };
    return humans().empty() || live_status().playtest || live_status().phase == Phase::finished ||
           (is_hot_seat() && std::ranges::all_of(humans(), is_out));
}

Viewer MatchPresenter::viewer() const {
    if (may_see_all()) return chosen_;
    return seated_.value_or(humans().front());
}

void MatchPresenter::look_through(Viewer viewer) {
    chosen_ = viewer;
    split_ = false;
}

void MatchPresenter::split() {
    chosen_ = spectator;
    split_ = scene().has_fog();
}

const std::shared_ptr<Scene>& MatchPresenter::scene_of(Viewer viewer) const {
    const Scenes& all = is_live() ? scenes_ : reel()->scenes();
    return viewer ? all[viewer->index] : all.back();
}

Scenes MatchPresenter::scenes() const {
    if (!is_split()) return {scene_of(viewer())};
    Scenes armies;
    for (Seat seat; seat.index < status().participants.size(); ++seat.index) armies.push_back(scene_of(seat));
    return armies;
}

std::optional<match::SeatHandle> MatchPresenter::command() const {
    const Viewer seat = viewer();
    if (!seat || !is_live() || !status().is_in_play(*seat) || is_curtained() || is_recapping() ||
        status().participants[seat->index].kind != match::SeatKind::human) {
        return std::nullopt;
    }
    return match::SeatHandle(*host_, {room_id_, *seat}, match::SeatKind::human);
}

std::optional<Seat> MatchPresenter::next_human() const {
    for (const Seat seat : humans()) {
        if (live_status().awaits(seat)) return seat;
    }
    return std::nullopt;
}

void MatchPresenter::lift_curtain() {
    seated_ = next_human();
    seated_in_turn_ = live_status().turn;
    // In a game of turns, the scene that waited behind the curtain plays the last one out by itself.
    recap_ = seated_ && !live_status().turn_based ? snapshot_->for_viewer(seated_).turn_recap : nullptr;
    recap_ticks_ = 0;
}

}  // namespace sandtable::app
