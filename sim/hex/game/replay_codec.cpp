#include "sim/hex/game/replay_codec.hpp"

#include <span>

#include "sim/replay/value_codec.hpp"

namespace sandtable::hex {
namespace {

/// `[q, r]`.
void write_cell(JsonWriter& out, const Grid& grid, Cell cell) {
    out.list(std::array{grid.hex(cell).q, grid.hex(cell).r}, [&](int number) { out.number(number); });
}

Cell cell_at(const JsonCursor& node, const std::vector<JsonCursor>& numbers, const Grid& grid) {
    const auto cell =
        grid.cell({numbers[0].integer(-max_radius, max_radius), numbers[1].integer(-max_radius, max_radius)});
    if (!cell) node.fail("is off the board");
    return *cell;
}

Cell read_cell(const JsonCursor& node, const Grid& grid) {
    return cell_at(node, node.items(2, 2), grid);
}

void write_counts(JsonWriter& out, const std::array<int, max_seats>& counts, std::size_t seats) {
    out.list(std::span(counts).first(seats), [&](int count) { out.number(count); });
}

std::array<int, max_seats> read_counts(const JsonCursor& node, std::size_t seats, int most) {
    std::array<int, max_seats> counts{};
    const std::vector<JsonCursor> items = node.items(seats, seats);
    for (std::size_t seat = 0; seat < seats; ++seat) counts[seat] = items[seat].integer(0, most);
    return counts;
}

void write_board(JsonWriter& out, const Board& board) {
    out.object([&] {
        out.key("ticks_played").number(board.ticks_played);
        write_counts(out.key("energy"), board.energy, board.seats);
        out.key("hexes").list(board.occupied(), [&](Cell cell) {
            const Hex hex = board.grid->hex(cell);
            out.list(std::array{hex.q, hex.r, board.owner(cell).value().number(), int{board.power[cell]}},
                     [&](int number) { out.number(number); });
        });
    });
}

Board read_board(const JsonCursor& node, const Grid& grid, std::size_t seats) {
    Board board{&grid, seats, node["ticks_played"].integer(0, ticks_in_a_game)};
    board.energy = read_counts(node["energy"], seats, max_energy);
    for (const JsonCursor& hex : node["hexes"].items(0, max_cells)) {
        const std::vector<JsonCursor> numbers = hex.items(4, 4);
        board.give(cell_at(hex, numbers, grid), replay::read_seat(numbers[2], seats), numbers[3].integer(1, max_power));
    }
    return board;
}

void write_action(JsonWriter& out, const Grid& grid, Action action) {
    out.key("action").text(name_of(action.kind));
    if (action.has_target()) write_cell(out.key("target"), grid, action.target);
}

Action read_action(const JsonCursor& node, const Grid& grid) {
    Action action{static_cast<ActionKind>(node["action"].choice(action_names))};
    if (action.has_target()) action.target = read_cell(node["target"], grid);
    return action;
}

void write_choice(JsonWriter& out, const Grid& grid, const ChosenAction& choice) {
    write_action(out, grid, choice.action);
    if (!choice.reason.empty()) out.key("reason").text(choice.reason);
}

void write_resolved_action(JsonWriter& out, const Grid& grid, const ResolvedAction& resolved) {
    write_action(out, grid, resolved.action);
    out.key("outcome").text(name_of(resolved.outcome));
    if (resolved.power > 0) out.key("power").number(resolved.power);
    if (resolved.action.kind != ActionKind::attack) return;
    write_cell(out.key("from"), grid, resolved.from);
    out.key("target_power").number(resolved.target_power);
}

ResolvedAction read_resolved_action(const JsonCursor& node, const Grid& grid) {
    ResolvedAction resolved{read_action(node, grid), static_cast<ActionOutcome>(node["outcome"].choice(outcome_names))};
    if (const auto power = node.find("power")) resolved.power = power->integer(1, max_power);
    if (resolved.action.kind != ActionKind::attack) return resolved;
    resolved.from = read_cell(node["from"], grid);
    resolved.target_power = node["target_power"].integer(1, max_power);
    return resolved;
}

void write_past_tick(JsonWriter& out, const PastTick& tick) {
    write_board(out.key("before"), tick.before);
    out.key("deeds").list(std::span(tick.resolved_actions).first(tick.before.seats),
                          [&](const ResolvedAction& resolved) {
                              out.object([&] { write_resolved_action(out, *tick.before.grid, resolved); });
                          });
    replay::write(out.key("silent"), tick.silent);
}

PastTick read_past_tick(const JsonCursor& node, const Grid& grid, std::size_t seats) {
    PastTick tick{read_board(node["before"], grid, seats), {}, replay::read_seat_set(node["silent"])};
    const std::vector<JsonCursor> resolved_actions = node["deeds"].items(seats, seats);
    for (std::size_t seat = 0; seat < seats; ++seat)
        tick.resolved_actions[seat] = read_resolved_action(resolved_actions[seat], grid);
    return tick;
}

void write_facts(JsonWriter& out, const PublicFacts& facts) {
    const Board& board = facts.board;
    write_board(out.key("board"), board);
    if (facts.last) out.key("last").object([&] { write_past_tick(out, *facts.last); });
    out.key("disputed").list(facts.disputed, [&](Cell cell) { write_cell(out, *board.grid, cell); });
    out.key("history").list(facts.history, [&](const ScoreSample& sample) {
        out.object([&] {
            write_counts(out.key("hexes"), sample.hexes, board.seats);
            write_counts(out.key("energy"), sample.energy, board.seats);
        });
    });
}

PublicFacts read_facts(const JsonCursor& node, const Grid& grid, std::size_t seats) {
    PublicFacts facts{read_board(node["board"], grid, seats), {}, {}, {}};
    if (const auto last = node.find("last")) facts.last = read_past_tick(*last, grid, seats);
    for (const JsonCursor& cell : node["disputed"].items(0, max_cells)) facts.disputed.add(read_cell(cell, grid));
    const auto sample_count = static_cast<std::size_t>(facts.board.ticks_played) + 1;
    for (const JsonCursor& sample : node["history"].items(sample_count, sample_count)) {
        facts.history.push_back({read_counts(sample["hexes"], seats, static_cast<int>(max_cells)),
                                 read_counts(sample["energy"], seats, max_energy)});
    }
    return facts;
}

class HexStateDecoder final : public replay::StateDecoder {
public:
    HexStateDecoder(const Grid& grid, std::size_t seats) { frame_.board = {&grid, seats}; }

    void show(const JsonCursor& state, Ticks /*time*/, bool whole) override {
        const Grid& grid = *frame_.board.grid;
        const std::size_t seats = frame_.board.seats;
        if (whole || state.find("board")) static_cast<PublicFacts&>(frame_) = read_facts(state, grid, seats);
        if (!whole && !state.find("pending")) return;
        const std::vector<JsonCursor> choices = state["pending"].items(seats, seats);
        for (std::size_t seat = 0; seat < seats; ++seat)
            frame_.pending[seat] =
                choices[seat].is_null() ? std::nullopt : std::optional(read_choice(choices[seat], grid));
    }

    [[nodiscard]] std::vector<std::any> views() const override { return all_views(frame_); }

private:
    Frame frame_;
};

}  // namespace

std::string state_text(const Frame& frame, const Frame* before) {
    std::string text;
    JsonWriter out(text);
    out.object([&] {
        if (before == nullptr || before->board != frame.board) write_facts(out, frame);
        if (before != nullptr && before->pending == frame.pending) return;
        out.key("pending").list(
            std::span(frame.pending).first(frame.board.seats), [&](const std::optional<ChosenAction>& choice) {
                choice ? out.object([&] { write_choice(out, *frame.board.grid, *choice); }) : out.null();
            });
    });
    return text;
}

std::unique_ptr<replay::StateDecoder> hex_state_decoder(const Grid& grid, std::size_t seats) {
    return std::make_unique<HexStateDecoder>(grid, seats);
}

std::string input_text(const Grid& grid, Ticks time, Seat seat, const ChosenAction& choice) {
    std::string text;
    JsonWriter out(text);
    out.object([&] {
        out.key("tick").number(time);
        out.key("seat").number(seat.number());
        write_choice(out, grid, choice);
    });
    return text;
}

std::string input_text(Ticks time, const EndMatch& ending) {
    std::string text;
    JsonWriter out(text);
    out.object([&] {
        out.key("tick").number(time);
        out.key("end").object([&] {
            if (ending.winner) out.key("winner").number(ending.winner->number());
        });
    });
    return text;
}

std::optional<EndMatch> read_ending(const JsonCursor& input, std::size_t seats) {
    const auto end = input.find("end");
    if (!end) return std::nullopt;
    const auto winner = end->find("winner");
    return EndMatch{winner ? std::optional(replay::read_seat(*winner, seats)) : std::nullopt};
}

ChosenAction read_choice(const JsonCursor& node, const Grid& grid) {
    return {read_action(node, grid), replay::read_text(node, "reason", max_reason_length)};
}

}  // namespace sandtable::hex
