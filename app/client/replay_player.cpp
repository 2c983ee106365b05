#include "app/client/replay_player.hpp"

#include "sim/replay/replay_file.hpp"
#include "sim/replay/resimulate.hpp"

namespace sandtable::app {

ReplayPlayer::ReplayPlayer(replay::Playback playback, std::shared_ptr<const TerrainVisual> known)
    : playback_(std::move(playback)),
      was_running_(replay::is_being_written(playback_.file())),
      rules_check_(replay::check_rules_are_unchanged(playback_)) {
    history_.catch_up(playback_);
    read(0);
    scenes_ = scenes_of(snapshot_, history_.before(0), std::move(known));
    ticks_ = static_cast<double>(time().count);
}

bool ReplayPlayer::catch_up() {
    const bool gained = playback_.catch_up();
    history_.catch_up(playback_);
    return gained;
}

bool ReplayPlayer::advance(float seconds) {
    const bool was_moving = playing_ || std::ranges::any_of(scenes_, &Scene::is_moving);
    if (playing_) {
        ticks_ += seconds * speed_ * ticks_per_second;
        const Ticks reached{static_cast<decltype(Ticks::count)>(ticks_)};
        if (const std::size_t moment = moment_at(reached); moment > moment_) read(moment);
        playing_ = moment_ < last_moment();
    }
    for (std::size_t index = 0; index < scenes_.size(); ++index)
        scenes_[index]->advance(snapshot_.per_viewer[index].view, seconds, static_cast<float>(speed_));
    return was_moving;
}

void ReplayPlayer::seek(std::size_t moment) {
    playing_ = false;
    if (moment = std::min(moment, last_moment()); moment != moment_) {
        read(moment);
        scenes_ = scenes_of(snapshot_, history_.before(moment), scenes_.back()->shared_land());
    }
    ticks_ = static_cast<double>(time().count);
}

void ReplayPlayer::seek_time(Ticks time) {
    seek(time < moments().front().time ? 0 : moment_at(time));
}

void ReplayPlayer::step(Ticks stride) {
    const Ticks from = time();
    seek_time(from + stride);
    if (stride < 0_ticks || time() > from) return;
    const auto next = std::ranges::upper_bound(moments(), from, {}, &replay::Moment::time);
    seek(static_cast<std::size_t>(next - moments().begin()));
}

Result<> ReplayPlayer::check_can_branch(std::size_t moment) const {
    const replay::Replay& replay = playback_.replay();
    // Only the check of the rules is slow, and it comes last.
    const bool is_open = moment < replay.unbroken_moments() && !replay.status_at(moment).result;
    return is_open ? rules_check_ : replay::check_can_branch(playback_, moment);
}

void ReplayPlayer::play() {
    if (moment_ == last_moment()) seek(0);
    playing_ = true;
}

/// The result can share the last tick with a moment before it.
std::size_t ReplayPlayer::moment_at(Ticks time) const {
    return time >= end_time() ? last_moment() : playback_.replay().moment_at(time);
}

void ReplayPlayer::read(std::size_t moment) {
    moment_ = moment;
    snapshot_ = playback_.at(moment);
    for (Seat seat; seat.index < snapshot_.status().participants.size(); ++seat.index)
        calls_[seat.index] = playback_.replay().calls_until(seat, time());
}

}  // namespace sandtable::app
