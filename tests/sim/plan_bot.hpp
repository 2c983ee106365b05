#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/battle/model/map.hpp"
#include "sim/core/json/json_cursor.hpp"
#include "sim/core/random.hpp"

namespace sandtable::battle {

/// One decision of a plan. It is taken once, on the first turn on which all of its conditions hold.
struct PlanStep {
    Ticks not_before = {};
    /// The army must see this regiment, inside `where`.
    std::optional<RegimentId> when_seen = std::nullopt;
    Circle where = {};
    /// The army must know that this enemy has fled or is lost.
    std::optional<RegimentId> when_beaten = std::nullopt;
    std::vector<OrderRequest> orders = {};
    /// From now on, these regiments attack the nearest steady enemy whenever they have no order or it has fled.
    std::vector<RegimentId> released = {};
};

/// A way to play a scenario, for every seat of one team.
using BattlePlan = std::vector<PlanStep>;

/// Reads `[{at_s, when_seen: {regiment_id, x, y, radius}, when_beaten, orders: {ID: [order]}, release: [ID]}]`. Orders
/// are written as in a scenario, and all but a regiment's first are queued. Throws a `ParseError`.
[[nodiscard]] BattlePlan read_battle_plan(const JsonCursor& steps, const Map& map, const Rulebook& rules);

/// The plan as a less exact player gives it: each place is up to `error` off on each axis.
[[nodiscard]] BattlePlan with_places_shifted(BattlePlan plan, Length error, Random random);

/// Plays one seat's part of a plan from its own view, with one turn in every 10 s.
class PlanBot final : public Bot {
public:
    PlanBot(BattlePlan plan, Seat seat, Ticks first_turn)
        : steps_left_(std::move(plan)), seat_(seat), next_turn_(first_turn) {}
    std::vector<OrderRequest> decide(const View& view) override;

private:
    BattlePlan steps_left_;
    Seat seat_;
    Ticks next_turn_;
    std::vector<RegimentId> released_;
};

}  // namespace sandtable::battle
