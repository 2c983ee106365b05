#include "sim/hex/model/action.hpp"

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::hex {
namespace {

std::string choices_text(const Board& board, Seat seat, ActionKind kind) {
    std::vector<std::string> places;
    for (const Cell cell : legal_targets(board, seat, kind)) places.push_back(board.grid->hex(cell).text());
    return places.empty() ? "" : fmt::format("You can {} at {}.", name_of(kind), join_words(places));
}

/// Lists the legal targets of that kind of action, or if it has none, those of the other kinds.
std::string alternatives_text(const Board& board, Seat seat, ActionKind kind) {
    if (std::string choices = choices_text(board, seat, kind); !choices.empty()) return choices;
    std::string others = fmt::format("You cannot {} in this tick.", name_of(kind));
    for (const ActionKind other : targeted_actions) {
        if (const std::string choices = choices_text(board, seat, other); !choices.empty()) others += " " + choices;
    }
    return others + " You can always rally, for 1 energy more.";
}

/// Why a cell is out of the action's reach.
std::string why_out_of_reach(const Board& board, Seat seat, ActionKind kind, Cell cell) {
    const auto owner = board.owner(cell);
    const std::string whose = !owner ? "neutral" : owner == seat ? "yours" : fmt::format("{}'s", owner->colour());
    if (kind == ActionKind::fortify) {
        return owner == seat ? fmt::format("is at power {} already, which is the most", max_power)
                             : fmt::format("is {}, and fortify needs one of your own", whose);
    }
    if (kind == ActionKind::expand && owner) return fmt::format("is {}, and expand needs a neutral hex", whose);
    if (kind == ActionKind::attack && (!owner || owner == seat))
        return fmt::format("is {}, and attack needs an enemy's hex", whose);
    return "is not adjacent to any hex of yours";
}

}  // namespace

CellSet targets_in_reach(const Board& board, Seat seat, ActionKind kind) {
    const CellSet own = board.held[seat.index];
    if (kind == ActionKind::expand) return board.grid->around(own) - board.occupied();
    if (kind == ActionKind::attack) return board.grid->around(own) & board.occupied();
    CellSet weak;
    for (const Cell cell : kind == ActionKind::fortify ? own : CellSet()) {
        if (board.power[cell] < max_power) weak.add(cell);
    }
    return weak;
}

CellSet legal_targets(const Board& board, Seat seat, ActionKind kind) {
    return board.energy[seat.index] >= cost_of(kind) ? targets_in_reach(board, seat, kind) : CellSet();
}

Result<Action> check_action(const Board& board, Seat seat, const SubmitAction& request) {
    const ActionKind kind = request.kind;
    if (kind == ActionKind::rally) return Action{};
    const auto refused = [&](const std::string& cause) {
        return refuse(error::bad_argument, fmt::format("{}. {}", cause, alternatives_text(board, seat, kind)));
    };
    if (!request.target)
        return refused(fmt::format("The target is missing: {} needs target_q and target_r", name_of(kind)));
    const auto cell = board.grid->cell(*request.target);
    if (!cell) {
        return refused(fmt::format("{} is off the board, where q, r and q + r each run from -{} to {}",
                                   request.target->text(), board.grid->radius(), board.grid->radius()));
    }
    if (!targets_in_reach(board, seat, kind).has(*cell))
        return refused(fmt::format("{} {}", request.target->text(), why_out_of_reach(board, seat, kind, *cell)));
    if (board.energy[seat.index] < cost_of(kind)) {
        return refused(fmt::format("Too little energy: {} costs {}, and you have {}", name_of(kind), cost_of(kind),
                                   board.energy[seat.index]));
    }
    return Action{kind, *cell};
}

std::string action_text(const Grid& grid, Action action) {
    return action.has_target() ? fmt::format("{} {}", name_of(action.kind), grid.hex(action.target).text())
                               : std::string(name_of(action.kind));
}

}  // namespace sandtable::hex
