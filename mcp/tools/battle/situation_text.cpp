#include "mcp/tools/battle/situation_text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/scenario_json.hpp"

namespace sandtable::mcp {

using namespace battle;

std::string opponents_text(const std::vector<MeleeOpponent>& opponents) {
    std::vector<std::string> names;
    for (const MeleeOpponent& opponent : opponents) {
        std::vector<std::string> sides;
        if (opponent.arc != Arc::front) sides.push_back(fmt::format("my {}", name_of(opponent.arc)));
        if (opponent.its_arc != Arc::front) sides.push_back(fmt::format("its {}", name_of(opponent.its_arc)));
        names.push_back(opponent.enemy.text() + (sides.empty() ? "" : fmt::format(" ({})", fmt::join(sides, ", "))));
    }
    return join_words(names, "and");
}

std::string threat_text(const Threat& threat) {
    return fmt::format("{} by {} (my {}) in {} s", threat.is_charging ? "charged" : "threatened", threat.enemy.text(),
                       name_of(threat.arc), whole_seconds(threat.contact_in));
}

std::string shooters_text(const std::vector<RegimentId>& shooters) {
    std::vector<std::string> names;
    for (const RegimentId shooter : shooters) names.push_back(shooter.text());
    return "shot by " + join_words(names, "and");
}

std::string morale_causes_text(const std::vector<MoraleLoss>& losses) {
    constexpr Ratio least_named = 5_percent;
    Words causes;
    for (const MoraleLoss& loss : losses) {
        if (loss.share >= least_named) causes.push_back(loss.cause);
    }
    const bool are_only_losses = std::ranges::all_of(causes, [](std::string_view cause) { return cause == "losses"; });
    return are_only_losses ? "" : join_words(causes, "and");
}

int strength_points(const View& view, Seat army) {
    return (known_strength(view, army).count + Thousandths::per_whole / 2) / Thousandths::per_whole;
}

std::string strength_text(const View& view) {
    std::vector<std::string> armies;
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        if (view.armies[seat.index].broken) continue;
        const int unknown = is_enemy_seat(view, seat) ? view.never_seen(seat) : 0;
        armies.push_back(fmt::format("{} {}{}", seat.colour(), strength_points(view, seat),
                                     unknown > 0 ? fmt::format(" + {} never seen", unknown) : ""));
    }
    return fmt::format("{}", fmt::join(armies, ", "));
}

}  // namespace sandtable::mcp
