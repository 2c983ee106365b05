#include "sim/battle/playtest/difference.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace sandtable::playtest {
namespace {

/// One seed, played both ways.
struct GamePair {
    const GameOutcome* after = nullptr;
    const GameOutcome* before = nullptr;
};

std::vector<double> changes_of(const std::vector<GamePair>& pairs, const auto& measure_change) {
    std::vector<double> changes;
    changes.reserve(pairs.size());
    for (const GamePair& pair : pairs) changes.push_back(measure_change(*pair.after, *pair.before));
    return changes;
}

std::string share_change_text(const Teams& teams, const Difference& difference) {
    const auto gain_of = [&](Seat seat) { return difference.shares[seat.index].value; };
    const std::vector<Seat> sides = teams.first_seats(difference.shares.size());
    const Seat gainer = std::ranges::max(sides, {}, gain_of);
    const Seat loser = std::ranges::min(sides, {}, gain_of);
    const bool names_loser = difference.shares[gainer.index].covers(0) && !difference.shares[loser.index].covers(0);
    const Seat named = names_loser ? loser : gainer;
    const arena::Estimate& change = difference.shares[named.index];
    return fmt::format("{}: the share of {} moves by {:+.1f} points ({:+.1f} to {:+.1f}).",
                       change.covers(0)
                           ? "No clear change in who wins"
                           : fmt::format("The change {} {}", names_loser ? "hurts" : "helps", teams.name_of(named)),
                       teams.name_of(named), change.value * 100, change.low * 100, change.high * 100);
}

std::string difference_verdict(const Teams& teams, const Difference& difference) {
    std::string verdict = share_change_text(teams, difference);
    if (difference.games < 2) return verdict;
    if (const arena::Estimate& length = difference.length_s; !length.covers(0))
        verdict +=
            fmt::format(" Games are {:.0f} s {}.", std::abs(length.value), length.value > 0 ? "longer" : "shorter");
    if (const arena::Estimate& jams = difference.jam_seconds; !jams.covers(0))
        verdict += fmt::format(" Regiments are jammed for {:.0f} s {} in each game.", std::abs(jams.value),
                               jams.value > 0 ? "more" : "less");
    return verdict;
}

}  // namespace

Difference difference_of(const Variant& after, const VariantStats& after_games, const Variant& before,
                         const VariantStats& before_games) {
    std::vector<GamePair> pairs;
    for (const auto& [seed, game] : after_games.outcomes()) {
        const auto other = before_games.outcomes().find(seed);
        if (other != before_games.outcomes().end()) pairs.push_back({&game, &other->second});
    }
    const std::size_t seats = after.players.size();
    Difference difference{.games = pairs.size()};
    const bool is_unchanged =
        !pairs.empty() && std::ranges::all_of(pairs, [](GamePair pair) { return *pair.after == *pair.before; });
    // Versions that differ keep their intervals even then, since they could still part in a rare game.
    if (is_unchanged && after.fingerprint == before.fingerprint) {
        difference.shares.resize(seats);
        difference.verdict = "No difference: both versions play the same games.";
        return difference;
    }
    for (Seat seat; seat.index < seats; ++seat.index) {
        difference.shares.push_back(
            arena::estimate_share_change(changes_of(pairs, [&](const GameOutcome& now, const GameOutcome& then) {
                return share_of(now, seat, after.teams, seats) - share_of(then, seat, before.teams, seats);
            })));
    }
    difference.changed_winners = static_cast<std::size_t>(std::ranges::count_if(
        pairs, [](GamePair pair) { return pair.after->result.winners != pair.before->result.winners; }));
    difference.length_s = arena::estimate_mean(changes_of(
        pairs, [](const GameOutcome& now, const GameOutcome& then) { return (now.length - then.length).amount(); }));
    difference.jam_seconds = arena::estimate_mean(changes_of(
        pairs, [](const GameOutcome& now, const GameOutcome& then) { return now.jam_seconds - then.jam_seconds; }));
    difference.verdict = pairs.empty()  ? "No seed has been played both ways yet."
                         : is_unchanged ? "No difference so far: every seed ended in the same way."
                                        : difference_verdict(after.teams, difference);
    return difference;
}

}  // namespace sandtable::playtest
