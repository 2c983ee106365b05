#include "tests/sim/random_player.hpp"

namespace sandtable::battle {
namespace {

template <class Entry>
const Entry& any_of(Random& random, const std::vector<Entry>& entries) {
    return entries[random.next() % entries.size()];
}

Length any_length(Random& random, Length most) {
    return {random.between(-most.count, most.count)};
}

Angle any_angle(Random& random) {
    return Angle{} + random.between(0, 65535);
}

}  // namespace

std::vector<OrderRequest> RandomPlayer::decide(const View& view) {
    std::vector<OrderRequest> orders;
    for (const OwnRegiment& regiment : view.own) {
        if (!regiment.in_good_order()) continue;
        if (random_.chance(regiment.order ? 2_percent : 20_percent)) orders.push_back(any_order(view, regiment));
    }
    return orders;
}

OrderRequest RandomPlayer::any_order(const View& view, const OwnRegiment& regiment) {
    using enum OrderKind;
    static const std::vector kinds{move, move, move, attack, attack, attack, attack, hold, defend, retreat};
    const std::vector<SpellIndex>& spells = view.type_of(regiment).spells;
    OrderRequest request{.regiment = regiment.id.text(), .kind = any_of(random_, kinds)};
    request.place = {any_length(random_, field_half_size), any_length(random_, field_half_size)};
    request.engage = random_.chance(50_percent);
    if (random_.chance(50_percent)) request.facing = any_angle(random_);
    if (!view.seen.empty()) request.target = any_of(random_, view.seen).id.text();
    if (!spells.empty() && request.kind != move) {
        const Spell& spell = view.rules->spells[any_of(random_, spells)];
        request.kind = cast;
        request.spell = spell.id;
        if (!spell.hostile) request.target = any_of(random_, view.own).id.text();
    }
    return request;
}

void scatter_armies(Scenario& scenario, std::uint64_t seed) {
    Random random(seed, most_seats);
    for (const Regiment& regiment : scenario.battle.regiments) {
        const Box& zone = scenario.battle.army_of(regiment).zone.area;
        const auto try_a_place = [&] {
            const Length ahead = any_length(random, zone.half_depth - 5_m);
            const Length aside = any_length(random, zone.half_width - 5_m);
            const Point place = zone.centre + zone.forward * ahead + zone.forward.left() * aside;
            return scenario.place({regiment.id.text(), place, any_angle(random)}).has_value();
        };
        // One whose place is taken keeps its suggested position.
        try_a_place();
    }
}

}  // namespace sandtable::battle
