#include "app/story/win_chances.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace sandtable::app {

WinChances softmax_chances(std::span<const Contender> contenders, std::span<const float> weights, const Teams& teams) {
    // A team that is still in the match is never certain to lose, however the arithmetic rounds.
    constexpr float lowest_exponent = -9;
    WinChances scores{};
    float best = std::numeric_limits<float>::lowest();
    for (const Contender& team : contenders) {
        scores[team.seat.index] = std::inner_product(weights.begin(), weights.end(), team.features.begin(), 0.0F);
        best = std::max(best, scores[team.seat.index]);
    }
    const auto odds_of = [&](const Contender& team) {
        return std::exp(std::max(scores[team.seat.index] - best, lowest_exponent));
    };
    float total = 0;
    for (const Contender& team : contenders) total += odds_of(team);
    WinChances chances{};
    for (const Contender& team : contenders) {
        for (const Seat member : teams.members_of(team.seat)) chances[member.index] = odds_of(team) / total;
    }
    return chances;
}

WinChances final_chances(std::span<const Seat> winners) {
    WinChances chances{};
    for (const Seat winner : winners) chances[winner.index] = 1;
    return chances;
}

std::string chance_text(float chance) {
    const long percent = std::lround(chance * 100);
    return std::to_string(chance > 0 && chance < 1 ? std::clamp(percent, 1L, 99L) : percent) + "%";
}

}  // namespace sandtable::app
