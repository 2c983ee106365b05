#include "app/session/connection/room_connection.hpp"

#include <algorithm>
#include <utility>

#include "app/session/connection/command_executor.hpp"
#include "app/session/connection/live_stats.hpp"
#include "app/session/connection/turn_skipper.hpp"
#include "sim/match/host.hpp"
#include "sim/replay/match_recorder.hpp"

namespace sandtable::app {
namespace {

std::shared_ptr<const VisibleRoom> visible_part(const match::RoomSnapshot& room, const ViewPolicy& policy) {
    auto visible = std::make_shared<VisibleRoom>(VisibleRoom{room.status(), policy});
    for (const match::PlayerSnapshot& snapshot : room.per_viewer) {
        if (policy.may_see(snapshot.viewer)) visible->snapshots[slot_of(snapshot.viewer)] = snapshot;
    }
    if (policy.may_see_all()) visible->seed = room.seed;
    return visible;
}

/// The host's side of the connection, where every army's snapshot is still available.
class LocalRoomConnection final : public RoomConnection {
public:
    LocalRoomConnection(match::Host& host, std::string room_id, GameList games, bool is_arena)
        : host_(&host),
          room_id_(std::move(room_id)),
          games_(games),
          is_arena_(is_arena),
          room_(host.snapshot(room_id_)),
          stats_(games, *room_),
          skipper_(host, room_id_) {
        policy_.update(room_->status());
    }

    Update poll() override {
        // First, or the curtain would call up a player whose turn is about to be skipped.
        skipper_.update();
        const auto before = std::exchange(room_, host_->snapshot(room_id_));
        const bool is_new_match = room_->status().match_number != before->status().match_number;
        if (is_new_match) {
            skipper_.stop_all();
            playback_.reset();
        }
        if (room_ != before) policy_.update(room_->status());
        if (room_ != before || !visible_ || visible_->policy.seated() != policy_.seated())
            visible_ = visible_part(*room_, policy_);

        if (room_ != before) stats_.add(*room_);
        const bool has_read_past = stats_.read_missing_past(*room_);
        const bool has_new_calls = poll_calls();
        const bool overlays_changed = overlays_.refresh(*host_, room_->status(), match::wall_now());
        const bool thoughts_changed = thoughts_.refresh(*host_, *room_, policy_);
        return {visible_, has_new_calls || overlays_changed || thoughts_changed, is_new_match || has_read_past};
    }

    Result<match::AnyReceipt> send(const MatchCommand& command) override {
        if (is_arena_) return refuse_to_change_arena();
        return execute_command(command, {*host_, room_id_, policy_, skipper_});
    }

    [[nodiscard]] const MatchStats* stats(Viewer viewer) const override {
        return policy_.may_see(viewer) ? stats_.of(viewer) : nullptr;
    }

    [[nodiscard]] const match::CallLog::Contents* calls_of(Seat seat) const override {
        const SeatedAgent& seated = agents_[seat.index];
        return policy_.may_see_all() && seated.agent ? &seated.calls : nullptr;
    }

    [[nodiscard]] std::optional<match::CallLog::Contents> calls_of(
        const match::AttachedAgent& attached) const override {
        if (!policy_.may_read_calls_of(attached)) return std::nullopt;
        const auto agent = find_agent(*host_, room_id_, attached.id);
        return agent ? agent->calls.contents() : match::CallLog::Contents{};
    }

    [[nodiscard]] VisibleOverlays overlays(const OverlayFilter& filter) const override {
        if (policy_.may_see_all()) return overlays_.visible(filter);
        if (!filter.viewer || !policy_.is_private_to(*filter.viewer)) return {};
        return overlays_.visible({OverlayAudience::seated_human, filter.viewer, filter.shows_unit});
    }

    [[nodiscard]] const std::vector<AuthoredThoughts>& thoughts() const override { return thoughts_.visible(); }
    [[nodiscard]] bool has_fading_overlays() const override { return overlays_.is_fading(); }
    [[nodiscard]] bool is_skipping_turns(Seat seat) const override { return skipper_.is_skipping(seat); }

    [[nodiscard]] std::optional<std::string> unused_code(const match::RoleAssignment& assignment) const override {
        const auto& players = room_->status().participants;
        const Viewer seat = assignment.seat;
        const bool is_for_a_coach =
            seat && seat->index < players.size() && players[seat->index].owner == match::SeatKind::human;
        if (is_for_a_coach && std::ranges::count(policy_.seats_open_to_a_coach(), *seat) == 0) return std::nullopt;
        return host_->credentials().unused_code(assignment);
    }

    [[nodiscard]] bool is_sealed() const override { return host_->is_sealed(); }
    [[nodiscard]] bool is_watch_only() const override { return is_arena_; }

    [[nodiscard]] Result<replay::Playback> open_recording() const override {
        if (!policy_.may_see_all()) return refuse(error::forbidden, "A player cannot rewind until the match is over.");
        return follow_recording(*room_, games_);
    }

    [[nodiscard]] std::shared_ptr<const replay::ReplayBuffer> recording() const override {
        return policy_.may_see_all() ? replay::replay_buffer_of(*room_) : nullptr;
    }

    [[nodiscard]] std::optional<std::string> recording_warning() const override {
        const auto buffer = replay::replay_buffer_of(*room_);
        return buffer ? buffer->file_status().warning : std::nullopt;
    }

    std::optional<match::PlayerSnapshot> recorded_snapshot(std::size_t moment, Viewer viewer) override {
        if (!policy_.may_see(viewer)) return std::nullopt;
        if (!playback_) {
            auto opened = follow_recording(*room_, games_);
            if (!opened) return std::nullopt;
            playback_ = std::move(*opened);
        }
        if (moment >= playback_->replay().moments().size()) playback_->catch_up();
        if (moment >= playback_->replay().moments().size()) return std::nullopt;
        return playback_->at(moment).for_viewer(viewer);
    }

private:
    struct SeatedAgent {
        std::shared_ptr<const match::Agent> agent;
        int calls_version = 0;
        match::CallLog::Contents calls;
    };

    /// True if a visible call log has changed.
    bool poll_calls() {
        bool changed = false;
        for (Seat seat; seat.index < max_seats; ++seat.index) {
            const std::shared_ptr<const match::Agent> agent = host_->credentials().agent_at({room_id_, seat});
            const int version = agent ? agent->calls.version() : 0;
            SeatedAgent& known = agents_[seat.index];
            if (agent == known.agent && version == known.calls_version) continue;
            known = {agent, version, agent ? agent->calls.contents() : match::CallLog::Contents{}};
            changed = changed || calls_of(seat) != nullptr;
        }
        return changed;
    }

    match::Host* host_;
    std::string room_id_;
    GameList games_;
    bool is_arena_;
    std::shared_ptr<const match::RoomSnapshot> room_;
    ViewPolicy policy_;
    std::shared_ptr<const VisibleRoom> visible_;
    LiveStats stats_;
    /// Opened by the first `recorded_snapshot`.
    std::optional<replay::Playback> playback_;
    TurnSkipper skipper_;
    std::array<SeatedAgent, max_seats> agents_;
    AgentOverlays overlays_;
    AgentThoughts thoughts_;
};

}  // namespace

std::unique_ptr<RoomConnection> connect_to_room(match::Host& host, std::string room_id, GameList games, bool is_arena) {
    return std::make_unique<LocalRoomConnection>(host, std::move(room_id), games, is_arena);
}

}  // namespace sandtable::app
