#include "sim/battle/playtest/tally.hpp"

namespace sandtable::playtest {

void Tally::add(const GameRecord& game) {
    if (!outcomes_.emplace(game.outcome.seed, game.outcome).second) return;
    for (const UnitRecord& unit : game.units) add_unit_record(units_, unit);
    heat_.add(game);
}

}  // namespace sandtable::playtest
