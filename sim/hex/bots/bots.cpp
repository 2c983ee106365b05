#include "sim/hex/bots/bots.hpp"

#include <limits>

namespace sandtable::hex {
namespace {

Action idle(const View& /*view*/, Random& /*random*/) {
    return {};
}

/// Picks a random legal kind of action, and then a random target.
Action at_random(const View& view, Random& random) {
    std::vector<Action> choices{Action{}};
    for (const ActionKind kind : targeted_actions) {
        const CellSet targets = legal_targets(view.board, view.viewer.value(), kind);
        if (!targets.empty()) choices.push_back({kind, pick_random(targets, random)});
    }
    return choices[random.next() % choices.size()];
}

CellSet nearest_the_centre(const Grid& grid, CellSet cells) {
    CellSet nearest;
    int least = std::numeric_limits<int>::max();
    for (const Cell cell : cells) {
        const int steps = distance(grid.hex(cell), {});
        if (steps < least) nearest = {};
        least = std::min(least, steps);
        if (steps == least) nearest.add(cell);
    }
    return nearest;
}

Action rush(const View& view, Random& random) {
    const Board& board = view.board;
    const Seat seat = view.viewer.value();
    const CellSet capturable = weaker_neighbours(board, seat) & legal_targets(board, seat, ActionKind::attack);
    if (!capturable.empty()) return {ActionKind::attack, pick_random(capturable, random)};

    CellSet open = legal_targets(board, seat, ActionKind::expand);
    // Two bots that both want the centre would otherwise collide there for ever.
    if (random.chance(50_percent)) open = open - view.disputed;
    if (!open.empty()) return {ActionKind::expand, pick_random(nearest_the_centre(*board.grid, open), random)};

    const CellSet border = board.grid->around(targets_in_reach(board, seat, ActionKind::attack)) &
                           legal_targets(board, seat, ActionKind::fortify);
    return border.empty() ? Action{} : Action{ActionKind::fortify, pick_random(border, random)};
}

constexpr std::array<std::string_view, 4> names{"idle", "random", "rush", "tactician"};
constexpr std::array<Bot, names.size()> bots{idle, at_random, rush, tactician};

}  // namespace

Words bot_names() {
    return {names.begin(), names.end()};
}

Bot find_bot(std::string_view name) {
    const auto found = find_word(name, names);
    return found ? bots[*found] : nullptr;
}

Random bot_random(std::uint64_t seed, const View& view) {
    return {seed, static_cast<std::uint64_t>(view.board.ticks_played) * max_seats + view.viewer.value().index};
}

std::string_view plan_of(Bot bot, const Board& board, Seat seat) {
    if (bot == nullptr || bot == idle || board.is_out(seat)) return {};
    if (bot == at_random) return "No plan. Every action is a roll of the dice.";
    const bool can_grow = !targets_in_reach(board, seat, ActionKind::expand).empty();
    if (bot == rush)
        return can_grow ? "Expand towards the centre, and take any weaker hex on the way."
                        : "Build up the border, and take any weaker hex.";
    if (targets_in_reach(board, seat, ActionKind::attack).empty())
        return "Claim the open ground that will matter most.";
    return can_grow ? "Weigh each open hex against an attack, looking eight ticks ahead."
                    : "Fortify and attack where the enemy's likely replies cost least.";
}

Cell pick_random(CellSet cells, Random& random) {
    for (int skipped = random.between(0, cells.count() - 1); skipped > 0; --skipped) ++cells;
    return *cells;
}

CellSet weaker_neighbours(const Board& board, Seat seat) {
    const CellSet enemies = board.occupied() - board.held[seat.index];
    CellSet weaker;
    for (const Cell own : board.held[seat.index]) {
        if (board.power[own] == 1) continue;
        for (const Cell cell : board.grid->neighbours(own) & enemies) {
            if (board.power[cell] < board.power[own]) weaker.add(cell);
        }
    }
    return weaker;
}

}  // namespace sandtable::hex
