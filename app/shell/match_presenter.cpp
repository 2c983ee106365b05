#include "app/shell/match_presenter.hpp"

#include <algorithm>

namespace sandtable::app {

MatchPresenter::MatchPresenter(std::unique_ptr<RoomConnection> connection, GameModules games)
    : games_(games), room_(std::make_unique<LiveClient>(std::move(connection))), room_scenes_(games) {
    room_scenes_.update(*room_, 0);
}

MatchPresenter::MatchPresenter(replay::Playback playback, std::size_t moment, GameModules games)
    : games_(games), room_scenes_(games) {
    watch(std::move(playback), moment);
}

bool MatchPresenter::update(float seconds) {
    const bool was_moving = std::ranges::any_of(scenes(), &Scene::is_moving);
    const bool room_changed = room_ && update_room(seconds);
    return update_recording(seconds) || room_changed || was_moving;
}

bool MatchPresenter::update_room(float seconds) {
    const Viewer confined_to = may_see_all() ? spectator : viewer();
    const int match_number = live_status().match_number;
    const std::pair before(live_status().paused, live_status().phase);
    const bool changed = room_->update(seconds);
    room_scenes_.update(*room_, seconds);

    // A dev can make the match a playtest, and its player must not lose their army's view and command by that.
    if (confined_to && live_status().playtest) set_viewer(confined_to);
    if (live_status().match_number != match_number) {
        if (!replay_) set_viewer(spectator);
        chosen_before_replay_ = spectator;
        past_.reset();
        rewound_ = false;
    }
    // A replay shows nothing of the room but whether it is paused, and the button that leads back to it.
    return replay_ ? before != std::pair(live_status().paused, live_status().phase) : changed;
}

bool MatchPresenter::update_recording(float seconds) {
    Recording* shown = shown_recording();
    if (shown == nullptr) return false;
    const bool was_playing = shown->client.is_playing();
    const bool changed = shown->client.update(seconds);
    shown->scenes.update(shown->client, seconds);
    const bool has_reached_the_end = was_playing && !shown->client.is_playing();
    if (has_reached_the_end && !replay_) rewound_ = false;
    return changed;
}

MatchPresenter::Recording* MatchPresenter::shown_recording() const {
    if (replay_) return replay_.get();
    return rewound_ && room_->policy().may_see_all() ? past_.get() : nullptr;
}

const ReplayClient* MatchPresenter::replay_client() const {
    const Recording* shown = shown_recording();
    return shown == nullptr ? nullptr : &shown->client;
}

const MatchClient& MatchPresenter::client() const {
    if (const ReplayClient* replay = replay_client()) return *replay;
    return *room_;
}

const MatchClient& MatchPresenter::whole_match() const {
    if (replay_) return replay_->client;
    return *room_;
}

const ViewerScenes& MatchPresenter::shown_scenes() const {
    const Recording* shown = shown_recording();
    return shown == nullptr ? room_scenes_ : shown->scenes;
}

Result<match::AnyReceipt> MatchPresenter::send(const MatchCommand& command) {
    Recording* shown = shown_recording();
    if (shown == nullptr) return room_->send(command);
    auto outcome = shown->client.send(command);
    shown->scenes.update(shown->client, 0);
    return outcome;
}

std::unique_ptr<MatchPresenter::Recording> MatchPresenter::load(replay::Playback playback) const {
    const GameInfo& game = game_named(games_, playback.replay().header().game).info;
    return std::make_unique<Recording>(
        Recording{ReplayClient(std::move(playback), game), ViewerScenes(games_, shown_scenes().terrain())});
}

void MatchPresenter::watch(replay::Playback playback, std::optional<std::size_t> paused_at) {
    if (!replay_) chosen_before_replay_ = chosen_;
    replay_ = load(std::move(playback));
    paused_at ? replay_->client.seek(*paused_at) : replay_->client.play();
    replay_->scenes.update(replay_->client, 0);
    rewound_ = false;
    set_viewer(spectator);
}

void MatchPresenter::go_live() {
    if (replay_) set_viewer(chosen_before_replay_);
    replay_.reset();
    rewound_ = false;
}

bool MatchPresenter::may_scrub() const {
    return replay_ || (room_->policy().may_see_all() && live_status().phase >= match::Phase::battle);
}

void MatchPresenter::scrub_to(Ticks time) {
    if (!replay_) {
        rewound_ = false;
        if (!may_scrub() || time >= live_status().time) return;
        if (!past_) {
            auto playback = room_->connection().open_recording();
            if (!playback) return;
            past_ = load(std::move(*playback));
        }
        past_->client.update(0);
        rewound_ = true;
    }
    Recording& shown = *shown_recording();
    shown.client.seek_time(time);
    shown.scenes.update(shown.client, 0);
}

bool MatchPresenter::is_waiting_for_agents() const {
    const match::RoomStatus& live = status();
    if (!is_live() || !may_see_all() || live.phase != match::Phase::battle || !live.turn || live.turn_running ||
        live.paused)
        return false;
    for (Seat seat; seat.index < live.participants.size(); ++seat.index) {
        if (live.participants[seat.index].kind == match::SeatKind::human && live.is_in_play(seat)) return false;
    }
    return true;
}

void MatchPresenter::set_viewer(Viewer viewer) {
    chosen_ = viewer;
    split_ = false;
}

void MatchPresenter::split() {
    chosen_ = spectator;
    split_ = scene().has_fog();
}

std::optional<Seat> MatchPresenter::own_army() const {
    const Viewer seat = viewer();
    return seat && status().participants[seat->index].kind == match::SeatKind::human ? seat : std::nullopt;
}

std::optional<Seat> MatchPresenter::commanded_seat() const {
    const auto seat = own_army();
    return seat && is_live() && status().is_in_play(*seat) && !is_curtained() && !is_recapping() ? seat : std::nullopt;
}

std::vector<Seat> MatchPresenter::switchable_seats() const {
    return is_recapping() ? std::vector<Seat>() : client().policy().switchable_seats();
}

Scenes MatchPresenter::scenes() const {
    if (is_curtained()) return {};
    if (!is_split()) return {shown_scenes().of(viewer())};
    Scenes armies;
    for (Seat seat; seat.index < status().participants.size(); ++seat.index) armies.push_back(shown_scenes().of(seat));
    return armies;
}

const match::CallLog::Contents* MatchPresenter::calls_of(Seat seat) const {
    return viewer() && viewer() != seat ? nullptr : client().calls_of(seat);
}

VisibleOverlays MatchPresenter::overlays(const Scene& scene) const {
    const bool is_onlooker = may_see_all() && !commanded_seat();
    return client().overlays({is_onlooker ? OverlayAudience::onlooker : OverlayAudience::seated_human, scene.viewer(),
                              [&](std::string_view name) { return scene.unit_in_sight(name).has_value(); }});
}

std::vector<const AuthoredThoughts*> MatchPresenter::thoughts() const {
    std::vector<const AuthoredThoughts*> shown;
    for (const AuthoredThoughts& agent : client().thoughts()) {
        if (!viewer() || viewer() == agent.author.army) shown.push_back(&agent);
    }
    return shown;
}

}  // namespace sandtable::app
