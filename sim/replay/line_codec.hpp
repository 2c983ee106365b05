#pragma once

#include <string>

#include "sim/match/call_log.hpp"
#include "sim/match/room_status.hpp"
#include "sim/replay/replay_header.hpp"
#include "sim/replay/value_codec.hpp"

// The lines that every game's replay has. Each writer gives one with its line end, and each reader throws a
// `ParseError`.

namespace sandtable::replay {

[[nodiscard]] std::string header_line(const ReplayHeader& header);
/// A refusal says whether the line is foreign, newer or damaged.
[[nodiscard]] Result<ReplayHeader> read_header(std::string_view line);

/// It leaves out the time, so that it changes seldom.
[[nodiscard]] std::string status_line(const match::RoomStatus& status);
[[nodiscard]] match::RoomStatus read_status(const JsonCursor& record, const ReplayHeader& header);

[[nodiscard]] std::string event_line(const match::Event& event, SeatSet audience);
[[nodiscard]] match::Announcement read_event(const JsonCursor& record, std::size_t seats);

/// A seat, by its number, or an attached agent, by its id.
struct CallOwner {
    bool is_attached = false;
    int number = 0;
};
[[nodiscard]] std::string call_line(CallOwner owner, const match::ToolCall& call);
[[nodiscard]] match::ToolCall read_call(const JsonCursor& record);

/// A keyframe is a whole state, and has the hash.
[[nodiscard]] std::string frame_line(Ticks time, bool is_key, match::Game& game);
/// The time of a line that begins just as `frame_line` begins one of that kind. It reads no further.
[[nodiscard]] std::optional<Ticks> time_of_frame(std::string_view line, bool is_key);

[[nodiscard]] std::string input_line(std::string_view input);
[[nodiscard]] std::string end_line();

/// Sixteen hexadecimal digits.
[[nodiscard]] std::string hash_text(std::uint64_t hash);

}  // namespace sandtable::replay
