#pragma once

#include <vector>

#include "sim/core/json/json_cursor.hpp"
#include "sim/core/json/json_writer.hpp"
#include "sim/core/seat.hpp"

// Writes and reads the small values that any game's replay has. A reader may throw a `ParseError`.

namespace sandtable::replay {

/// The most characters in a name or a keyword.
inline constexpr std::size_t max_word_length = 60;

/// No number in a valid replay comes near this limit, and arithmetic on numbers within it cannot overflow.
inline constexpr int max_count = 1'000'000;

/// Reads a quantity as a count of its smallest unit.
template <class Unit>
void read(const JsonCursor& node, Quantity<Unit>& quantity, int least = 0) {
    quantity.count = node.integer(least, max_count);
}
[[nodiscard]] Ticks read_ticks(const JsonCursor& node);

/// `[x, y]`, in millimetres.
void write(JsonWriter& out, Point point);
[[nodiscard]] Point read_point(const JsonCursor& node);

/// A seat is stored as its number.
[[nodiscard]] Seat read_seat(const JsonCursor& node, std::size_t seats);
void write(JsonWriter& out, SeatSet seats);
[[nodiscard]] SeatSet read_seat_set(const JsonCursor& node);
void write(JsonWriter& out, const std::vector<Seat>& seats);
[[nodiscard]] std::vector<Seat> read_seats(const JsonCursor& node, std::size_t seats);

[[nodiscard]] bool read_flag(const JsonCursor& object, std::string_view key);
/// Empty if the key is missing.
[[nodiscard]] std::string read_text(const JsonCursor& object, std::string_view key, std::size_t most_characters);

/// Parses one line and hands it to `reader`.
[[nodiscard]] Result<> read_line(std::string_view line, const std::function<void(const JsonCursor&)>& reader);

}  // namespace sandtable::replay
