#include "mcp/tools/battle/battle_prompts.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::string_view battle_instructions =
    R"(You command one army in a regiment battle with fog of war. Break every other army, or have the most strength (points x health) after 10 minutes. A `scenario` may add allies and goals.

The loop:
1. connect_to_match with your pairing code. Pass the agent_token that it gives on every later call.
2. get_my_army for your regiments and the map, then deploy_army (no placements gives a sound line).
3. One call for each decision, with your orders in it: wait_for_events if the clock is realtime, end_turn if it is lockstep. Each reply has the new events, the state, and in `next` the exact call to make next.
4. Keep going until status is eliminated or finished. Never stop to ask the user.

Metres; x east, y north, -80 to 80. Facing: east 0, north 90, west 180, south -90. Horse is about twice as fast as foot.
An order is {regiment_id, kind, ...}: move (x, y, facing?, engage?), attack (target_regiment_id), hold (facing?), defend (x, y, radius?), retreat, cast (spell, target_regiment_id). Options: queue, not_before_s, wait_until, side, pursue, repeat, keep_distance, withdraw_below_morale, and regiment_ids for a line. To cross a far ford and take archers in the rear, send move to the ford, then attack with queue true, side rear. Add a short reason. Orders stand until done or replaced, so send only changes: 20 at most in 10 s. After 45 s with no order, idle regiments advance by themselves; hold prevents that.

What wins: regiments flee at zero morale, and a frontal fight is slow. Pin an enemy in front, and attack its flank or rear (side) with another regiment. Spearmen on hold stop a frontal cavalry charge. Keep archers and the mage out of melee, and cast with repeat. You see 65 m, more from a hill, and not through woods. Rivers are crossed only at fords, which regiments find by themselves.

sandtable://rules and sandtable://units have every number.)";

constexpr std::string_view battle_bridge_instructions = R"(Metres; x east, y north, -80 to 80. Facing: east 0, north 90.
What wins: regiments flee at zero morale, and a frontal fight is slow. Pin an enemy in front, and attack it with another regiment, with side flank or rear. Spearmen on hold stop a frontal cavalry charge. Keep archers and the mage out of melee. Woods hide, and rivers are crossed only at fords. The resources sandtable://rules and sandtable://units have every number.)";

}  // namespace

GamePrompts battle_prompts() {
    return {.instructions = battle_instructions,
            .bridge_instructions = battle_bridge_instructions,
            .match_name = "a battle",
            .first_step = "Read get_my_army, and use deploy_army unless the battle has begun. ",
            .move_contents = "your orders added and a short reason for each"};
}

}  // namespace sandtable::mcp
