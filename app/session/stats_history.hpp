#pragma once

#include <array>
#include <vector>

#include "app/session/game_info.hpp"
#include "app/session/match_stats.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// A viewer's index in an array that has an entry for each seat, and last the spectator's.
[[nodiscard]] constexpr std::size_t slot_of(Viewer viewer) {
    return viewer ? viewer->index : max_seats;
}

/// The `MatchStats` of every viewer of one match. Cheap to copy.
class StatsByViewer {
public:
    explicit StatsByViewer(const GameInfo& game) { stats_.fill(game.empty_stats); }

    void add(const match::RoomSnapshot& room);
    /// Null for a game that keeps no stats.
    [[nodiscard]] const MatchStats* of(Viewer viewer) const { return stats_[slot_of(viewer)].get(); }

private:
    std::array<std::shared_ptr<const MatchStats>, max_seats + 1> stats_;
};

/// The stats at each key frame of a replay, so that a seek need not play through what came before.
class StatsHistory {
public:
    explicit StatsHistory(const GameInfo& game) : at_start_(game), at_end_(game) {}

    /// Reads the moments that the replay has gained.
    void catch_up(replay::Playback& playback);

    /// The stats at the last key frame at or before `moment`.
    [[nodiscard]] const StatsByViewer& before(std::size_t moment) const;
    [[nodiscard]] const StatsByViewer& at_end() const { return at_end_; }
    [[nodiscard]] const match::RoomSnapshot& last_snapshot() const { return last_snapshot_; }

private:
    struct KeyFrame {
        std::size_t moment = 0;
        StatsByViewer stats;
    };

    StatsByViewer at_start_;
    StatsByViewer at_end_;
    std::vector<KeyFrame> key_frames_;
    std::size_t moments_read_ = 0;
    match::RoomSnapshot last_snapshot_;
};

}  // namespace sandtable::app
