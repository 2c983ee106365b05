#include "sim/battle/bots/random_bot.hpp"

#include <algorithm>

#include "sim/battle/model/movement_params.hpp"

namespace sandtable::battle {
namespace {

template <class Entry>
const Entry& one_of(Random& random, const std::vector<Entry>& entries) {
    return entries[random.next() % entries.size()];
}

Length any_length(Random& random, Length most) {
    return {random.between(-most.count, most.count)};
}

}  // namespace

std::vector<OrderRequest> RandomBot::decide(const View& view) {
    std::vector<OrderRequest> orders;
    for (const OwnRegiment& regiment : view.own) {
        if (!regiment.steady()) continue;
        if (random_.chance(regiment.order ? 2_percent : 20_percent)) orders.push_back(any_order(view, regiment));
    }
    return orders;
}

OrderRequest RandomBot::any_order(const View& view, const OwnRegiment& regiment) {
    using enum OrderKind;
    static const std::vector kinds{move, move, move, attack, attack, attack, attack, hold, defend, retreat};
    const std::vector<SpellIndex>& spells = view.type_of(regiment).spells;
    OrderRequest request{.regiment = regiment.id.text(), .kind = one_of(random_, kinds), .reason = "At random"};
    request.place = {any_length(random_, field_half_size), any_length(random_, field_half_size)};
    request.engage = random_.chance(50_percent);
    if (random_.chance(50_percent)) request.facing = Angle{} + random_.between(0, 65535);
    if (!view.seen.empty()) request.target = one_of(random_, view.seen).id.text();
    if (!spells.empty() && request.kind != move) {
        const Spell& spell = view.rules->spells[one_of(random_, spells)];
        request.kind = cast;
        request.spell = spell.id;
        if (!spell.hostile) request.target = one_of(random_, view.own).id.text();
    }
    add_options(view, request);
    return request;
}

void RandomBot::add_options(const View& view, OrderRequest& request) {
    const auto at_times = [&] { return random_.chance(15_percent); };
    request.queue = random_.chance(30_percent);
    if (request.queue && at_times()) request.not_before = std::min(view.time + 10_s, view.time_limit);
    if (request.queue && request.target && at_times())
        request.wait_until = static_cast<WaitCondition>(random_.between(0, 1));
    if (random_.chance(30_percent)) request.side = static_cast<AttackSide>(random_.between(0, 1));
    if (at_times()) request.pursue = random_.chance(50_percent);
    request.repeat = at_times();
    request.keep_distance = at_times();
    if (at_times()) request.withdraw_below_morale = 1_percent * random_.between(10, 60);
}

}  // namespace sandtable::battle
