#include "mcp/tools/battle/battle_player_listing.hpp"

#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/orders.hpp"

namespace sandtable::mcp {
namespace {

constexpr std::string_view battle_player_instructions =
    R"(You command one army in a regiment battle with fog of war. Break every other army, or have the most strength (points x health) after 10 minutes. A `scenario` in a reply may add allies and goals.
Call connect_to_match, and pass its agent_token on every later call. Keep going until status is eliminated or finished. Never stop to ask the user. Make the call in each reply's `next`, with your orders in it.
A state lists only what has changed much; the rest is about as you were last told. `blue-2 (my front, its rear)`: blue-2 is ahead, and you strike its rear.
Metres; x east, y north, -80 to 80. Facing: east 0, north 90, west 180, south -90.
Orders are accepted unless `results` refuses them, and stand until done or replaced, so send only changes: 20 at most in 10 s. After 45 s with no order, idle regiments advance by themselves; hold prevents that.
Health and morale are percentages. Morale falls with losses, blows on the flank or rear, and panic when friends flee; rest does not restore it. At zero a regiment flees. Left in peace it rallies, once; a second flight destroys it.
A frontal fight is slow. Pin an enemy in front, and attack its flank or rear with another regiment. Give plans: to cross a far ford and take archers in the rear, send move to the ford, then attack with queue true, side rear. Spearmen on hold stop a frontal cavalry charge. Keep archers and the mage out of melee, and cast with repeat. You see 65 m, and not through woods; a hill extends sight and bows. Regiments cross rivers at fords by themselves.)";

const std::vector<Parameter>& short_order_fields() {
    static const std::vector<Parameter> fields = short_fields(
        order_parameters(),
        {{"regiment_id", "Yours"},
         {"regiment_ids", "Or several; move and defend form a line"},
         {"kind",
          "move, defend: x, y. attack (archers shoot), cast: target_regiment_id. defend fights within radius, 18 "
          "unless given. retreat breaks off and goes home"},
         {"x", "East"},
         {"y", "North"},
         {"facing", "Degrees"},
         {"target_regiment_id", "Target"},
         {"radius", "Metres"},
         {"spell", "cast"},
         {"engage", "move: fight on the way"},
         {"side", "attack: it finds the way round"},
         {"pursue", "attack: false stops when the target flees"},
         {"repeat", "cast"},
         {"queue", "After its other orders, up to 8"},
         {"not_before_s", "Start at this time_s"},
         {"wait_until", "Start when target_regiment_id is in melee, or within 25 m; any kind"},
         {"keep_distance", "Archers, mage, horse: evade melee"},
         {"withdraw_below_morale", "Percent"},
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
    const ShortParameter orders{"orders", "Optional.", &short_order_fields()};
    const ShortParameter to_allies{"to_allies", "Private chat, if you have allies."};
    return {battle_player_instructions,
            {short_connect_to_match_tool(),
             short_tool("get_my_army", "Reads your regiments, spells, deployment zone and the terrain.", {}),
             short_tool("deploy_army",
                        "Deploys your army in your zone, with no overlaps. Those left out take their suggested places.",
                        {{"placements", "Optional.", &short_placement_fields()}}),
             short_tool("wait_for_events", "Gives your orders, then waits for news in real time, or for your turn.",
                        {orders,
                         short_plan,
                         to_allies,
                         {"timeout_s", "25 at most."},
                         {"min_wait_s", "Other news waits this long."},
                         {"wake_on", "Kinds of event that wake you at once."},
                         short_last_reply,
                         short_detail}),
             short_tool("end_turn", "Lockstep: gives your orders and ends the turn.",
                        {{"turn", "From next."},
                         orders,
                         short_plan,
                         to_allies,
                         {"until", "news skips quiet turns. Use it when your orders need time."},
                         {"max_turns", "For news: 6 unless given."},
                         short_last_reply,
                         short_detail})},
            {"sighted", "charge", "clash", "flee", "rally", "destroyed", "order_started", "auto_advance"}};
}

}  // namespace sandtable::mcp
