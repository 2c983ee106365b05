#pragma once

#include <algorithm>
#include <vector>

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/battle/bots/marshal/commander.hpp"

namespace sandtable::battle {

/// Holds the exit of a ford, and flanks what crosses. It never crosses to attack. It moves to another ford if the
/// enemy's infantry does. The map must have a ford.
class FordHolder final : public Bot {
public:
    explicit FordHolder(Random random) : commander_(random, false) {}

    std::vector<OrderRequest> decide(const View& view) override {
        const Point home = view.armies[view.viewer.value_or(Seat{}).index].zone.area.centre;
        const auto cost = [&](const FordGeometry& ford) {
            Length sum = distance(ford.centre, home) / 4;
            for (const VisibleRegiment& enemy : view.seen) {
                if (enemy.steady() && !view.type_of(enemy).mounted) sum += distance(ford.centre, enemy.pose.position);
            }
            return ford_ == &ford ? sum * 70_percent : sum;
        };
        const FordGeometry* best = &*std::ranges::min_element(view.field->rivers().fords(), {}, cost);
        if (best != ford_ && (ford_ == nullptr || view.seen.size() >= 3)) {
            ford_ = best;
            commander_.adopt({marshal::Posture::stand, tactics::on_the_bank(*best, home, 4_m)});
        }
        return commander_.decide(view);
    }

private:
    marshal::Commander commander_;
    const FordGeometry* ford_ = nullptr;
};

}  // namespace sandtable::battle
