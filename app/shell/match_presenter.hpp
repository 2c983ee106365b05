#pragma once

#include "app/client/live_client.hpp"
#include "app/client/replay_client.hpp"
#include "app/shell/viewer_scenes.hpp"

namespace sandtable::app {

/// Chooses what the window shows: the live room, its past or a replay, and which of the views that the client allows.
class MatchPresenter {
public:
    MatchPresenter(std::unique_ptr<RoomConnection> connection, GameModules games);
    /// Paused at that moment, with no room behind it, for a screenshot.
    MatchPresenter(replay::Playback playback, std::size_t moment, GameModules games);

    /// Updates the clients, and animates the scenes for `seconds` of wall time. True if anything changed.
    bool update(float seconds);

    // The source.
    /// The client of what is shown.
    [[nodiscard]] const MatchClient& client() const;
    /// Sends to the client of what is shown, so a replay's controls never reach the room.
    [[nodiscard]] Result<match::AnyReceipt> send(const MatchCommand& command);
    /// The live room's client, whatever is shown.
    [[nodiscard]] LiveClient& room() { return *room_; }
    [[nodiscard]] const LiveClient& room() const { return *room_; }
    /// The client of a replay or of the room's own past. Null while the live room is shown.
    [[nodiscard]] const ReplayClient* replay_client() const;
    [[nodiscard]] bool is_live() const { return replay_client() == nullptr; }
    /// False for a replay, and for an arena's room.
    [[nodiscard]] bool takes_commands() const { return is_live() && !room_->connection().is_watch_only(); }
    [[nodiscard]] bool is_in_replay() const { return replay_ != nullptr; }
    [[nodiscard]] const match::RoomStatus& status() const { return client().status(); }
    [[nodiscard]] const match::RoomStatus& live_status() const { return room_ ? room_->status() : status(); }
    [[nodiscard]] const std::string& room_id() const { return live_status().room_id; }

    /// Plays the replay from its start, or pauses it at a moment. The room goes on meanwhile. A file must have come
    /// through `RoomManager::open_replay`, which guards running matches.
    void watch(replay::Playback playback, std::optional<std::size_t> paused_at);
    /// The replay on show was opened from the map editor, so its buttons lead back there.
    void mark_replay_from_editor() { replay_->is_from_editor = true; }
    [[nodiscard]] bool is_replay_from_editor() const { return replay_ && replay_->is_from_editor; }
    void go_live();
    [[nodiscard]] bool may_scrub() const;
    /// Shows that time, paused, if `may_scrub`. In the room's own match, the present or later goes live.
    void scrub_to(Ticks time);

    /// Whether the live battle is shown, and its lockstep clock waits for agents alone, so that nobody at the window
    /// has orders to give.
    [[nodiscard]] bool is_waiting_for_agents() const;
    /// As `Scene::set_ambient_motion`, for the live room's scenes.
    void set_ambient_motion(bool on) { room_scenes_.set_ambient_motion(on); }

    // The view.
    [[nodiscard]] bool may_see_all() const { return client().policy().may_see_all(); }
    [[nodiscard]] bool is_curtained() const { return client().policy().is_curtained(); }
    [[nodiscard]] bool is_recapping() const { return is_live() && room_->is_recapping(); }
    [[nodiscard]] Viewer viewer() const { return may_see_all() ? chosen_ : client().policy().own_seat(); }
    [[nodiscard]] bool is_split() const { return split_ && may_see_all(); }
    // Neither has any effect unless `may_see_all`.
    void set_viewer(Viewer viewer);
    /// Shows every army's view at once, if the game has fog.
    void split();
    /// The viewed army, if a human plays it.
    [[nodiscard]] std::optional<Seat> own_army() const;
    /// The seat that the user can give orders for now.
    [[nodiscard]] std::optional<Seat> commanded_seat() const;
    /// The allied humans' armies that the user can switch between. Empty if there is no choice.
    [[nodiscard]] std::vector<Seat> switchable_seats() const;

    /// The one scene in view, or in a split each army's. None behind the curtain.
    [[nodiscard]] Scenes scenes() const;
    // These must not be called behind the curtain.
    [[nodiscard]] const Scene& scene() const { return scene_of(viewer()); }
    [[nodiscard]] const Scene& scene_of(Viewer viewer) const { return *shown_scenes().of(viewer); }
    [[nodiscard]] const match::PlayerSnapshot& snapshot() const { return *client().snapshot(viewer()); }
    /// At the end of a replay, or in the room's present.
    [[nodiscard]] const match::PlayerSnapshot& last_snapshot() const { return *whole_match().last_snapshot(viewer()); }
    [[nodiscard]] const MatchStats* last_stats() const { return whole_match().last_stats(viewer()); }
    /// As `MatchClient::recorded_snapshot`, for the whole of the match and the view that are shown.
    [[nodiscard]] std::optional<match::PlayerSnapshot> recorded_snapshot(std::size_t moment) {
        return replay_ ? replay_->client.recorded_snapshot(moment, viewer())
                       : room_->recorded_snapshot(moment, viewer());
    }

    /// The calls of the seat's agent. Null if there is none, they are hidden, or another army is viewed.
    [[nodiscard]] const match::CallLog::Contents* calls_of(Seat seat) const;
    /// What agents have put on the screen for whoever looks at that scene.
    [[nodiscard]] VisibleOverlays overlays(const Scene& scene) const;
    /// The thoughts that the client allows. An army's view has only those of its own agent and co-commanders.
    [[nodiscard]] std::vector<const AuthoredThoughts*> thoughts() const;

private:
    /// A replay's client, with its scenes.
    struct Recording {
        ReplayClient client;
        ViewerScenes scenes;
        bool is_from_editor = false;
    };

    [[nodiscard]] std::unique_ptr<Recording> load(replay::Playback playback) const;
    [[nodiscard]] Recording* shown_recording() const;
    [[nodiscard]] const ViewerScenes& shown_scenes() const;
    [[nodiscard]] const MatchClient& whole_match() const;
    [[nodiscard]] bool update_room(float seconds);
    [[nodiscard]] bool update_recording(float seconds);

    GameModules games_;
    std::unique_ptr<LiveClient> room_;
    /// Updated from the room whatever is shown.
    ViewerScenes room_scenes_;
    std::unique_ptr<Recording> replay_;
    /// The room's own match. It is kept from one rewind to the next, since it takes a moment to open.
    std::unique_ptr<Recording> past_;
    bool rewound_ = false;

    Viewer chosen_;
    Viewer chosen_before_replay_;
    bool split_ = false;
};

}  // namespace sandtable::app
