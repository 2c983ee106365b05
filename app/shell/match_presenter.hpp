#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "app/client/agent_overlays.hpp"
#include "app/client/replay_player.hpp"
#include "sim/match/host.hpp"
#include "sim/match/seat_handle.hpp"

namespace sandtable::app {

/// Whether anyone would lose a match of theirs if the room were set up anew.
[[nodiscard]] bool has_stakes(const match::RoomStatus& status);

/// Decides whose eyes the window looks through, and whether at the room as it is, at its past, or at a replay. All that
/// is drawn comes through here, so this is the one place that keeps a seated human from seeing more than their army
/// does.
class MatchPresenter {
public:
    /// `games` are for reading the room's own tape.
    MatchPresenter(match::Host& host, std::string room_id, std::span<const replay::GameFormat> games);
    /// With no room behind it, for a picture.
    explicit MatchPresenter(replay::Playback playback);

    /// Takes the room's latest snapshot, and moves the scenes on by so many wall seconds. True if anything changed.
    bool refresh(float seconds);

    [[nodiscard]] match::Host& host() const { return *host_; }
    [[nodiscard]] const std::string& room_id() const { return room_id_; }
    /// Of what is shown.
    [[nodiscard]] const match::RoomStatus& status() const { return shown().status(); }
    /// Of the room, whatever is shown.
    [[nodiscard]] const match::RoomStatus& live_status() const { return snapshot_->status(); }

    /// True in a replay, with no human in the match, in a playtest, and once it is over.
    [[nodiscard]] bool may_see_all() const { return replay_ || may_see_all_live(); }
    [[nodiscard]] Viewer viewer() const;
    [[nodiscard]] bool is_split() const { return split_ && may_see_all(); }
    /// Neither has any effect unless `may_see_all`. With no fog there is nothing to split.
    void look_through(Viewer viewer);
    void split();

    [[nodiscard]] const Scene& scene() const { return *scene_of(viewer()); }
    /// Of what is shown. It is behind the status's while a turn is played back.
    [[nodiscard]] Ticks time() const;
    [[nodiscard]] const match::PlayerSnapshot& player_snapshot() const { return shown().for_viewer(viewer()); }
    /// With the seed and every army. Null unless `may_see_all`.
    [[nodiscard]] const match::RoomSnapshot* whole_room() const { return may_see_all() ? &shown() : nullptr; }
    /// The one scene in view, or in a split each army's.
    [[nodiscard]] Scenes scenes() const;

    /// The calls of the seat's agent. Null if there is none, or the viewer may not read them.
    [[nodiscard]] const match::CallLog::Contents* calls_of(Seat seat) const;
    /// What that agent sees. Null whenever its calls are.
    [[nodiscard]] const Scene* scene_of_agent(Seat seat) const;

    /// What agents have put on the screen for whoever looks at that scene. Nothing, unless the present is shown.
    [[nodiscard]] VisibleOverlays overlays(const Scene& scene) const;
    [[nodiscard]] bool has_fading_pins() const { return is_live() && pinboard_.is_fading(); }
    /// Whether the viewer may read its calls: it commands beside them, or they may see all.
    [[nodiscard]] bool is_trusted_with(const match::AttachedAgent& attached_agent) const;
    /// Empty unless `is_trusted_with`.
    [[nodiscard]] std::optional<match::CallLog::Contents> calls_of(const match::AttachedAgent& attached_agent) const;
    [[nodiscard]] bool may_detach(const match::AttachedAgent& attached_agent) const;
    /// The humans' seats whose co-commander's code may be shown now.
    [[nodiscard]] std::vector<Seat> seats_open_to_a_coach() const;

    /// The seat that the person at the window gives orders for.
    [[nodiscard]] std::optional<match::SeatHandle> command() const;

    /// Humans who share the window take turns at it, and between their turns it shows nothing.
    [[nodiscard]] bool is_curtained() const { return is_hot_seat() && !seated_ && !may_see_all(); }
    /// The human whom the match is waiting for, if any.
    [[nodiscard]] std::optional<Seat> next_human() const;
    /// That human then has the last turn played back through their own eyes, before they can give orders.
    void lift_curtain();
    [[nodiscard]] bool is_recapping() const { return recap_ != nullptr && is_live(); }
    void skip_recap() { recap_.reset(); }

    /// What is shown in place of the present: a replay, or the room's own past. Null while live.
    [[nodiscard]] const ReplayPlayer* reel() const;
    [[nodiscard]] ReplayPlayer* reel() { return const_cast<ReplayPlayer*>(std::as_const(*this).reel()); }
    [[nodiscard]] bool is_live() const { return reel() == nullptr; }
    [[nodiscard]] bool is_in_replay() const { return replay_.has_value(); }
    /// The room goes on meanwhile. A file must have come through `Session::open_replay`, which guards running matches.
    void watch(replay::Playback playback);
    /// The room's match so far. Refused to anyone who may not see all of it.
    [[nodiscard]] Result<replay::Playback> follow_room() const;
    /// What is wrong with the recording of the room's match, if anything.
    [[nodiscard]] std::optional<std::string> recording_warning() const;
    void go_live();

    [[nodiscard]] bool may_scrub() const;
    /// Shows that time, paused, if `may_scrub`. In the room's own match, the present or later goes live.
    void scrub_to(Ticks time);
    // As far as the viewer knows at the end of a replay, or in the room's present. Only a battle has a chronicle.
    [[nodiscard]] const BattleStats& latest_chronicle() const;
    [[nodiscard]] const match::PlayerSnapshot& latest_player_snapshot() const;

private:
    [[nodiscard]] bool may_see_all_live() const;
    [[nodiscard]] std::vector<Seat> humans() const;
    [[nodiscard]] bool is_hot_seat() const;
    /// The window shows that seat's view, and no other human is looking on.
    [[nodiscard]] bool is_alone_with(Seat seat) const;
    [[nodiscard]] const match::RoomSnapshot& shown() const { return is_live() ? *snapshot_ : reel()->snapshot(); }
    [[nodiscard]] const std::shared_ptr<Scene>& scene_of(Viewer viewer) const;
    [[nodiscard]] bool refresh_room(float seconds);
    [[nodiscard]] bool refresh_reel(float seconds);
    void begin_match();
    [[nodiscard]] Result<replay::Playback> follow_recording() const;
    [[nodiscard]] bool open_past();
    [[nodiscard]] bool recall_past();
    [[nodiscard]] bool follow_agents();
    [[nodiscard]] const std::any* view_to_show(const match::PlayerSnapshot& player_snapshot) const;

    match::Host* host_ = nullptr;
    std::string room_id_;
    std::span<const replay::GameFormat> games_;
    std::shared_ptr<const match::RoomSnapshot> snapshot_;
    /// They keep up with the room whatever is shown.
    Scenes scenes_;
    Viewer chosen_;
    bool split_ = false;
    /// In the hot seat: who has lifted the curtain, and in which turn.
    std::optional<Seat> seated_;
    std::optional<int> seated_in_turn_;
    std::shared_ptr<const std::vector<std::any>> recap_;
    float recap_ticks_ = 0;

    struct FollowedAgent {
        std::shared_ptr<const match::Agent> agent;
        int version = 0;
        match::CallLog::Contents calls;
    };
    std::array<FollowedAgent, max_seats> agents_;
    AgentOverlays pinboard_;

    std::optional<ReplayPlayer> replay_;
    Viewer chosen_before_replay_;
    /// The room's own match. It is kept from one look back to the next, since it takes a moment to open.
    std::optional<ReplayPlayer> past_;
    bool rewound_ = false;
    /// The match was joined at this time, or played on from it, and its tape has yet to give what came before.
    std::optional<Ticks> lacks_past_until_;
};

}  // namespace sandtable::app
