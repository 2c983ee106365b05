#include "app/client/replay_client.hpp"

#include <algorithm>

#include "sim/replay/replay_file.hpp"
#include "sim/replay/resimulate.hpp"

namespace sandtable::app {

ReplayClient::ReplayClient(replay::Playback playback, const GameInfo& game)
    : playback_(std::move(playback)),
      was_running_(replay::is_being_written(playback_.file())),
      rules_check_(replay::check_rules_are_unchanged(playback_)),
      history_(game) {
    history_.catch_up(playback_);
    load(0);
    ticks_ = static_cast<double>(time().count);
}

bool ReplayClient::update(float seconds) {
    const bool has_grown = playback_.catch_up();
    history_.catch_up(playback_);
    if (!playing_) return has_grown;
    ticks_ += seconds * speed_ * ticks_per_second;
    const Ticks reached{static_cast<decltype(Ticks::count)>(ticks_)};
    if (const std::size_t moment = moment_at(reached); moment > moment_) load(moment);
    playing_ = moment_ < last_moment();
    return true;
}

Result<match::AnyReceipt> ReplayClient::send(const MatchCommand& command) {
    if (std::holds_alternative<command::TogglePause>(command) && !playing_) {
        play();
    } else if (std::holds_alternative<command::TogglePause>(command) ||
               std::holds_alternative<command::Pause>(command)) {
        playing_ = false;
    } else if (const auto* set = std::get_if<command::SetSpeed>(&command)) {
        play_at(set->speed.value_or(max_playback_speed));
    } else if (const auto* scale = std::get_if<command::ScaleSpeed>(&command)) {
        play_at(speed_ * scale->factor);
    } else if (const auto* move = std::get_if<command::Step>(&command)) {
        step(move->length);
    } else {
        return refuse(error::forbidden, "A replay cannot be changed. Play from here starts a match from this moment.");
    }
    return {};
}

const match::PlayerSnapshot* ReplayClient::snapshot(Viewer viewer) const {
    return !viewer || viewer->index < status().participants.size() ? &room_.for_viewer(viewer) : nullptr;
}

const std::any* ReplayClient::view(Viewer viewer) const {
    const match::PlayerSnapshot* shown = snapshot(viewer);
    return shown == nullptr ? nullptr : &shown->view;
}

std::optional<match::PlayerSnapshot> ReplayClient::recorded_snapshot(std::size_t moment, Viewer viewer) {
    if (moment > last_moment() || snapshot(viewer) == nullptr) return std::nullopt;
    return playback_.at(moment).for_viewer(viewer);
}

const match::CallLog::Contents* ReplayClient::calls_of(Seat seat) const {
    const std::vector<match::Participant>& players = status().participants;
    const bool is_agent = seat.index < players.size() && players[seat.index].owner == match::SeatKind::agent;
    return is_agent ? &calls_[seat.index] : nullptr;
}

std::optional<match::CallLog::Contents> ReplayClient::calls_of(const match::AttachedAgent& agent) const {
    return playback_.replay().calls_of_attached_until(agent.id, time());
}

void ReplayClient::seek(std::size_t moment) {
    playing_ = false;
    if (moment = std::min(moment, last_moment()); moment != moment_) {
        load(moment);
        ++jump_count_;
    }
    ticks_ = static_cast<double>(time().count);
}

void ReplayClient::seek_time(Ticks time) {
    seek(time < moments().front().time ? 0 : moment_at(time));
}

void ReplayClient::step(Ticks length) {
    const Ticks from = time();
    seek_time(from + length);
    if (length < 0_ticks || time() > from) return;
    // A step forward always moves, even across a gap that damage has left in the file.
    const auto next = std::ranges::upper_bound(moments(), from, {}, &replay::Moment::time);
    seek(static_cast<std::size_t>(next - moments().begin()));
}

void ReplayClient::play() {
    if (moment_ == last_moment()) seek(0);
    playing_ = true;
}

void ReplayClient::play_at(double speed) {
    speed_ = std::clamp(speed, min_playback_speed, max_playback_speed);
    if (moment_ < last_moment()) play();
}

Result<> ReplayClient::check_can_branch(std::size_t moment) const {
    const replay::Replay& replay = playback_.replay();
    // `replay::check_can_branch` checks the rules last, and only that check is slow.
    const bool passes_other_checks = moment < replay.unbroken_moments() && !replay.status_at(moment).result;
    return passes_other_checks ? rules_check_ : replay::check_can_branch(playback_, moment);
}

std::size_t ReplayClient::moment_at(Ticks time) const {
    // The moment with the result can have the same tick as the moment before it.
    return time >= moments().back().time ? last_moment() : playback_.replay().moment_at(time);
}

void ReplayClient::load(std::size_t moment) {
    moment_ = moment;
    room_ = playback_.at(moment);
    for (Seat seat; seat.index < status().participants.size(); ++seat.index)
        calls_[seat.index] = playback_.replay().calls_until(seat, time());
    overlays_.load(playback_.replay().display_log(), status());
    thoughts_ = recorded_thoughts(playback_.replay().display_log(), status());
}

}  // namespace sandtable::app
