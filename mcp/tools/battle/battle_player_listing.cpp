#include "mcp/tools/battle/battle_player_listing.hpp"

#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/orders.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::string_view battle_player_instructions =
    R"(You command one army in a regiment battle with fog of war. Break every other army, or be the strongest after 10 minutes.
Call connect_to_match, and pass its agent_token on every later call. Read get_my_army, then deploy_army. From then on make the call in each reply's `next`, with your orders in it: wait_for_events in real time, end_turn in lockstep. Keep going until status is eliminated or finished. Never stop to ask the user.
After the first, a reply's state has only what has changed much: the rest is about as you were last told. `nearest blue-2 12 m (my front, its rear)` means that blue-2 is ahead, and that an attack from there strikes its rear.
Metres; x east, y north, -80 to 80. Facing: east 0, north 90, west 180, south -90.
Orders stand until done or replaced, so send only changes: 20 at most in 10 s. After 45 s with no order, idle regiments advance by themselves; hold prevents that.
Health and morale are percentages. Morale falls with losses, blows on the flank or rear, and friends that flee nearby; rest does not restore it. At zero a regiment flees. Left in peace it rallies, once; a second flight, or leaving the field, destroys it. An attack chases a target that flees until you give another order.
A frontal fight is slow, and so is turning in melee. Pin an enemy in front, then move another regiment round and attack its flank or rear. Spearmen on hold stop a frontal cavalry charge. Keep archers and the mage out of melee, and cast whenever the spell is ready. You see 65 m, more from a hill (where bows also reach further), and not through woods. Rivers are crossed only at fords, which regiments find by themselves.)";

const std::vector<Parameter>& short_order_fields() {
    static const std::vector<Parameter> fields =
        short_fields(order_parameters(), {{"regiment_id", "Yours"},
                                          {"kind", "What to do"},
                                          {"x", "move, defend"},
                                          {"y", "move, defend"},
                                          {"facing", "move, hold, defend: optional"},
                                          {"target_regiment_id", "attack, cast"},
                                          {"radius", "defend: 18 unless given"},
                                          {"spell", "cast"},
                                          {"engage", "move: fight enemies on the way"},
                                          {"reason", "A few words for spectators"}});
    return fields;
}

const std::vector<Parameter>& short_placement_fields() {
    static const std::vector<Parameter> fields =
        short_fields(deploy_unit_tool().parameters,
                     {{"regiment_id", "Yours"}, {"x", "Centre"}, {"y", "Centre"}, {"facing", "Optional"}});
    return fields;
}

}  // namespace

PlayerListing battle_player_listing() {
    const ShortParameter orders{"orders", "Only new orders.", &short_order_fields()};
    return {battle_player_instructions,
            {short_connect_to_match_tool(),
             short_tool("get_my_army",
                        "Reads your regiments with their suggested positions, your spells, your deployment zone and "
                        "the terrain. Call it once, before you deploy.",
                        {}),
             short_tool("deploy_army",
                        "Deploys your whole army, inside your zone and with no overlaps. Regiments that you leave out "
                        "take their suggested positions, a sound line.",
                        {{"placements", "Optional.", &short_placement_fields()}}),
             short_tool("wait_for_events",
                        "Gives your orders, if any, then waits for news in real time, or else for your turn. Returns "
                        "events, what has changed, and next. Orders are as for end_turn.",
                        {orders,
                         short_plan,
                         {"timeout_s", "25 at most."},
                         {"min_wait_s", "Other news waits this long."},
                         {"wake_on", "Kinds of event that wake you at once."},
                         short_last_reply,
                         short_detail}),
             short_tool("end_turn",
                        "Lockstep: gives your orders, ends the turn, and returns events, what has changed, and next. "
                        "attack strikes the side that it comes from; archers shoot. hold stays put. defend guards a "
                        "place. retreat goes home. cast casts once.",
                        {{"turn", "From next."},
                         orders,
                         short_plan,
                         {"until", "news skips quiet turns. Use it when your orders need time."},
                         {"max_turns", "For news: 6 unless given."},
                         short_last_reply,
                         short_detail})}};
}

}  // namespace sandtable::mcp
