#pragma once

#include "app/session/connection/agent_overlays.hpp"
#include "app/session/connection/agent_thoughts.hpp"
#include "app/session/connection/match_command.hpp"
#include "app/session/connection/view_policy.hpp"
#include "app/session/match_stats.hpp"
#include "sim/match/call_log.hpp"

namespace sandtable::app {

/// How the window reads a match and commands it, whether the match is live or a replay.
class MatchClient {
public:
    virtual ~MatchClient() = default;

    /// Advances by `seconds` of wall time. True if anything has changed. It invalidates what the queries returned.
    virtual bool update(float seconds) = 0;
    /// Only `command::Act` and `command::EndTurn` have a receipt.
    [[nodiscard]] virtual Result<match::AnyReceipt> send(const MatchCommand& command) = 0;

    [[nodiscard]] virtual const match::RoomStatus& status() const = 0;
    [[nodiscard]] virtual const ViewPolicy& policy() const = 0;
    /// Null for a view that the policy forbids.
    [[nodiscard]] virtual const match::PlayerSnapshot* snapshot(Viewer viewer) const = 0;
    /// The view to draw, or null if it is forbidden. It is older than the snapshot's while a turn recap plays.
    [[nodiscard]] virtual const std::any* view(Viewer viewer) const = 0;
    /// The time of `view`.
    [[nodiscard]] virtual Ticks time() const = 0;
    /// Game seconds for each wall second, for animation.
    [[nodiscard]] virtual double speed() const = 0;
    /// Changes when the match jumps, as at a seek or a new match, so that scenes are rebuilt and not animated.
    [[nodiscard]] virtual int jump_count() const = 0;
    /// The stats up to `snapshot`. Null if the view is forbidden, or the game keeps none.
    [[nodiscard]] virtual const MatchStats* stats(Viewer viewer) const = 0;
    /// Empty unless the policy allows every view.
    [[nodiscard]] virtual std::optional<std::uint64_t> seed() const = 0;

    // As `snapshot` and `stats`, but at the end of a replay.
    [[nodiscard]] virtual const match::PlayerSnapshot* last_snapshot(Viewer viewer) const { return snapshot(viewer); }
    [[nodiscard]] virtual const MatchStats* last_stats(Viewer viewer) const { return stats(viewer); }
    /// The snapshot of a moment of the match's recording, quickest when read in order. Empty for a view that the policy
    /// forbids, and past the last moment.
    [[nodiscard]] virtual std::optional<match::PlayerSnapshot> recorded_snapshot(std::size_t moment, Viewer viewer) = 0;

    /// Null if the seat has no agent, or the policy hides its calls.
    [[nodiscard]] virtual const match::CallLog::Contents* calls_of(Seat seat) const = 0;
    /// Empty if the policy hides its calls.
    [[nodiscard]] virtual std::optional<match::CallLog::Contents> calls_of(const match::AttachedAgent& agent) const = 0;
    /// What agents have put on the screen.
    [[nodiscard]] virtual VisibleOverlays overlays(const OverlayFilter& filter) const = 0;
    /// The agents' thoughts that the policy allows.
    [[nodiscard]] virtual const std::vector<AuthoredThoughts>& thoughts() const = 0;
};

}  // namespace sandtable::app
