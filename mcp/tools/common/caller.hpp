#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "mcp/tools/common/access.hpp"
#include "mcp/tools/common/arguments.hpp"
#include "mcp/tools/common/screenshot_service.hpp"
#include "sim/match/seat_handle.hpp"

namespace sandtable::match {
class Credentials;
class Room;
}  // namespace sandtable::match

namespace sandtable::mcp {

class CallPermit;

/// What the transport knows about the client of one request.
struct Connection {
    std::optional<std::string> bearer_token = std::nullopt;
    /// The token that the MCP session is signed in with. `connect_to_match` sets it.
    std::optional<std::string> session_token = std::nullopt;
    /// Whether the client has hung up or cancelled the call, and so will never read the reply.
    std::function<bool()> is_abandoned = [] { return false; };
    /// The game whose player endpoint took the request. Empty for the full endpoint.
    std::string_view endpoint_game = {};
};

/// A paired agent during one call. It is a tool's only access to the match.
class Caller {
public:
    /// Empty if the agent's room or seat no longer exists.
    [[nodiscard]] static std::optional<Caller> of(match::Host& host, ScreenshotService& screenshots,
                                                  std::shared_ptr<match::Agent> agent, const Connection& connection);

    /// Call this before a tool runs. `permit` must outlive this object's copies. If there is a `missed_ending`, a tool
    /// that does more than read gets that as its `snapshot`.
    void begin_call(CallPermit& permit, bool only_reads);
    /// The end of an earlier match, if the agent has yet to hear its result.
    [[nodiscard]] const match::PlayerSnapshot* missed_ending() const { return missed_ending_.get(); }
    /// Lets the agent's other calls run. Call this before anything that blocks.
    void release_work_lock() const;
    /// Whether `snapshot` is the end of a match that has been replaced. No command is carried out then.
    [[nodiscard]] bool is_in_replaced_match() const { return missed_ending_ && snapshot_ == missed_ending_; }

    /// The only place where roles are enforced: every tool and API method passes through here before it runs. Checks
    /// the role, then the game, then the arguments, and switches `snapshot` to the seat that the call is about.
    [[nodiscard]] Result<> admit(std::string_view name, Access access, const std::vector<Parameter>& parameters,
                                 const Arguments& arguments);

    [[nodiscard]] const std::shared_ptr<match::Agent>& agent() const { return agent_; }
    [[nodiscard]] match::Role role() const { return agent_->assignment.role; }
    [[nodiscard]] const std::string& token() const { return agent_->token; }
    [[nodiscard]] const match::PlayerSnapshot& snapshot() const { return *snapshot_; }
    [[nodiscard]] const match::RoomStatus& status() const { return snapshot_->status; }
    /// The viewer that `snapshot` is for.
    [[nodiscard]] Viewer viewer() const { return snapshot_->viewer; }
    /// The caller's own or default seat, if it has one.
    [[nodiscard]] std::optional<Seat> own_seat() const;
    [[nodiscard]] std::string name() const;
    [[nodiscard]] const Connection& connection() const { return *connection_; }
    /// Whether the call came through a game's player endpoint, where replies are short.
    [[nodiscard]] bool on_player_endpoint() const { return !connection_->endpoint_game.empty(); }

    /// The viewer's seat. Only for a call that was admitted with `SeatArgument::needed`.
    [[nodiscard]] match::SeatHandle seat() const;
    /// The viewer's seat, or else the seat of the first unit that `arguments` name, or else `own_seat`.
    [[nodiscard]] Result<match::SeatHandle> resolve_seat(const Arguments& arguments) const;
    /// Runs `change` on the room's thread. A `Room` has no fog, so this needs `Permission::control`.
    [[nodiscard]] Result<> control(const std::function<Result<>(match::Room&, match::WallTime)>& change);
    /// Sends a chat message to everyone, or to one seat's team. Spectators read both kinds.
    [[nodiscard]] Result<> chat(std::string_view words, std::optional<Seat> only_to) const;
    /// See `ThoughtWriter::set_plan`.
    void set_plan(std::string_view plan) const;

    [[nodiscard]] bool has_window() const { return screenshots_->has_window(); }
    /// A PNG picture of what the viewer sees.
    [[nodiscard]] Result<std::string> render_screenshot(double scale) const;
    /// Null if the match is not being recorded.
    [[nodiscard]] std::shared_ptr<match::Recorder> recorder() const;
    /// The ticks that the room has played late. Empty for a player, to whom it could hint at what the fog hides.
    [[nodiscard]] std::optional<int> late_ticks() const;
    /// See `Credentials::redacted`.
    [[nodiscard]] std::string redacted(std::string text) const;

    /// Updates `snapshot`, for example after a command.
    void refresh_snapshot();
    /// Waits until `wanted` accepts a snapshot, `seconds` have passed or the call is abandoned.
    void wait_for(double seconds, const std::function<bool(const match::PlayerSnapshot&)>& wanted);
    /// Whether the client has gone or the host is shutting down.
    [[nodiscard]] bool is_abandoned() const;

    /// The id of the last event of the viewer's log that was sent to this agent.
    [[nodiscard]] std::size_t events_sent() const { return cursor(); }
    /// Counts the events up to `id` as sent, unless the client is no longer there to read them.
    void mark_sent(std::size_t id) const;
    /// Records that the agent has been told the result, or that it is eliminated, if either applies.
    void mark_result_read() const;

private:
    Caller(match::Host& host, ScreenshotService& screenshots, std::shared_ptr<match::Agent> agent,
           const Connection& connection);

    /// False if there is no such viewer, in which case `snapshot` is unchanged.
    bool take_snapshot(const std::shared_ptr<const match::RoomSnapshot>& room, Viewer viewer);
    [[nodiscard]] Result<> switch_to_seat(Seat seat);
    [[nodiscard]] std::atomic<std::size_t>& cursor() const;
    [[nodiscard]] match::SeatHandle handle_of(Seat seat) const;

    match::Host* host_;
    ScreenshotService* screenshots_;
    std::shared_ptr<match::Agent> agent_;
    match::SeatHandle::SnapshotPtr snapshot_;
    const Connection* connection_;
    CallPermit* permit_ = nullptr;
    match::SeatHandle::SnapshotPtr missed_ending_;
    /// Set if the agent's commands can only be meant for an earlier match than the room's.
    std::optional<int> earlier_match_;
};

}  // namespace sandtable::mcp
