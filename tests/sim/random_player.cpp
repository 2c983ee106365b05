#include "tests/sim/random_player.hpp"

#include "sim/battle/bots/random_bot.hpp"

namespace sandtable::battle {

std::unique_ptr<Bot> random_player(std::uint64_t seed, Seat seat) {
    return std::make_unique<RandomBot>(Random(seed, seat.index));
}

void scatter_armies(BattleFixture& scenario, std::uint64_t seed) {
    Random random(seed, max_seats);
    const auto any_length = [&](Length most) { return Length{random.between(-most.count, most.count)}; };
    for (const Regiment& regiment : scenario.battle.regiments) {
        const Box& zone = scenario.battle.army_of(regiment).zone.area;
        const auto try_a_place = [&] {
            const Length ahead = any_length(zone.half_depth - 5_m);
            const Length aside = any_length(zone.half_width - 5_m);
            const Point place = zone.centre + zone.forward * ahead + zone.forward.left() * aside;
            return scenario.place({regiment.id.text(), place, Angle{} + random.between(0, 65535)}).has_value();
        };
        // A regiment whose random place is taken keeps its suggested position.
        try_a_place();
    }
}

}  // namespace sandtable::battle
