// The part of `MatchPresenter` that looks at a replay, or back in the room's own match.

#include "app/games/battle/scene/battle_scene.hpp"
#include "app/shell/match_presenter.hpp"
#include "sim/replay/match_recorder.hpp"
#include "sim/replay/replay_buffer.hpp"

namespace sandtable::app {

MatchPresenter::MatchPresenter(replay::Playback playback) : replay_(std::in_place, std::move(playback), nullptr) {
    snapshot_ = std::make_shared<const match::RoomSnapshot>(replay_->snapshot());
}

const ReplayPlayer* MatchPresenter::reel() const {
    if (replay_) return &*replay_;
    return rewound_ && past_ && may_see_all_live() ? &*past_ : nullptr;
}

bool MatchPresenter::refresh_reel(float seconds) {
    ReplayPlayer* showing = reel();
    if (showing == nullptr) return false;
    const bool gained = showing->catch_up();
    const bool was_playing = showing->is_playing();
    const bool moved = showing->advance(seconds);
    const bool has_caught_up = was_playing && !showing->is_playing();
    if (has_caught_up && !replay_) rewound_ = false;
    return gained || moved;
}

void MatchPresenter::watch(replay::Playback playback) {
    if (!replay_) chosen_before_replay_ = chosen_;
    auto land = scene().shared_land();
    replay_.emplace(std::move(playback), std::move(land));
    rewound_ = false;
    look_through(spectator);
}

Result<replay::Playback> MatchPresenter::follow_room() const {
    if (!may_see_all_live()) return refuse(error::forbidden, "A player cannot look back until the match is over.");
    return follow_recording();
}

Result<replay::Playback> MatchPresenter::follow_recording() const {
    auto replay_buffer = replay::replay_buffer_of(*snapshot_);
    if (!replay_buffer) return refuse(error::unavailable, "Nothing of this match has been recorded.");
    return replay::Playback::follow(std::move(replay_buffer), games_);
}

bool MatchPresenter::open_past() {
    if (past_) {
        past_->catch_up();
    } else if (auto playback = follow_recording()) {
        past_.emplace(std::move(*playback), scenes_.back()->shared_land());
    }
    return past_.has_value();
}

/// A branch's tape begins with the match that it came from. Each scene takes only its own viewer's part of that.
bool MatchPresenter::recall_past() {
    if (!lacks_past_until_) return false;
    const Ticks joined_at = *lacks_past_until_;
    if (!open_past() || !past_ || past_->end_time() < joined_at) return false;
    const Chronicles past = past_->history().before(past_->playback().replay().moment_at(joined_at));
    scenes_ = scenes_of(*snapshot_, past, scenes_.back()->shared_land());
    lacks_past_until_.reset();
    return true;
}

std::optional<std::string> MatchPresenter::recording_warning() const {
    const auto replay_buffer = replay::replay_buffer_of(*snapshot_);
    return replay_buffer ? replay_buffer->file_status().warning : std::nullopt;
}

void MatchPresenter::go_live() {
    if (replay_) look_through(chosen_before_replay_);
    replay_.reset();
    rewound_ = false;
}

bool MatchPresenter::may_scrub() const {
    return replay_ || (may_see_all_live() && live_status().phase >= match::Phase::battle);
}

void MatchPresenter::scrub_to(Ticks time) {
    if (replay_) return replay_->seek_time(time);
    rewound_ = false;
    if (!may_scrub() || time >= live_status().time || !open_past()) return;
    past_->seek_time(time);
    rewound_ = true;
}

const BattleStats& MatchPresenter::latest_chronicle() const {
    const std::size_t index = viewer() ? viewer()->index : status().participants.size();
    return replay_ ? replay_->history().whole()[index] : scenes_[index]->as<BattleScene>().stats();
}

const match::PlayerSnapshot& MatchPresenter::latest_player_snapshot() const {
    return (replay_ ? replay_->history().ending() : *snapshot_).for_viewer(viewer());
}

}  // namespace sandtable::app
