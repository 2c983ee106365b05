#include "app/shell/instant_replay.hpp"

namespace sandtable::app {
namespace {

constexpr Ticks replayed_before_moment = 2_s;
constexpr Ticks replayed_after_moment = 15_ticks;
/// Of a longer turn only the end is searched, or the window would stall.
constexpr Ticks longest_turn_searched = 30_s;

std::vector<std::any> recorded_views(replay::Playback& recording, Viewer viewer, Ticks from, Ticks until) {
    std::vector<std::any> views;
    for (Ticks time = from; time <= until; time += 1_ticks)
        views.push_back(recording.at(recording.replay().moment_at(time)).for_viewer(viewer).view);
    return views;
}

}  // namespace

void InstantReplay::update(const MatchPresenter& presenter, const GameModule& game, float seconds) {
    const match::RoomStatus& status = presenter.status();
    if (std::exchange(match_number_, status.match_number) != status.match_number) {
        recording_.reset();
        last_turn_.reset();
    }
    if (last_turn_ != status.turn) {
        stop();
        if (!read_recording(presenter) || !recording_) return;
        last_turn_ = status.turn;
        return start(*recording_, presenter, game);
    }
    if (!scene_) return;
    ticks_played_ += seconds * speed * ticks_per_second;
    const auto index = static_cast<std::size_t>(ticks_played_);
    // The picture trails the views, so the last of them needs a moment more.
    constexpr std::size_t ticks_to_settle = 3;
    if (index >= views_.size() + ticks_to_settle || scene_->viewer() != presenter.viewer()) return stop();
    scene_->advance(views_[std::min(index, views_.size() - 1)], seconds, speed);
}

bool InstantReplay::read_recording(const MatchPresenter& presenter) {
    if (!recording_) {
        auto opened = presenter.room().connection().open_recording();
        if (!opened) return false;
        recording_ = std::move(*opened);
    }
    recording_->catch_up();
    return recording_->replay().moments().back().time >= presenter.status().time;
}

void InstantReplay::start(replay::Playback& recording, const MatchPresenter& presenter, const GameModule& game) {
    const Viewer viewer = presenter.viewer();
    const Ticks now = presenter.status().time;
    const Ticks first = recording.replay().moments().front().time;
    const Ticks turn_start =
        std::max(now - std::min(presenter.status().clock.turn_length, longest_turn_searched), first);
    const auto director = presenter.scene().make_director();
    auto highlight =
        director ? director->find_highlight(recorded_views(recording, viewer, turn_start, now)) : std::nullopt;
    if (!highlight) return;

    const Ticks moment = turn_start + Ticks{static_cast<decltype(Ticks::count)>(highlight->index)};
    const Ticks from = std::max(moment - replayed_before_moment, first);
    const match::RoomSnapshot opening = recording.at(recording.replay().moment_at(from));
    scene_ = game.make_scene(opening.for_viewer(viewer), nullptr, presenter.scene().shared_terrain());
    views_ = recorded_views(recording, viewer, from, std::min(moment + replayed_after_moment, now));
    units_ = std::move(highlight->units);
    ticks_played_ = 0;
}

}  // namespace sandtable::app
