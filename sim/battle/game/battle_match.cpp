#include "sim/battle/game/battle_match.hpp"

#include <fmt/format.h>

#include "sim/battle/game/battle_game.hpp"

namespace sandtable::battle {

match::MatchSetup battle_match(match::MatchSetup setup, std::shared_ptr<const Rulebook> rules, Map map) {
    // Built here, on the caller's thread: the route graphs of a large map would hold up the host's ticks.
    auto field = std::make_shared<const Battlefield>(map.name, std::move(map.terrain), rules->ground);
    setup.game = game_name;
    setup.make_game = [rules = std::move(rules), field = std::move(field), armies = std::move(map.armies)](
                          const match::MatchSetup& match) -> Result<std::unique_ptr<match::Game>> {
        if (!armies.empty() && armies.size() != match.seats.size()) {
            return refuse(error::bad_argument,
                          fmt::format("The scenario {} has {} armies, so it needs {} seats, not {}.",
                                      in_quotes(field->name()), armies.size(), armies.size(), match.seats.size()));
        }
        Roster standard;
        for (const UnitIndex type : rules->standard_army) standard.push_back({type});
        BattleSetup battle_setup{rules, field, {}, match.seed};
        for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
            battle_setup.armies.push_back(
                {armies.empty() ? standard : armies[seat], match.seats[seat].kind == match::SeatKind::agent});
        }
        auto battle = muster(battle_setup);
        if (!battle) return pass_on(battle);
        return std::make_unique<BattleGame>(std::move(*battle), match);
    };
    return setup;
}

}  // namespace sandtable::battle
