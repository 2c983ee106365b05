#include "app/games/hex/story/hex_turning_points.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/hex/scene/hex_layout.hpp"
#include "app/story/player_names.hpp"

namespace sandtable::app {
namespace {

/// One player's part in a tick.
struct PlayedAction {
    const match::RoomStatus& status;
    const hex::PastTick& tick;
    const hex::Board& after;
    Seat seat;
    std::string reason;

    [[nodiscard]] const hex::ResolvedAction& resolved() const { return tick.resolved_actions[seat.index]; }
    [[nodiscard]] std::string name() const { return player_name(status, seat); }
    /// Only for an attack.
    [[nodiscard]] Seat defender() const { return tick.before.owner(resolved().action.target).value_or(seat); }
    [[nodiscard]] glm::vec2 place() const {
        const HexLayout layout(*after.grid);
        const hex::Action& action = resolved().action;
        return layout.centre_of(action.has_target() ? action.target
                                                    : layout.central_cell(tick.before.held[seat.index]));
    }
    /// The other player with the most hexes.
    [[nodiscard]] Seat rival() const {
        Seat best{seat.index == 0 ? 1U : 0U};
        for (Seat other; other.index < after.seats; ++other.index) {
            if (other != seat && after.hexes(other) > after.hexes(best)) best = other;
        }
        return best;
    }
};

/// "in the north-east". The board shows no coordinates unless asked to.
std::string board_region_text(const PlayedAction& played) {
    const hex::Hex target = played.after.grid->hex(played.resolved().action.target);
    if (hex::distance(target, {}) <= 1) return "in the centre";
    constexpr std::array<std::string_view, 8> points{"east", "north-east", "north", "north-west",
                                                     "west", "south-west", "south", "south-east"};
    const long eighth = std::lround(std::atan2(played.place().y, played.place().x) / (pi / 4));
    return fmt::format("in the {}", points[static_cast<std::size_t>(eighth + 8) % points.size()]);
}

std::string played_order_text(const PlayedAction& played) {
    const hex::Action& action = played.resolved().action;
    return fmt::format("{}{}", name_of(action.kind), action.has_target() ? " " + board_region_text(played) : "");
}

std::string colliders_text(const PlayedAction& played) {
    std::vector<std::string> names{played.name()};
    for (Seat other; other.index < played.after.seats; ++other.index) {
        if (other != played.seat && !played.tick.before.is_out(other) &&
            played.tick.resolved_actions[other.index].action == played.resolved().action)
            names.push_back(player_name(played.status, other));
    }
    return join_words(names, "and");
}

/// What an action did, and whether that was good for its player.
struct ActionAccount {
    std::string text;
    bool is_gain = false;
    bool is_blunder = false;
    /// How much it did to the board, from 0 to 1.
    float share = 1;
};

ActionAccount attack_account(const PlayedAction& played) {
    using enum hex::ActionOutcome;
    const hex::ResolvedAction& attack = played.resolved();
    const std::string defender = player_name(played.status, played.defender());
    const std::string start = fmt::format("{} attacked {}'s hex {} with power {} against {}", played.name(), defender,
                                          board_region_text(played), attack.power, attack.target_power);
    if (attack.outcome == captured) {
        return {start + ", and took it." +
                    (played.after.is_out(played.defender()) ? " That was the last hex that " + defender + " had." : ""),
                true};
    }
    if (attack.outcome == outdone) return {start + ", but a stronger attacker took it first.", false, false, 0.7F};
    if (attack.outcome == neutralised)
        return {start + ", tied with another attacker, and left it neutral.", false, false, 0.7F};
    // Nobody can know that the target is being fortified in the same tick.
    const int known_power = played.tick.before.power[attack.action.target];
    const bool lost_its_hex = played.after.owner(attack.from) != played.seat;
    if (attack.outcome == even) {
        const bool cleared_target = !played.after.owner(attack.action.target);
        return {start + (cleared_target && lost_its_hex ? ", and both hexes turned neutral."
                                                        : ", and both hexes lost 1 power."),
                false, false, 0.8F};
    }
    return {fmt::format("{}{}, and {}.", start, known_power < attack.target_power ? ", just as it was fortified" : "",
                        lost_its_hex ? "lost the hex that attacked" : "wasted 2 energy and 1 power"),
            false, attack.power < known_power};
}

ActionAccount rally_account(const PlayedAction& played) {
    const bool could_expand = !hex::legal_targets(played.tick.before, played.seat, hex::ActionKind::expand).empty();
    const std::string_view missed = could_expand ? ", while there was a free hex to take" : "";
    if (played.tick.silent.has(played.seat))
        return {fmt::format("{} submitted no action, and so only rallied{}.", played.name(), missed), false,
                could_expand};
    const int energy = played.tick.before.energy[played.seat.index];
    if (energy == 0)
        return {played.name() + " had run out of energy, and had to spend the tick on a rally.", false, false, 0.6F};
    return {fmt::format("{} rallied with {} energy in hand{}.", played.name(), energy, missed), false,
            could_expand && energy > hex::cost_of(hex::ActionKind::attack), 0.7F};
}

ActionAccount action_account(const PlayedAction& played) {
    switch (played.resolved().outcome) {
        case hex::ActionOutcome::rallied: return rally_account(played);
        case hex::ActionOutcome::fortified:
            return {fmt::format("{} spent the tick fortifying a hex {} to power {}, and took no ground.", played.name(),
                                board_region_text(played), played.resolved().power),
                    false, false, 0.6F};
        case hex::ActionOutcome::expanded: {
            const int income = played.after.income(played.seat);
            const bool earns_more = income > played.tick.before.income(played.seat);
            return {fmt::format("{} took a free hex {}{}.", played.name(), board_region_text(played),
                                earns_more ? fmt::format(", which raised the income to {} energy a tick", income) : ""),
                    true, false, earns_more ? 0.6F : 0.3F};
        }
        case hex::ActionOutcome::collided:
            return {fmt::format("{} went for the same hex {}, so it stayed neutral and cost each a tick.",
                                colliders_text(played), board_region_text(played)),
                    false, false, 0.8F};
        default: return attack_account(played);
    }
}

/// A reason is in an event of the tick's end.
std::string reason_in_tick(const match::PlayerSnapshot& snapshot, Seat seat) {
    for (std::size_t index = snapshot.events.size();
         index-- > 0 && snapshot.events[index].time == snapshot.status.time;) {
        const match::Event& event = snapshot.events[index];
        if (event.kind == "order" && event.seat == seat) return event.reason;
    }
    return {};
}

/// Empty unless `played` does again what `first` did, in a way that is worth telling as one.
std::string run_text(const PlayedAction& first, const PlayedAction& played, std::size_t ticks) {
    using enum hex::ActionOutcome;
    const hex::ActionOutcome outcome = first.resolved().outcome;
    const bool is_silent = first.tick.silent.has(first.seat);
    if (played.resolved().outcome != outcome || played.tick.silent.has(played.seat) != is_silent) return {};
    if (outcome == captured && played.defender() == first.defender()) {
        return fmt::format(
            "{} attacked from stronger hexes for {} ticks in a row, beginning {}, and took a hex from {} each time.",
            first.name(), ticks, board_region_text(first), player_name(first.status, first.defender()));
    }
    if (outcome == fortified)
        return fmt::format("{} fortified for {} ticks in a row, and took no ground meanwhile.", first.name(), ticks);
    if (outcome == collided)
        return fmt::format("{} went for the same hex as a rival for {} ticks in a row, and got none.", first.name(),
                           ticks);
    if (outcome != rallied) return {};
    return fmt::format("{} {} for {} ticks in a row, and took no ground meanwhile.", first.name(),
                       is_silent ? "submitted no action" : "only rallied", ticks);
}

/// For one action, or for a run of like actions. The order and the reason are those of the first.
TurningPointCandidate run_candidate(std::span<const PlayedAction> run) {
    const PlayedAction& first = run.front();
    const PlayedAction& last = run.back();
    ActionAccount account = action_account(first);
    if (run.size() > 1) account.text = run_text(first, last, run.size());
    const Ticks start = first.status.time - hex::tick_length;
    const bool is_capture = first.resolved().outcome == hex::ActionOutcome::captured;
    const Seat rival = is_capture ? first.defender() : last.rival();
    const bool is_silent = first.tick.silent.has(first.seat);
    TurningPointCandidate candidate{
        // The time of a tick's end belongs to the next tick.
        .point = {.time = first.status.time - 1_ticks,
                  .play_from = start,
                  .text = fmt::format("{} That left {} with {}, against {} for {}.", account.text, first.name(),
                                      pluralize(static_cast<std::size_t>(last.after.hexes(first.seat)), "hex", "hexes"),
                                      last.after.hexes(rival), player_name(first.status, rival)),
                  .is_blunder = account.is_blunder,
                  .seat = first.seat,
                  .order = fmt::format("{}: {}", first.name(), is_silent ? "no action" : played_order_text(first)),
                  .reason = first.reason,
                  .place = to_point(first.place()),
                  .ordered_at = is_silent ? std::nullopt : std::optional(start)},
        .from = start,
        .until = last.status.time,
        .gainer = first.seat,
        .share = account.share,
        .weight = 0.02F * account.share + (account.is_blunder ? 0.03F : 0) + (last.after.is_out(rival) ? 0.1F : 0)};
    // Among several players, only a capture is any one rival's loss or gain.
    if (is_capture || std::ranges::count(first.tick.before.held, false, &hex::CellSet::empty) == 2)
        candidate.loser = rival;
    if (!account.is_gain) std::swap(candidate.gainer, candidate.loser);
    for (const PlayedAction& played : run) {
        // Those who collide share one incident.
        const bool is_shared = played.resolved().outcome == hex::ActionOutcome::collided;
        candidate.incidents.push_back(played.after.ticks_played * static_cast<int>(max_seats + 1) +
                                      (is_shared ? 0 : played.seat.number()));
    }
    return candidate;
}

std::vector<PlayedAction> actions_played_by(Seat seat, std::span<const match::PlayerSnapshot> after_each_tick) {
    std::vector<PlayedAction> actions;
    for (const match::PlayerSnapshot& snapshot : after_each_tick) {
        const hex::View& view = *snapshot.view_as<hex::View>();
        if (view.last && !view.last->before.is_out(seat))
            actions.push_back({snapshot.status, *view.last, view.board, seat, reason_in_tick(snapshot, seat)});
    }
    return actions;
}

}  // namespace

std::vector<TurningPointCandidate> hex_candidates(std::span<const match::PlayerSnapshot> after_each_tick) {
    std::vector<TurningPointCandidate> candidates;
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        const std::vector<PlayedAction> actions = actions_played_by(seat, after_each_tick);
        for (std::span<const PlayedAction> rest = actions; !rest.empty();) {
            std::size_t length = 1;
            while (length < rest.size() && !run_text(rest.front(), rest[length], length + 1).empty()) ++length;
            candidates.push_back(run_candidate(rest.first(length)));
            rest = rest.subspan(length);
        }
    }
    return candidates;
}

}  // namespace sandtable::app
