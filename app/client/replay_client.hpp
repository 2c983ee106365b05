#pragma once

#include "app/client/match_client.hpp"
#include "app/session/stats_history.hpp"

namespace sandtable::app {

/// The `MatchClient` of a replay: a playhead over its moments. It obeys only the clock's commands.
class ReplayClient final : public MatchClient {
public:
    /// Paused at the first moment.
    ReplayClient(replay::Playback playback, const GameInfo& game);

    bool update(float seconds) override;
    [[nodiscard]] Result<match::AnyReceipt> send(const MatchCommand& command) override;

    [[nodiscard]] const match::RoomStatus& status() const override { return room_.status(); }
    [[nodiscard]] const ViewPolicy& policy() const override { return policy_; }
    [[nodiscard]] const match::PlayerSnapshot* snapshot(Viewer viewer) const override;
    [[nodiscard]] const std::any* view(Viewer viewer) const override;
    [[nodiscard]] Ticks time() const override { return moments()[moment_].time; }
    [[nodiscard]] double speed() const override { return speed_; }
    [[nodiscard]] int jump_count() const override { return jump_count_; }
    [[nodiscard]] const MatchStats* stats(Viewer viewer) const override { return history_.before(moment_).of(viewer); }
    [[nodiscard]] std::optional<std::uint64_t> seed() const override { return room_.seed; }
    [[nodiscard]] const match::PlayerSnapshot* last_snapshot(Viewer viewer) const override {
        return &history_.last_snapshot().for_viewer(viewer);
    }
    [[nodiscard]] const MatchStats* last_stats(Viewer viewer) const override { return history_.at_end().of(viewer); }
    [[nodiscard]] std::optional<match::PlayerSnapshot> recorded_snapshot(std::size_t moment, Viewer viewer) override;

    [[nodiscard]] const match::CallLog::Contents* calls_of(Seat seat) const override;
    [[nodiscard]] std::optional<match::CallLog::Contents> calls_of(const match::AttachedAgent& agent) const override;
    [[nodiscard]] VisibleOverlays overlays(const OverlayFilter& filter) const override {
        return overlays_.still(filter);
    }
    [[nodiscard]] const std::vector<AuthoredThoughts>& thoughts() const override { return thoughts_; }

    // Both pause.
    void seek(std::size_t moment);
    void seek_time(Ticks time);
    /// At the end, it starts again from the beginning.
    void play();

    [[nodiscard]] bool is_playing() const { return playing_; }
    [[nodiscard]] std::size_t moment() const { return moment_; }
    [[nodiscard]] std::size_t last_moment() const { return moments().size() - 1; }
    [[nodiscard]] const replay::Playback& playback() const { return playback_; }
    /// Whether the file was still being written when it was opened.
    [[nodiscard]] bool was_running() const { return was_running_; }

    // As in `resimulate.hpp`, but quick enough to call in every frame.
    [[nodiscard]] const Result<>& check_rules_are_unchanged() const { return rules_check_; }
    [[nodiscard]] Result<> check_can_branch(std::size_t moment) const;

private:
    [[nodiscard]] const std::vector<replay::Moment>& moments() const { return playback_.replay().moments(); }
    [[nodiscard]] std::size_t moment_at(Ticks time) const;
    void load(std::size_t moment);
    void step(Ticks length);
    void play_at(double speed);

    replay::Playback playback_;
    ViewPolicy policy_;
    bool was_running_;
    Result<> rules_check_;
    StatsHistory history_;
    std::size_t moment_ = 0;
    int jump_count_ = 0;
    bool playing_ = false;
    double speed_ = 1;
    /// The playhead, which may lie between two ticks.
    double ticks_ = 0;
    match::RoomSnapshot room_;
    std::array<match::CallLog::Contents, max_seats> calls_;
    AgentOverlays overlays_;
    std::vector<AuthoredThoughts> thoughts_;
};

}  // namespace sandtable::app
