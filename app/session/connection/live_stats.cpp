#include "app/session/connection/live_stats.hpp"

#include "sim/replay/match_recorder.hpp"

namespace sandtable::app {
namespace {

/// If no more than this much of a match was missed, its recording is not read.
constexpr Ticks negligible_past = 5_s;

}  // namespace

Result<replay::Playback> follow_recording(const match::RoomSnapshot& room, GameList games) {
    auto buffer = replay::replay_buffer_of(room);
    if (!buffer) return refuse(error::unavailable, "Nothing of this match has been recorded.");
    return replay::Playback::follow(std::move(buffer), replay_formats(games));
}

LiveStats::LiveStats(GameList games, const match::RoomSnapshot& room) : games_(games), stats_(games.front()) {
    begin_match(room);
    stats_.add(room);
    if (room.status().time > negligible_past) joined_at_ = room.status().time;
}

void LiveStats::begin_match(const match::RoomSnapshot& room) {
    match_number_ = room.status().match_number;
    stats_ = StatsByViewer(game_named(games_, room.status().game));
    joined_at_ = room.status().resumed_at;
    recording_.reset();
}

void LiveStats::add(const match::RoomSnapshot& room) {
    if (room.status().match_number != match_number_) begin_match(room);
    stats_.add(room);
}

bool LiveStats::read_missing_past(const match::RoomSnapshot& room) {
    if (!joined_at_) return false;
    if (recording_) {
        recording_->catch_up();
    } else if (auto opened = follow_recording(room, games_)) {
        recording_ = std::move(*opened);
    }
    if (!recording_ || recording_->replay().moments().back().time < *joined_at_) return false;

    StatsHistory history(game_named(games_, room.status().game));
    history.catch_up(*recording_);
    stats_ = history.before(recording_->replay().moment_at(*joined_at_));
    stats_.add(room);
    joined_at_.reset();
    recording_.reset();
    return true;
}

}  // namespace sandtable::app
