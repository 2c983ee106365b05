#include "app/story/match_report.hpp"

#include <algorithm>

namespace sandtable::app {
namespace {

void add_damage_by_cause(std::vector<DamageByCause>& totals, std::span<const DamageByCause> damage) {
    for (const DamageByCause& part : damage) {
        const auto total = std::ranges::find(totals, part.cause, &DamageByCause::cause);
        if (total == totals.end()) {
            totals.push_back(part);
        } else {
            total->amount += part.amount;
        }
    }
}

}  // namespace

float total_damage(std::span<const DamageByCause> damage) {
    float total = 0;
    for (const DamageByCause& part : damage) total += part.amount;
    return total;
}

RegimentReport army_totals(const MatchReport& report, Seat seat) {
    RegimentReport army{{}, {}, seat};
    for (const RegimentReport& regiment : report.regiments) {
        if (regiment.seat != seat) continue;
        army.soldiers += regiment.soldiers;
        army.killed += regiment.killed;
        army.fled += regiment.fled;
        army.routs += regiment.routs;
        add_damage_by_cause(army.dealt, regiment.dealt);
        add_damage_by_cause(army.taken, regiment.taken);
    }
    return army;
}

}  // namespace sandtable::app
