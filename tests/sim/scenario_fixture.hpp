#pragma once

#include <string>

#include "sim/battle/bots/bot_factory.hpp"
#include "sim/battle/content/map_file.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {

inline Result<Map> read_scenario(const std::string& json) {
    return content::parse_map("mine.json", json, *shipped().rules());
}

/// A battle that has begun, from the text of a scenario's file.
inline BattleFixture begin_scenario(const std::string& json, std::uint64_t seed = 1) {
    const Map map = must(read_scenario(json));
    BattleFixture field(map, map.armies.size(), seed);
    begin(field.battle);
    return field;
}

/// Plays to the end with these bots, each in the stance that its army has.
inline BattleResult play_with_bots(BattleFixture& field, const Words& names, std::uint64_t seed = 1) {
    std::vector<std::unique_ptr<Bot>> bots;
    for (Seat seat; seat.index < names.size(); ++seat.index)
        bots.push_back(make_bot(names[seat.index], seed, seat, field.battle.armies[seat.index].stance));
    field.play_out(bots);
    return must(field.battle.outcome);
}

}  // namespace sandtable::battle
