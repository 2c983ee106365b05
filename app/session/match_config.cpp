#include "app/session/match_config.hpp"

#include "sim/battle/game/battle_match.hpp"
#include "sim/hex/game/hex_match.hpp"
#include "sim/hex/model/board.hpp"

namespace sandtable::app {

match::MatchSetup setup_of(const MatchConfig& choice, std::uint64_t seed, std::shared_ptr<const battle::Rulebook> rules,
                           battle::Map map) {
    match::MatchSetup setup{{}, choice.seats, choice.clock, seed, {}};
    if (choice.game == hex::game_name) return hex::hex_match(std::move(setup));
    if (map.armies.empty()) map.armies.resize(choice.seats.size());
    for (Seat seat; seat.index < map.armies.size(); ++seat.index) {
        if (!map.armies[seat.index].empty()) continue;
        for (const battle::UnitIndex type : choice.army_of(seat, *rules)) map.armies[seat.index].push_back({type});
    }
    return battle::battle_match(std::move(setup), std::move(rules), std::move(map));
}

}  // namespace sandtable::app
