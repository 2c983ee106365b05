#include "sim/replay/line_codec.hpp"

#include <charconv>

#include <fmt/format.h>

#include "sim/core/json/teams_json.hpp"
#include "sim/replay/value_codec.hpp"

namespace sandtable::replay {
namespace {

using namespace match;

constexpr std::size_t max_sentence_length = 1000;
constexpr std::size_t max_call_text_length = 1'000'000;
constexpr std::size_t max_recorded_attached_agents = 256;

template <class Members>
std::string line_of(std::string_view type, const Members& write_members) {
    std::string line;
    JsonWriter out(line);
    out.object([&] {
        out.key("type").text(type);
        write_members(out);
    });
    return line += '\n';
}

void write_player(JsonWriter& out, const RoomStatus& status, Seat seat) {
    const Participant& player = status.participants[seat.index];
    out.key("seat").number(seat.number());
    out.key("kind").text(name_of(player.kind));
    out.key("owner").text(name_of(player.owner));
    out.key("name").text(player.name);
    out.key("present").flag(player.present);
    out.key("deployed").flag(status.deployed.has(seat));
    out.key("ended_turn").flag(player.ended_turn);
    out.key("eliminated").flag(status.eliminated.has(seat));
}

void read_player(const JsonCursor& node, RoomStatus& status) {
    const Seat seat{status.participants.size()};
    status.participants.push_back({static_cast<SeatKind>(node["kind"].choice(seat_kind_names)),
                                   static_cast<SeatKind>(node["owner"].choice(seat_kind_names)),
                                   node["name"].text(max_word_length), read_flag(node, "present"),
                                   read_flag(node, "ended_turn")});
    if (read_flag(node, "deployed")) status.deployed.add(seat);
    if (read_flag(node, "eliminated")) status.eliminated.add(seat);
}

void write_attached_agent(JsonWriter& out, const AttachedAgent& attached_agent) {
    out.key("id").number(attached_agent.id);
    out.key("role").text(name_of(attached_agent.role));
    if (attached_agent.seat) out.key("seat").number(attached_agent.seat->number());
    out.key("name").text(attached_agent.name);
    if (attached_agent.by_bridge) out.key("bridge").flag(true);
}

AttachedAgent read_attached_agent(const JsonCursor& node, std::size_t seats) {
    const auto seat = node.find("seat");
    return {node["id"].integer(1, max_count), static_cast<Role>(node["role"].choice(role_names)),
            seat ? Viewer(read_seat(*seat, seats)) : spectator, node["name"].text(max_word_length),
            read_flag(node, "bridge")};
}

}  // namespace

std::string status_line(const RoomStatus& status) {
    return line_of("status", [&](JsonWriter& out) {
        out.key("phase").text(name_of(status.phase));
        out.key("clock").text(name_of(status.clock.kind));
        out.key("tick_limit").number(status.time_limit);
        if (status.teams.has_allies())
            out.key("teams").list(status.teams.numbers(status.participants.size()),
                                  [&](int team) { out.number(team); });
        if (status.turn_based) out.key("by_turns").flag(true);
        if (status.turn) out.key("turn").number(*status.turn);
        if (status.turn_running) out.key("turn_running").flag(true);
        if (status.playtest) out.key("playtest").flag(true);
        if (status.resumed_at) out.key("resumed_at").number(*status.resumed_at);
        Seat seat;
        out.key("players").list(status.participants, [&](const Participant&) {
            out.object([&] { write_player(out, status, seat); });
            ++seat.index;
        });
        if (!status.attached.empty()) {
            out.key("attached").list(status.attached, [&](const AttachedAgent& attached_agent) {
                out.object([&] { write_attached_agent(out, attached_agent); });
            });
        }
        if (!status.result) return;
        out.key("result").object([&] {
            write(out.key("winner_seats"), status.result->winners);
            out.key("reason").text(status.result->reason);
        });
    });
}

RoomStatus read_status(const JsonCursor& record, const ReplayHeader& header) {
    RoomStatus status;
    status.room_id = header.room_id;
    status.game = header.game;
    status.clock = header.clock;
    status.phase = static_cast<Phase>(record["phase"].choice(phase_names));
    if (status.phase < Phase::deployment) record["phase"].fail("comes before play begins");
    status.clock.kind = static_cast<ClockKind>(record["clock"].choice(clock_kind_names));
    read(record["tick_limit"], status.time_limit, 1);
    if (const auto turn = record.find("turn")) status.turn = turn->integer(1, max_count);
    status.turn_based = read_flag(record, "by_turns");
    status.turn_running = read_flag(record, "turn_running");
    status.playtest = read_flag(record, "playtest");
    if (const auto time = record.find("resumed_at")) status.resumed_at = read_ticks(*time);
    const std::size_t seats = header.seats.size();
    if (const auto teams = record.find("teams")) status.teams = read_teams(*teams, seats);
    for (const JsonCursor& player : record["players"].items(seats, seats)) read_player(player, status);
    if (const auto attached_agents = record.find("attached")) {
        for (const JsonCursor& attached_agent : attached_agents->items(0, max_recorded_attached_agents))
            status.attached.push_back(read_attached_agent(attached_agent, seats));
    }
    if (status.phase == Phase::finished) {
        const JsonCursor result = record["result"];
        status.result = {read_seats(result["winner_seats"], seats), result["reason"].text(max_word_length)};
    }
    return status;
}

std::string event_line(const Event& event, SeatSet audience) {
    return line_of("event", [&](JsonWriter& out) {
        out.key("tick").number(event.time);
        out.key("kind").text(event.kind);
        out.key("text").text(event.text);
        write(out.key("audience"), audience);
        if (event.seat) out.key("seat").number(event.seat->number());
        if (event.place) write(out.key("place"), *event.place);
        out.object_if_any("subjects", [&] {
            for (const auto& [name, value] : event.subjects) out.key(name).text(value);
        });
        if (!event.reason.empty()) out.key("reason").text(event.reason);
        if (event.noisy) out.key("noisy").flag(true);
        if (event.alarm) out.key("alarm").flag(true);
        if (event.routine) out.key("routine").flag(true);
    });
}

Announcement read_event(const JsonCursor& record, std::size_t seats) {
    Event event{read_ticks(record["tick"]), record["kind"].text(max_word_length),
                record["text"].text(max_sentence_length)};
    for (const auto& [key, value] : record.members()) {
        if (key == "seat") event.seat = read_seat(value, seats);
        if (key == "place") event.place = read_point(value);
        if (key == "reason") event.reason = value.text(max_sentence_length);
        if (key == "noisy") event.noisy = value.flag();
        if (key == "alarm") event.alarm = value.flag();
        if (key == "routine") event.routine = value.flag();
        if (key != "subjects") continue;
        for (const auto& [name, subject] : value.members())
            event.subjects.emplace_back(printable(name, max_word_length), subject.text(max_word_length));
    }
    return {std::move(event), read_seat_set(record["audience"])};
}

std::string call_line(AgentKey owner, const ToolCall& call) {
    return line_of("call", [&](JsonWriter& out) {
        out.key("tick").number(call.time);
        out.key(owner.is_attached ? "attached" : "seat").number(owner.number);
        out.key("tool").text(call.tool);
        out.key("thought_s").raw(fmt::format("{:.3f}", call.thinking_time_s));
        out.key("refusals").list(call.refusals, [&](const std::string& refusal) { out.text(refusal); });
        out.key("arguments").text(call.arguments);
        out.key("reply").text(call.reply);
    });
}

ToolCall read_call(const JsonCursor& record) {
    ToolCall call{.time = read_ticks(record["tick"]),
                  .tool = record["tool"].text(max_word_length),
                  .arguments = record["arguments"].text(max_call_text_length),
                  .thinking_time_s = record["thought_s"].number(0, 1e9),
                  .reply = record["reply"].text(max_call_text_length)};
    for (const JsonCursor& refusal : record["refusals"].items(0, max_sentence_length))
        call.refusals.push_back(refusal.text(max_sentence_length));
    return call;
}

std::string frame_line(Ticks time, bool is_key, Game& game) {
    return line_of(is_key ? "keyframe" : "frame", [&](JsonWriter& out) {
        out.key("tick").number(time);
        if (is_key) out.key("hash").text(hash_text(game.state_hash()));
        out.key("state").raw(game.take_state(is_key));
    });
}

std::optional<Ticks> time_of_frame(std::string_view line, bool is_key) {
    const std::string_view opening = is_key ? R"({"type":"keyframe","tick":)" : R"({"type":"frame","tick":)";
    if (!line.starts_with(opening)) return std::nullopt;
    Ticks time;
    const auto [stop, failure] =
        std::from_chars(std::to_address(line.begin() + opening.size()), std::to_address(line.end()), time.count);
    if (failure != std::errc{} || time.count < 0 || time.count > max_count) return std::nullopt;
    return time;
}

std::string input_line(std::string_view input) {
    return line_of("input", [&](JsonWriter& out) { out.raw(input.substr(1, input.size() - 2)); });
}

std::string end_line() {
    return line_of("end", [](JsonWriter&) {});
}

std::string hash_text(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

}  // namespace sandtable::replay
