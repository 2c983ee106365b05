// The match.* methods, with which a dev runs the clock or ends the match.

#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/common_tools.hpp"
#include "mcp/tools/common/next_step.hpp"
#include "sim/core/end_match_command.hpp"
#include "sim/match/room.hpp"

namespace sandtable::mcp {
namespace {

using match::Room;
using match::WallTime;

/// A long step is played in batches, so that other commands get the room's thread in between.
constexpr Ticks longest_batch = 2_s;
constexpr NumberRange speeds{match::min_speed, match::max_speed};

Json clock_json(const match::RoomStatus& status) {
    Json json{{"phase", name_of(status.phase)},
              {"time_s", rounded(status.time.amount())},
              {"paused", status.paused},
              {"speed", speed_json(status.clock)}};
    if (status.turn) json["turn"] = *status.turn;
    return json;
}

template <bool Paused>
Result<Json> set_paused(const Arguments& /*arguments*/, Caller& caller) {
    const auto done = caller.control([](Room& room, WallTime now) {
        room.set_paused(Paused, now);
        return Result<>();
    });
    if (!done) return pass_on(done);
    return clock_json(caller.status());
}

Result<Json> step(const Arguments& arguments, Caller& caller) {
    if (arguments.has("ticks") && arguments.has("seconds"))
        return refuse(error::bad_argument, "Give ticks or seconds, not both.");
    const Ticks length = arguments.has("seconds") ? Ticks::from(*arguments.number("seconds"))
                                                  : Ticks{arguments.integer("ticks").value_or(1)};
    for (Ticks played; played < length && !caller.is_abandoned(); played += longest_batch) {
        const auto done = caller.control(
            [&](Room& room, WallTime now) { return room.step(std::min(length - played, longest_batch), now); });
        if (!done && played == 0_s) return pass_on(done);
        if (!done) break;
    }
    return clock_json(caller.status());
}

Result<Json> set_speed(const Arguments& arguments, Caller& caller) {
    const std::string word = arguments.text("speed").value_or("");
    const auto speed = parse_number(word);
    if (speed ? *speed < speeds.min || *speed > speeds.max : normalize_key(word) != "max") {
        return refuse(error::bad_argument, fmt::format("speed must be max or a number from {:g} to {:g}, not {}.",
                                                       speeds.min, speeds.max, in_quotes(word)));
    }
    const auto done = caller.control([&](Room& room, WallTime now) {
        room.set_speed(speed, now);
        return Result<>();
    });
    if (!done) return pass_on(done);
    return clock_json(caller.status());
}

Result<Json> end_match(const Arguments& arguments, Caller& caller) {
    const EndMatch ending{seat_in(arguments, "winner_seat")};
    std::string text;
    const auto done = caller.control([&](Room& room, WallTime now) -> Result<> {
        if (const auto ended = room.intervene(Seat{}, ending, now); !ended) return pass_on(ended);
        text = room.status().result_text();
        return {};
    });
    if (!done) return pass_on(done);
    return Json{{"phase", name_of(match::Phase::finished)},
                {"winner_seats", ending.winner ? Json::array({ending.winner->number()}) : Json::array()},
                {"reason", EndMatch::reason},
                {"text", text}};
}

}  // namespace

std::vector<ApiMethod> match_methods() {
    const Access access{match::Permission::control};
    return {
        {"match.pause", access, "Stops the battle's clock. Orders can still be given.", {}, set_paused<true>},
        {"match.resume", access, "Starts the clock again.", {}, set_paused<false>},
        {"match.step",
         access,
         "Plays one tick of 0.1 s, or so many ticks or seconds, at once, and leaves the battle paused. In lockstep it "
         "stops at the end of the turn.",
         {{.name = "ticks",
           .type = ParameterType::integer,
           .description = "Tenths of a second.",
           .bounds = NumberRange{1, 6000}},
          {.name = "seconds",
           .type = ParameterType::number,
           .description = "In place of ticks.",
           .bounds = NumberRange{0.1, 600}}},
         step},
        {"match.set_speed",
         access,
         "Sets how many game seconds pass in each real one.",
         {{"speed", ParameterType::string, fmt::format("A number from {:g} to {:g}, or max.", speeds.min, speeds.max),
           true}},
         set_speed},
        {"match.end",
         access,
         "Ends the match now, with the reason ended_by_host, and marks it as a playtest.",
         {seat_number_parameter("winner_seat", "The seat that wins. A draw, unless given.", false)},
         end_match}};
}

}  // namespace sandtable::mcp
