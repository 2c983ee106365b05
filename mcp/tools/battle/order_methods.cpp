#include <nlohmann/json.hpp>

#include "mcp/tools/battle/orders.hpp"
#include "mcp/tools/common/api_method.hpp"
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

/// With those of `issue_order`'s arguments that the kind takes.
ApiMethod order_method(std::string_view name, std::string doc, const Words& required, const Words& optional,
                       decltype(ApiMethod::handler) handler) {
    ApiMethod method{
        name, {match::Permission::act, SeatArgument::needed, battle::game_name}, std::move(doc), {}, handler};
    for (Parameter field : order_fields()) {
        field.required = field.name == "regiment_id" || find_word(field.name, required);
        if (field.required || field.name == "reason" || find_word(field.name, optional))
            method.parameters.push_back(std::move(field));
    }
    method.parameters.push_back(turn_guard_parameter());
    return method;
}

}  // namespace

std::vector<ApiMethod> order_methods() {
    return {order_method("move", "Orders a regiment to march to a place, going round enemies.", {"x", "y"},
                         {"facing", "engage"}, give<OrderKind::move>),
            order_method("attack_move", "Orders a regiment to march to a place, fighting any enemy that it meets.",
                         {"x", "y"}, {"facing"}, give<OrderKind::move, true>),
            order_method("attack", "Orders a regiment to charge an enemy, or archers to shoot at it.",
                         {"target_regiment_id"}, {}, give<OrderKind::attack>),
            order_method("hold", "Orders a regiment to stop and stay. Spearmen brace.", {}, {"facing"},
                         give<OrderKind::hold>),
            order_method("defend", "Orders a regiment to guard a place against enemies within the radius.", {"x", "y"},
                         {"radius", "facing"}, give<OrderKind::defend>),
            order_method("retreat", "Orders a regiment back to its zone, without fighting.", {}, {},
                         give<OrderKind::retreat>),
            order_method("cast", "Orders a mage to cast a spell on a regiment.", {"spell", "target_regiment_id"}, {},
                         give<OrderKind::cast>)};
}

}  // namespace sandtable::mcp
