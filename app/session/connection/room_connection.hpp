#pragma once

#include <array>
#include <memory>

#include "app/session/connection/agent_overlays.hpp"
#include "app/session/connection/agent_thoughts.hpp"
#include "app/session/connection/match_command.hpp"
#include "app/session/connection/view_policy.hpp"
#include "app/session/game_info.hpp"
#include "app/session/match_stats.hpp"
#include "sim/match/call_log.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// A room at one moment, with every view that the `ViewPolicy` forbids left out.
struct VisibleRoom {
    match::RoomStatus status;
    ViewPolicy policy;
    /// Indexed by `slot_of`.
    std::array<std::optional<match::PlayerSnapshot>, max_seats + 1> snapshots = {};
    /// Empty unless the policy allows every view, since the seed decides the luck of each army.
    std::optional<std::uint64_t> seed = std::nullopt;
};

/// The window's only link to a live room. It hands over nothing that the `ViewPolicy` forbids.
class RoomConnection {
public:
    /// What `poll` found.
    struct Update {
        /// The same pointer for as long as nothing has changed.
        std::shared_ptr<const VisibleRoom> room;
        /// An agent has made a visible call, or its overlay or its visible thoughts have changed.
        bool agents_changed = false;
        /// The stats have started again: there is a new match, or the start of this one has been read from its replay.
        bool stats_replaced = false;
    };

    virtual ~RoomConnection() = default;

    /// Catches up with the room. The queries below answer as of the last poll.
    [[nodiscard]] virtual Update poll() = 0;
    /// Waits until the room has carried the command out. Only `Act` and `EndTurn` have a receipt.
    [[nodiscard]] virtual Result<match::AnyReceipt> send(const MatchCommand& command) = 0;

    /// Null if that view is hidden, or the game keeps no stats.
    [[nodiscard]] virtual const MatchStats* stats(Viewer viewer) const = 0;
    /// Null if the seat has no agent, or its calls are hidden.
    [[nodiscard]] virtual const match::CallLog::Contents* calls_of(Seat seat) const = 0;
    /// Empty if its calls are hidden.
    [[nodiscard]] virtual std::optional<match::CallLog::Contents> calls_of(const match::AttachedAgent& agent) const = 0;
    [[nodiscard]] virtual VisibleOverlays overlays(const OverlayFilter& filter) const = 0;
    /// Only those that the policy allows.
    [[nodiscard]] virtual const std::vector<AuthoredThoughts>& thoughts() const = 0;
    [[nodiscard]] virtual bool has_fading_overlays() const = 0;
    [[nodiscard]] virtual bool is_skipping_turns(Seat seat) const = 0;

    /// Empty too for the code of another human's coach.
    [[nodiscard]] virtual std::optional<std::string> unused_code(const match::RoleAssignment& assignment) const = 0;
    /// Whether the host admits no observer, dev or bridge.
    [[nodiscard]] virtual bool is_sealed() const = 0;
    /// Whether it refuses every command, as an arena's room does.
    [[nodiscard]] virtual bool is_watch_only() const = 0;
    /// The replay of the match so far. Refused unless every view is allowed.
    [[nodiscard]] virtual Result<replay::Playback> open_recording() const = 0;
    /// The same recording unopened, for another thread to open. Null unless every view is allowed.
    [[nodiscard]] virtual std::shared_ptr<const replay::ReplayBuffer> recording() const = 0;
    /// What is wrong with the recording, if anything.
    [[nodiscard]] virtual std::optional<std::string> recording_warning() const = 0;
    /// One viewer's snapshot of a moment of the recording. Empty if that view is hidden, or the moment is still to
    /// come.
    [[nodiscard]] virtual std::optional<match::PlayerSnapshot> recorded_snapshot(std::size_t moment, Viewer viewer) = 0;
};

[[nodiscard]] inline std::unexpected<Refusal> refuse_to_change_arena() {
    return refuse(error::forbidden, "An arena's matches can only be watched.");
}

/// Connects to a room of a host in this process. Both must outlive the connection. An arena's room takes no commands.
[[nodiscard]] std::unique_ptr<RoomConnection> connect_to_room(match::Host& host, std::string room_id, GameList games,
                                                              bool is_arena = false);

}  // namespace sandtable::app
