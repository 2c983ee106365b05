#pragma once

#include <array>
#include <memory>
#include <vector>

#include "app/shell/scenes.hpp"

namespace sandtable::app {

/// A replay with a playhead, and every viewer's scene at it.
class ReplayPlayer {
public:
    static constexpr double least_speed = 0.25;
    static constexpr double top_speed = 16;

    /// Paused at its first moment. `known` is as for `scenes_of`.
    ReplayPlayer(replay::Playback playback, std::shared_ptr<const TerrainVisual> known);

    /// Takes in what a tape has gained. True if there was any.
    bool catch_up();
    /// Lets so many wall seconds pass. True if anything changed.
    bool advance(float seconds);

    // Each of these pauses, and cuts to the picture with no gliding.
    void seek(std::size_t moment);
    void seek_time(Ticks time);
    /// At least one tick either way, even across a gap that damage has left.
    void step(Ticks stride);

    /// At the end, it starts again from the beginning.
    void play();
    void pause() { playing_ = false; }
    void set_speed(double speed) { speed_ = std::clamp(speed, least_speed, top_speed); }

    [[nodiscard]] bool is_playing() const { return playing_; }
    [[nodiscard]] double speed() const { return speed_; }
    [[nodiscard]] std::size_t moment() const { return moment_; }
    [[nodiscard]] std::size_t last_moment() const { return moments().size() - 1; }
    [[nodiscard]] Ticks time() const { return moments()[moment_].time; }
    [[nodiscard]] Ticks end_time() const { return moments().back().time; }

    /// Its file was still being written when it was opened.
    [[nodiscard]] bool was_running() const { return was_running_; }
    /// As in `rerun.hpp`, but quick enough for every frame.
    [[nodiscard]] const Result<>& check_rules_are_unchanged() const { return rules_check_; }
    [[nodiscard]] Result<> check_can_branch(std::size_t moment) const;

    [[nodiscard]] const replay::Playback& playback() const { return playback_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const match::RoomSnapshot& snapshot() const { return snapshot_; }

    [[nodiscard]] const Scenes& scenes() const { return scenes_; }
    [[nodiscard]] const match::CallLog::Contents& calls_of(Seat seat) const { return calls_[seat.index]; }

private:
    [[nodiscard]] const std::vector<replay::Moment>& moments() const { return playback_.replay().moments(); }
    [[nodiscard]] std::size_t moment_at(Ticks time) const;
    void read(std::size_t moment);

    replay::Playback playback_;
    bool was_running_;
    Result<> rules_check_;
    History history_;
    std::size_t moment_ = 0;
    bool playing_ = false;
    double speed_ = 1;
    /// Where the playhead is, between two ticks.
    double ticks_ = 0;
    match::RoomSnapshot snapshot_;
    Scenes scenes_;
    std::array<match::CallLog::Contents, max_seats> calls_;
};

}  // namespace sandtable::app
