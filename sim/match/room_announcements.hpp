#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/match/agent.hpp"
#include "sim/match/room_status.hpp"

// The text and the audience of each event that a room announces itself. The game announces all other events.
namespace sandtable::match {

/// The sender of a chat message.
struct ChatSpeaker {
    std::string name;
    /// The army that the sender speaks for, if any.
    std::optional<Seat> seat;
    std::optional<int> agent_id = std::nullopt;
};

[[nodiscard]] Announcement phase_announcement(const RoomStatus& status);
[[nodiscard]] Announcement joined_announcement(const RoomStatus& status, Seat seat);
[[nodiscard]] Announcement timeout_announcement(const RoomStatus& status, Seat seat);

// Only spectators are told when an attached agent comes or goes.
[[nodiscard]] Announcement attached_announcement(const AttachedAgent& agent);
[[nodiscard]] Announcement detached_announcement(const AttachedAgent& agent);

[[nodiscard]] Announcement chat_announcement(const ChatSpeaker& speaker, std::string_view text,
                                             std::optional<Seat> only_to, const Teams& teams);
[[nodiscard]] Announcement click_announcement(const Agent& owner, const OverlayButton& button, Viewer clicker);

[[nodiscard]] Announcement playtest_announcement();
/// Says that the seat has been taken over or handed back, whichever `status` shows.
[[nodiscard]] Announcement takeover_announcement(const RoomStatus& status, Seat seat);
[[nodiscard]] Announcement directive_announcement(Seat seat, std::string_view text);

}  // namespace sandtable::match
