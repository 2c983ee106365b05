// A Monte Carlo bot with successive halving: it scores each action by short rollouts against likely replies, and drops
// the worse half of the actions until one is left.

#include <algorithm>
#include <tuple>

#include "sim/hex/bots/bots.hpp"
#include "sim/hex/rules/rules.hpp"

namespace sandtable::hex {
namespace {

constexpr int rollout_ticks = 8;
/// Divided among the remaining actions. This limits the time that the room's thread spends here.
constexpr std::size_t rollouts_per_round = 72;

/// In the units of `lead_of`, where a hex is 20.
constexpr int max_bias = 6;

/// The rollout policy: a quick guess at what a good player would do.
Action rollout_action(const Board& board, Seat seat, Random& random) {
    const int energy = board.energy[seat.index];
    if (energy == 0 || board.is_out(seat)) return {};
    const CellSet own = board.held[seat.index];
    const CellSet capturable = energy >= cost_of(ActionKind::attack) ? weaker_neighbours(board, seat) : CellSet();
    if (!capturable.empty()) return {ActionKind::attack, pick_random(capturable, random)};

    const CellSet near = board.grid->around(own);
    const CellSet open = near - board.occupied();
    const bool can_follow_up = energy + board.income(seat) > cost_of(ActionKind::attack);
    if (open.empty() || (can_follow_up && random.chance(30_percent))) {
        const CellSet border =
            board.grid->around(near & board.occupied()) & targets_in_reach(board, seat, ActionKind::fortify);
        if (!border.empty()) return {ActionKind::fortify, pick_random(border, random)};
    }
    return open.empty() ? Action{} : Action{ActionKind::expand, pick_random(open, random)};
}

/// In tenths of a hex.
int evaluate(const Board& board, Seat seat) {
    const int ground = 10 * board.hexes(seat);
    if (is_over(board)) return ground + board.total_power(seat) - board.hexes(seat);
    return ground + 2 * weaker_neighbours(board, seat).count() +
           targets_in_reach(board, seat, ActionKind::expand).count() + std::min(board.energy[seat.index], 3) * 2;
}

int lead_of(const Board& board, Seat seat) {
    int best_rival = 0;
    int all_rivals = 0;
    for (Seat rival; rival.index < board.seats; ++rival.index) {
        const int theirs = rival == seat ? 0 : evaluate(board, rival);
        best_rival = std::max(best_rival, theirs);
        all_rivals += theirs;
    }
    return 2 * evaluate(board, seat) - best_rival - all_rivals / static_cast<int>(board.seats - 1);
}

int lead_after_rollout(const View& view, Action first, std::uint64_t rollout_seed) {
    const Seat own = view.viewer.value();
    Board board = view.board;
    for (std::uint64_t tick = 0; tick < rollout_ticks && !is_over(board); ++tick) {
        Actions actions;
        for (Seat seat; seat.index < board.seats; ++seat.index) {
            Random random(rollout_seed, tick * max_seats + seat.index);
            actions[seat.index] = rollout_action(board, seat, random);
            // Assume that a player tries a disputed hex again half of the time.
            const CellSet disputed =
                tick == 0 ? view.disputed & legal_targets(board, seat, ActionKind::expand) : CellSet();
            if (!disputed.empty() && random.chance(50_percent))
                actions[seat.index] = {ActionKind::expand, pick_random(disputed, random)};
        }
        if (tick == 0) actions[own.index] = first;
        resolve(board, actions);
    }
    return lead_of(board, own);
}

struct Candidate {
    Action action;
    int score = 0;
    /// A random amount added to each rollout's score, so that two tacticians do not mirror each other into a draw.
    int bias = 0;
};

std::vector<Candidate> candidates_of(const Board& board, Seat seat, Random& random) {
    std::vector<Candidate> candidates(1);
    const CellSet enemies = board.occupied() - board.held[seat.index];
    const CellSet front = board.grid->around(enemies | board.grid->around(enemies)) | board.grid->around(enemies);
    for (const ActionKind kind : targeted_actions) {
        for (const Cell cell : legal_targets(board, seat, kind)) {
            if (kind != ActionKind::fortify || front.has(cell))
                candidates.push_back({{kind, cell}, 0, random.between(0, max_bias)});
        }
    }
    return candidates;
}

}  // namespace

Action tactician(const View& view, Random& random) {
    std::vector<Candidate> candidates = candidates_of(view.board, view.viewer.value(), random);
    while (candidates.size() > 1) {
        for (std::size_t tried = 0; tried < rollouts_per_round; tried += candidates.size()) {
            // Every action gets the same random numbers, so that a few rollouts are enough to compare them.
            const std::uint64_t rollout_seed = random.next();
            for (Candidate& candidate : candidates)
                candidate.score += lead_after_rollout(view, candidate.action, rollout_seed) + candidate.bias;
        }
        std::ranges::sort(candidates, std::greater(), [](const Candidate& each) {
            return std::tuple(each.score, each.action.kind, each.action.target);
        });
        candidates.resize((candidates.size() + 1) / 2);
    }
    return candidates.front().action;
}

}  // namespace sandtable::hex
