#include "sim/battle/playtest/variant_stats.hpp"

namespace sandtable::playtest {

void VariantStats::add(const GameRecord& game) {
    if (!outcomes_.emplace(game.outcome.seed, game.outcome).second) return;
    for (const UnitRecord& unit : game.units) add_unit_record(units_, unit);
    heat_.add(game);
}

}  // namespace sandtable::playtest
