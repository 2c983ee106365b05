#pragma once

#include "app/client/match_client.hpp"
#include "app/session/connection/room_connection.hpp"

namespace sandtable::app {

/// The `MatchClient` of a running room. It holds only what its connection hands it.
class LiveClient final : public MatchClient {
public:
    explicit LiveClient(std::unique_ptr<RoomConnection> connection);

    bool update(float seconds) override;
    [[nodiscard]] Result<match::AnyReceipt> send(const MatchCommand& command) override {
        return connection_->send(command);
    }

    [[nodiscard]] const match::RoomStatus& status() const override { return room_->status; }
    [[nodiscard]] const ViewPolicy& policy() const override { return room_->policy; }
    [[nodiscard]] const match::PlayerSnapshot* snapshot(Viewer viewer) const override;
    [[nodiscard]] const std::any* view(Viewer viewer) const override;
    [[nodiscard]] Ticks time() const override;
    [[nodiscard]] double speed() const override { return status().clock.speed.value_or(max_playback_speed); }
    [[nodiscard]] int jump_count() const override { return jump_count_; }
    [[nodiscard]] const MatchStats* stats(Viewer viewer) const override { return connection_->stats(viewer); }
    [[nodiscard]] std::optional<std::uint64_t> seed() const override { return room_->seed; }
    [[nodiscard]] std::optional<match::PlayerSnapshot> recorded_snapshot(std::size_t moment, Viewer viewer) override {
        return connection_->recorded_snapshot(moment, viewer);
    }

    [[nodiscard]] const match::CallLog::Contents* calls_of(Seat seat) const override {
        return connection_->calls_of(seat);
    }
    [[nodiscard]] std::optional<match::CallLog::Contents> calls_of(const match::AttachedAgent& agent) const override {
        return connection_->calls_of(agent);
    }
    [[nodiscard]] VisibleOverlays overlays(const OverlayFilter& filter) const override {
        return connection_->overlays(filter);
    }
    [[nodiscard]] const std::vector<AuthoredThoughts>& thoughts() const override { return connection_->thoughts(); }

    /// For what only a running room has, such as pairing codes and a recording in progress.
    [[nodiscard]] const RoomConnection& connection() const { return *connection_; }
    /// A human who lifts a hot seat's curtain is first shown the last turn, as their army saw it.
    [[nodiscard]] bool is_recapping() const { return recap_ != nullptr; }
    void skip_recap() { recap_.reset(); }

private:
    void update_recap(float seconds, bool was_just_seated);

    std::unique_ptr<RoomConnection> connection_;
    std::shared_ptr<const VisibleRoom> room_;
    int jump_count_ = 0;
    /// The seated human's view at each tick of the last turn, and how many of those have been shown.
    std::shared_ptr<const std::vector<std::any>> recap_;
    float recap_ticks_ = 0;
};

}  // namespace sandtable::app
