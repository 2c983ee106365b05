#include <utility>

#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/orders.hpp"
#include "mcp/tools/common/inline_orders.hpp"
#include "mcp/tools/common/next_step.hpp"

namespace sandtable::mcp {
namespace {

Result<Json> issue_order(const Arguments& arguments, Caller& caller) {
    const auto request = order_request_in(arguments);
    return request ? give_one_order(*request, arguments, caller) : pass_on(request);
}

Result<Json> issue_orders(const Arguments& arguments, Caller& caller) {
    const OrderBatch batch(arguments.list("orders"));
    const auto receipts = caller.seat().submit(batch.command(), arguments.integer("turn"));
    if (!receipts) return pass_on(receipts);
    caller.refresh_snapshot();
    Json reply{{"results", batch.results_json(batch.outcomes(receipts), *battle_view(caller).rules)}};
    // The match does not wait for an adviser, so it may be several turns past the adviser's last read.
    if (!caller.agent()->holds_seat) {
        reply["time_s"] = rounded(caller.status().time.amount());
        if (caller.status().turn) reply["turn"] = *caller.status().turn;
    }
    reply["next"] = next_call(caller);
    return reply;
}

}  // namespace

Tool issue_order_tool() {
    std::vector<Parameter> parameters = order_parameters();
    parameters.push_back(turn_guard_parameter());
    return {
        "issue_order",
        "Give an order",
        ToolEffect::changes,
        {Permission::act, SeatArgument::needed, battle::game_name},
        "Gives an order, which stands until it is done or replaced. The kinds:\n"
        "- move (x, y, optional facing, engage): marches there by the quickest way, fords included, and goes round "
        "enemies and the fords that they hold unless engage is true.\n"
        "- attack (target_regiment_id, optional side, pursue): closes, charges and fights, and pursues a target that "
        "flees; archers shoot from range. It strikes the side that it comes from, unless side names the flank or "
        "rear.\n"
        "- hold (optional facing): stays put. Archers keep shooting, and spearmen brace against horse.\n"
        "- defend (x, y, optional radius): goes there and attacks enemies that come within the radius.\n"
        "- retreat: marches to your zone without fighting.\n"
        "- cast (spell, target_regiment_id, optional repeat): a mage closes to range and casts.\n"
        "With queue, an order follows the regiment's others, and can wait for not_before_s or wait_until. hold, defend "
        "and a repeated cast give way to a queued order when its wait is over.\n"
        "Battle phase only; at most 20 orders in any 10 s. The reply is the order as understood, with the ford it will "
        "use and eta_s, which is left out if it depends on a fight or a condition. To give several orders and get the "
        "news in the same call, use wait_for_events or end_turn.",
        std::move(parameters),
        issue_order};
}

Tool issue_orders_tool() {
    return {
        "issue_orders",
        "Give several orders",
        ToolEffect::changes,
        {Permission::act, SeatArgument::needed, battle::game_name},
        "Gives several orders at one instant, and returns at once. Each is as for issue_order and counts towards the "
        "limit of 20 in any 10 s. results has a receipt or a refusal for each, in the same order; a refusal does not "
        "stop the rest. To wait for what comes of them in the same call, use wait_for_events or end_turn instead.",
        {orders_parameter("The orders to give.", true), turn_guard_parameter()},
        issue_orders};
}

}  // namespace sandtable::mcp
