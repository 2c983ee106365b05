#include "sim/battle/bots/marshal/battle_plan.hpp"

namespace sandtable::battle::marshal {

void BattlePlan::assign(const Assignment& assignment) {
    std::erase_if(assignments, [&](const Assignment& other) { return other.regiment == assignment.regiment; });
    assignments.push_back(assignment);
}

}  // namespace sandtable::battle::marshal
