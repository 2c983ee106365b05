#include "sim/replay/value_codec.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::replay {

Ticks read_ticks(const JsonCursor& node) {
    return {node.integer(0, max_count)};
}

void write(JsonWriter& out, Point point) {
    out.list(std::array{point.x, point.y}, [&](Length length) { out.number(length); });
}

Point read_point(const JsonCursor& node) {
    const std::vector<JsonCursor> lengths = node.items(2, 2);
    Point point;
    read(lengths[0], point.x, -max_count);
    read(lengths[1], point.y, -max_count);
    return point;
}

Seat read_seat(const JsonCursor& node, std::size_t seats) {
    return {static_cast<std::size_t>(node.integer(1, static_cast<int>(seats)) - 1)};
}

void write(JsonWriter& out, SeatSet seats) {
    out.list(std::array{Seat{0}, Seat{1}, Seat{2}, Seat{3}}, [&](Seat seat) {
        if (seats.has(seat)) out.number(seat.number());
    });
}

SeatSet read_seat_set(const JsonCursor& node) {
    SeatSet set;
    for (const Seat seat : read_seats(node, max_seats)) set.add(seat);
    return set;
}

void write(JsonWriter& out, const std::vector<Seat>& seats) {
    out.list(seats, [&](Seat seat) { out.number(seat.number()); });
}

std::vector<Seat> read_seats(const JsonCursor& node, std::size_t seats) {
    std::vector<Seat> list;
    for (const JsonCursor& seat : node.items(0, seats)) list.push_back(read_seat(seat, seats));
    return list;
}

bool read_flag(const JsonCursor& object, std::string_view key) {
    const auto flag = object.find(key);
    return flag && flag->flag();
}

std::string read_text(const JsonCursor& object, std::string_view key, std::size_t most_characters) {
    const auto text = object.find(key);
    return text ? text->text(most_characters) : std::string();
}

Result<> read_line(std::string_view line, const std::function<void(const JsonCursor&)>& reader) {
    const auto json = parse_json(line);
    if (!json) return pass_on(json);
    return catch_parse_error([&] { reader({*json, ""}); });
}

}  // namespace sandtable::replay
