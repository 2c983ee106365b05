#include "sim/replay/replay_header.hpp"

#include <charconv>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/replay/value_codec.hpp"

namespace sandtable::replay {
namespace {

using namespace match;

constexpr std::string_view header_type = "sandtable_replay";
constexpr std::size_t max_player_length = 400;

std::uint64_t read_seed(const JsonCursor& node) {
    const std::string digits = node.text(max_word_length);
    std::uint64_t seed = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, failure] = std::from_chars(digits.data(), end, seed);
    if (failure != std::errc{} || stop != end) node.fail("must be a whole number of 0 or more that fits 64 bits");
    return seed;
}

void read_fields(const JsonCursor& record, ReplayHeader& header) {
    header.program = read_text(record, "program", max_word_length);
    header.match_id = record["match_id"].text(max_word_length);
    header.room_id = record["room_id"].text(max_word_length);
    header.started_at = static_cast<std::int64_t>(record["started_at"].number(0, 1e11));
    header.game = record["game"].text(max_word_length);
    header.seed = read_seed(record["seed"]);
    for (const JsonCursor& seat : record["seats"].items(min_seats, max_seats)) {
        header.seats.push_back({static_cast<SeatKind>(seat["kind"].choice(seat_kind_names)),
                                read_text(seat, "bot", max_word_length), read_text(seat, "player", max_player_length)});
    }
    const JsonCursor clock = record["clock"];
    header.clock.kind = static_cast<ClockKind>(clock["kind"].choice(clock_kind_names));
    read(clock["turn_ticks"], header.clock.turn_length, 1);
    header.clock.turn_timeout_s = clock["turn_timeout_s"].number(0, 1e9);
    header.record = {record["title"].text(max_word_length), record["rules_fingerprint"].text(max_word_length),
                     to_text(record["setup"].json()), header.format};
    if (const auto origin = record.find("played_on_from"))
        header.origin = {(*origin)["match_id"].text(max_word_length), read_ticks((*origin)["tick"])};
}

}  // namespace

std::string header_line(const ReplayHeader& header) {
    Json seats = Json::array();
    for (const SeatSetup& seat : header.seats) {
        Json& entry = seats.emplace_back(Json{{"kind", name_of(seat.kind)}});
        if (seat.kind == SeatKind::bot) entry["bot"] = seat.bot;
        if (!seat.player.empty()) entry["player"] = seat.player;
    }
    Json json{{"type", header_type},
              {"format", header.format},
              {"program", header.program},
              {"match_id", header.match_id},
              {"room_id", header.room_id},
              {"started_at", header.started_at},
              {"game", header.game},
              {"title", header.record.title},
              {"rules_fingerprint", header.record.rules_fingerprint},
              {"seed", header.seed},
              {"seats", std::move(seats)},
              {"clock",
               {{"kind", name_of(header.clock.kind)},
                {"turn_ticks", header.clock.turn_length.count},
                {"turn_timeout_s", rounded(header.clock.turn_timeout_s, 3)}}}};
    if (header.origin)
        json["played_on_from"] = {{"match_id", header.origin->match_id}, {"tick", header.origin->time.count}};
    std::string line = to_text(json);
    line.pop_back();
    JsonWriter(line).key("setup").raw(header.record.json);
    return line + "}\n";
}

Result<ReplayHeader> read_header(std::string_view line) {
    if (!line.contains(header_type))
        return refuse(error::bad_file, "it is not a Sandtable replay: its first line is no replay's header");
    ReplayHeader header;
    const auto read = read_line(line, [&](const JsonCursor& record) {
        header.format = record["format"].integer(1, std::numeric_limits<int>::max());
        if (header.format <= replay_format) read_fields(record, header);
    });
    if (!read) return refuse(error::bad_file, "its header is cut or corrupt: " + read.error().message);
    if (header.format > replay_format) {
        return refuse(error::bad_file,
                      fmt::format("its format, {}, is newer than this version of Sandtable reads, which is {}. Upgrade "
                                  "Sandtable",
                                  header.format, replay_format));
    }
    return header;
}

}  // namespace sandtable::replay
