#include "sim/battle/playtest/record_codec.hpp"

#include <limits>

#include <nlohmann/json.hpp>

#include "sim/core/json/json_cursor.hpp"
#include "sim/core/json/json_writer.hpp"

namespace sandtable::playtest {
namespace {

constexpr int most_int = std::numeric_limits<int>::max();
constexpr std::size_t numbers_in_unit_record = 8;
constexpr std::size_t most_unit_records = 1000;

Seat read_seat_number(const JsonCursor& number) {
    return {static_cast<std::size_t>(number.integer(1, max_seats) - 1)};
}

UnitRecord read_unit_record(const JsonCursor& list) {
    const std::vector<JsonCursor> numbers = list.items(numbers_in_unit_record, numbers_in_unit_record);
    const auto amount = [&](std::size_t index) { return numbers[index].integer(0, most_int); };
    return {.seat = read_seat_number(numbers[0]),
            .type = static_cast<battle::UnitIndex>(amount(1)),
            .regiments = numbers[2].integer(1, 1000),
            .routs = numbers[3].integer(0, 1000),
            .damage_dealt = amount(4),
            .damage_taken = amount(5),
            .points_destroyed = amount(6),
            .points_lost = amount(7)};
}

/// A game has thousands of these numbers, so they are read without a cursor for each.
std::vector<HeatSample> read_heat_samples(const JsonCursor& list) {
    const Json& numbers = list.json();
    const auto number_at = [&](std::size_t at, std::uint64_t most) {
        if (at >= numbers.size() || !numbers[at].is_number_unsigned() || numbers[at].get<std::uint64_t>() > most)
            list.fail("must have a step to a cell, an amount and a second for each sample");
        return numbers[at].get<std::uint32_t>();
    };
    if (!numbers.is_array()) list.fail("must be a list");
    constexpr auto most = std::numeric_limits<std::uint16_t>::max();
    std::vector<HeatSample> samples;
    HeatIndex index = 0;
    for (std::size_t at = 0; at < numbers.size(); at += 3) {
        index += number_at(at, heat_index_count - 1 - index);
        samples.push_back({index, static_cast<std::uint16_t>(number_at(at + 1, most)),
                           static_cast<std::uint16_t>(number_at(at + 2, most))});
    }
    return samples;
}

StoredGame read_stored_game(const JsonCursor& root) {
    std::ignore = root["event"].choice({"playtest_game"});
    if (root["format"].integer(1, most_int) > playtest_format)
        root["format"].fail("is newer than this program can read");
    StoredGame game{root["variant"].text(64), {}};
    GameOutcome& outcome = game.record.outcome;
    if (!root["seed"].json().is_number_unsigned()) root["seed"].fail("must be a whole number of 0 or more");
    outcome.seed = root["seed"].json().get<std::uint64_t>();
    for (const JsonCursor& winner : root["winners"].items(0, max_seats))
        outcome.result.winners.push_back(read_seat_number(winner));
    outcome.result.ending = static_cast<battle::EndReason>(root["ending"].choice(battle::ending_names));
    outcome.length = {root["ticks"].integer(0, most_int)};
    outcome.jam_seconds = root["jam_s"].integer(0, most_int);
    for (const JsonCursor& unit : root["units"].items(0, most_unit_records))
        game.record.units.push_back(read_unit_record(unit));
    game.record.heat = read_heat_samples(root["heat"]);
    return game;
}

}  // namespace

std::string record_line(std::string_view variant, const GameRecord& game) {
    std::string line;
    JsonWriter json(line);
    const auto write_number = [&](std::int64_t number) { json.number(number); };
    json.object([&] {
        json.key("event").text("playtest_game");
        json.key("format").number(playtest_format);
        json.key("variant").text(variant);
        json.key("seed").raw(std::to_string(game.outcome.seed));
        json.key("winners").list(game.outcome.result.winners, [&](Seat winner) { json.number(winner.number()); });
        json.key("ending").text(name_of(game.outcome.result.ending));
        json.key("ticks").number(game.outcome.length);
        json.key("jam_s").number(game.outcome.jam_seconds);
        json.key("units").list(game.units, [&](const UnitRecord& unit) {
            json.list(
                std::array<std::int64_t, numbers_in_unit_record>{
                    unit.seat.number(), static_cast<std::int64_t>(unit.type), unit.regiments, unit.routs,
                    unit.damage_dealt, unit.damage_taken, unit.points_destroyed, unit.points_lost},
                write_number);
        });
        HeatIndex index = 0;
        json.key("heat").list(game.heat, [&](const HeatSample& sample) {
            json.number(sample.index - std::exchange(index, sample.index));
            json.number(sample.amount);
            json.number(sample.second);
        });
    });
    return line;
}

Result<StoredGame> read_record_line(std::string_view line) {
    const auto json = parse_json(line);
    if (!json) return pass_on(json);
    StoredGame game;
    if (const auto read = catch_parse_error([&] { game = read_stored_game({*json, ""}); }); !read) return pass_on(read);
    return game;
}

}  // namespace sandtable::playtest
