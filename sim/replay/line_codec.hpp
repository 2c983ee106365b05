#pragma once

#include <string>

#include "sim/match/agent_key.hpp"
#include "sim/match/call_log.hpp"
#include "sim/match/room_status.hpp"
#include "sim/replay/replay_header.hpp"
#include "sim/replay/value_codec.hpp"

// Writes and reads the lines that every game's replay has. A writer's result ends with a newline. A reader may throw a
// `ParseError`.

namespace sandtable::replay {

/// Leaves out the time, so that the line rarely changes.
[[nodiscard]] std::string status_line(const match::RoomStatus& status);
[[nodiscard]] match::RoomStatus read_status(const JsonCursor& record, const ReplayHeader& header);

[[nodiscard]] std::string event_line(const match::Event& event, SeatSet audience);
[[nodiscard]] match::Announcement read_event(const JsonCursor& record, std::size_t seats);

[[nodiscard]] std::string call_line(match::AgentKey owner, const match::ToolCall& call);
[[nodiscard]] match::ToolCall read_call(const JsonCursor& record);

/// A keyframe holds the whole state and its hash.
[[nodiscard]] std::string frame_line(Ticks time, bool is_key, match::Game& game);
/// Reads only the time of a line, if the line starts exactly as `frame_line` starts a frame or keyframe.
[[nodiscard]] std::optional<Ticks> time_of_frame(std::string_view line, bool is_key);

[[nodiscard]] std::string input_line(std::string_view input);
[[nodiscard]] std::string end_line();

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

}  // namespace sandtable::replay
