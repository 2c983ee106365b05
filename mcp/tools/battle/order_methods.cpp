#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/orders.hpp"
#include "mcp/tools/common/inline_orders.hpp"
#include "sim/battle/model/map.hpp"

namespace sandtable::mcp {
namespace {

using battle::OrderKind;

template <OrderKind Kind, bool Engages = false>
Result<Json> give(const Arguments& arguments, Caller& caller) {
    auto request = order_request_in(arguments);
    if (!request) return pass_on(request);
    request->kind = Kind;
    request->engage = request->engage || Engages;
    return give_one_order(*request, arguments, caller);
}

/// A method that gives one kind of order. It takes all of that kind's arguments except `omitted`.
template <OrderKind Kind, bool Engages = false>
ApiMethod order_method(std::string_view name, std::string doc, std::string_view omitted = {}) {
    ApiMethod method{name,
                     {match::Permission::act, SeatArgument::needed, battle::game_name},
                     std::move(doc),
                     order_parameters(Kind),
                     give<Kind, Engages>};
    std::erase_if(method.parameters, [&](const Parameter& parameter) { return parameter.name == omitted; });
    method.parameters.push_back(turn_guard_parameter());
    return method;
}

}  // namespace

std::vector<ApiMethod> order_methods() {
    return {
        order_method<OrderKind::move>(
            "move", "Orders a regiment to march to a place, going round enemies. Several form a line there."),
        order_method<OrderKind::move, true>(
            "attack_move", "Orders a regiment to march to a place, fighting any enemy that it meets.", "engage"),
        order_method<OrderKind::attack>(
            "attack", "Orders a regiment to charge an enemy, on a side if one is given, or archers to shoot at it."),
        order_method<OrderKind::hold>("hold", "Orders a regiment to stop and stay. Spearmen brace."),
        order_method<OrderKind::defend>("defend",
                                        "Orders a regiment to guard a place against enemies within the radius."),
        order_method<OrderKind::retreat>("retreat", "Orders a regiment back to its zone, without fighting.", "facing"),
        order_method<OrderKind::cast>("cast", "Orders a mage to cast a spell on a regiment, once or repeatedly.")};
}

}  // namespace sandtable::mcp
