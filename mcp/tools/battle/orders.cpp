#include "mcp/tools/battle/orders.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/common/position_arguments.hpp"
#include "mcp/tools/common/tool.hpp"
#include "sim/battle/model/order_fields.hpp"
#include "sim/core/json/json_edit.hpp"

namespace sandtable::mcp {
using namespace battle;

namespace {

/// The tool arguments for one field: two for a place, and one for any other type.
std::vector<Parameter> parameters_for(const OrderField& field) {
    const std::string description(field.description);
    Parameter parameter{field.name, ParameterType::string, description};
    switch (field.type()) {
        case OrderFieldType::place:
            return {coordinate_parameter("x", description + " metres east."),
                    coordinate_parameter("y", description + " metres north.")};
        case OrderFieldType::angle:
            parameter = facing_parameter(description);
            parameter.name = field.name;
            break;
        case OrderFieldType::flag: parameter.type = ParameterType::boolean; break;
        case OrderFieldType::quantity:
            parameter.type = ParameterType::number;
            parameter.bounds = NumberRange{field.min, field.max};
            break;
        case OrderFieldType::choice: parameter.choices = {field.choices.begin(), field.choices.end()}; break;
        case OrderFieldType::regiment:
        case OrderFieldType::spell: break;
    }
    return {parameter};
}

/// Without a `kind`, the agent names the kind in an argument and may give any field.
std::vector<Parameter> make_order_parameters(std::optional<OrderKind> kind) {
    std::vector<Parameter> parameters{
        {"regiment_id", ParameterType::string, "One of yours, such as red-1. Give this or regiment_ids."},
        {"regiment_ids", ParameterType::array,
         "Several of yours, each counting as one order. For move and defend they form a line on x, y at that facing, "
         "and keep the slowest one's pace."}};
    if (!kind) {
        parameters.push_back({.name = "kind",
                              .description = "What to do.",
                              .required = true,
                              .choices = {order_kind_names.begin(), order_kind_names.end()}});
    }
    for (const OrderField& field : order_fields()) {
        if (kind && !field.is_taken_by(*kind)) continue;
        for (Parameter& parameter : parameters_for(field)) {
            parameter.required = kind && field.required;
            parameters.push_back(std::move(parameter));
        }
    }
    parameters.push_back({"reason", ParameterType::string, "A few words on why, shown to spectators."});
    return parameters;
}

/// Copies one field that `entry` has into `request`.
void read_argument(const Arguments& entry, const OrderField& field, OrderRequest& request) {
    const double number = entry.number(field.name).value_or(0);
    const std::string text = entry.text(field.name).value_or("");
    switch (field.type()) {
        case OrderFieldType::flag: return field.set(request, entry.flag(field.name));
        case OrderFieldType::quantity: return field.set(request, field.from_amount(number));
        case OrderFieldType::angle: return field.set(request, Angle::from_degrees(number));
        case OrderFieldType::place: return field.set(request, point_in(entry));
        case OrderFieldType::choice: return field.set(request, find_word(text, field.choices).value_or(0));
        case OrderFieldType::regiment:
        case OrderFieldType::spell: return field.set(request, std::string_view(text));
    }
}

/// Some models send the list as one string.
std::vector<std::string> group_names_in(const Arguments& entry) {
    std::vector<std::string> names;
    for (const std::string& text : entry.texts("regiment_ids")) {
        for (const std::string_view name : split(text, ',')) names.emplace_back(trimmed(name));
    }
    return names;
}

void add_note(Json& json, const std::vector<std::string>& notes) {
    if (!notes.empty()) json["note"] = fmt::format("{}", fmt::join(notes, " "));
}

/// A brief reply has no note on who is in an attacker's way, which the places and a `blocked` event tell. Nor does it
/// repeat how to break off a fight, which the tools' descriptions say.
std::vector<std::string> notes_of(const OrderReceipt& receipt, ResultDetail wanted) {
    if (wanted != ResultDetail::brief) return receipt.notes;
    std::vector<std::string> notes;
    for (const std::string& note : receipt.notes) {
        if (!note.contains(" in the way: ")) notes.push_back(note.substr(0, note.find(" To break off")));
    }
    return notes;
}

Json regiment_receipt_json(const OrderReceipt& receipt, const Rulebook& rules, ResultDetail wanted) {
    Json json = object_with_room(12);
    json["regiment_id"] = receipt.regiment.text();
    add_order(json, receipt.order, rules);
    if (receipt.eta) json["eta_s"] = whole_seconds(*receipt.eta);
    if (!receipt.fords.empty()) json["ford"] = ford_id(receipt.fords.front());
    for (std::size_t i = 1; i < receipt.fords.size(); ++i) json["later_fords"].push_back(ford_id(receipt.fords[i]));
    std::vector<std::string> notes = notes_of(receipt, wanted);
    if (wanted == ResultDetail::all && !receipt.routine_note.empty()) notes.push_back(receipt.routine_note);
    add_note(json, notes);
    return json;
}

/// An order to several regiments has one result, so that results still match their orders by position. Its note has
/// those of its members that the player would not expect.
Json receipt_json(const OrderReceipt& receipt, const Rulebook& rules, ResultDetail wanted) {
    if (receipt.members.empty()) return regiment_receipt_json(receipt, rules, wanted);
    Json json;
    add_order(json, receipt.order, rules);
    if (receipt.eta) json["eta_s"] = whole_seconds(*receipt.eta);
    std::vector<std::string> notes = receipt.notes;
    Json members = Json::array();
    for (const OrderReceipt& member : receipt.members) {
        json["regiment_ids"].push_back(member.regiment.text());
        members.push_back(regiment_receipt_json(member, rules, wanted));
        if (const auto own_notes = notes_of(member, wanted); !own_notes.empty())
            notes.push_back(fmt::format("{}: {}", member.regiment.text(), fmt::join(own_notes, " ")));
    }
    add_note(json, notes);
    json["regiments"] = std::move(members);
    return json;
}

/// Keeps only the first sentence of a refusal if the rest, such as a list of enemies, is in `advice_given`.
Refusal without_repeated_advice(Refusal refusal, std::set<std::string>& advice_given) {
    const std::size_t end = refusal.message.find(". ");
    if (end != std::string::npos && !advice_given.insert(refusal.message.substr(end)).second)
        refusal.message.resize(end + 1);
    return refusal;
}

}  // namespace

const std::vector<Parameter>& order_parameters() {
    static const std::vector<Parameter> parameters = make_order_parameters(std::nullopt);
    return parameters;
}

std::vector<Parameter> order_parameters(OrderKind kind) {
    return make_order_parameters(kind);
}

std::vector<RegimentId> regiments_named_in(const Arguments& entry) {
    std::vector<std::string> names = group_names_in(entry);
    names.insert(names.begin(), entry.text("regiment_id").value_or(""));
    std::vector<RegimentId> ids;
    for (const std::string& name : names) {
        const auto id = RegimentId::parse(name);
        if (id && std::ranges::count(ids, *id) == 0) ids.push_back(*id);
    }
    return ids;
}

Result<OrderRequest> order_request_in(const Arguments& entry) {
    if (!entry.validity()) return pass_on(entry.validity());
    std::vector<std::string> group = group_names_in(entry);
    if (entry.has("regiment_id") == !group.empty()) {
        return refuse(error::bad_argument,
                      entry.has("regiment_id")
                          ? "Give regiment_id or regiment_ids, not both."
                          : "regiment_id is missing. Name one of yours, such as red-1, or several in regiment_ids.");
    }
    if (const auto place = place_in(entry); !place) return pass_on(place);
    OrderRequest request{
        .regiment = entry.text("regiment_id").value_or(""),
        .kind = static_cast<OrderKind>(find_word(entry.text("kind").value_or(""), order_kind_names).value_or(0)),
        .reason = entry.text("reason").value_or(""),
        .regiments = std::move(group)};
    for (const OrderField& field : order_fields()) {
        if (entry.has(field.keys().front())) read_argument(entry, field, request);
    }
    return request;
}

Result<Json> give_one_order(const OrderRequest& request, const Arguments& arguments, const Caller& caller) {
    const auto receipts = caller.seat().submit(Orders{{request}, true}, arguments.integer("turn"));
    if (!receipts) return pass_on(receipts);
    if (!receipts->front()) return pass_on(receipts->front());
    return receipt_json(*receipts->front(), *battle_view(caller).rules, ResultDetail::all);
}

Parameter orders_parameter(std::string description, bool required) {
    return {.name = "orders",
            .type = ParameterType::array,
            .description = std::move(description),
            .required = required,
            .fields = &order_parameters(),
            .permission = Permission::act};
}

OrderBatch::OrderBatch(const std::vector<Arguments>& entries) {
    for (const Arguments& entry : entries) {
        requests_.push_back(order_request_in(entry));
        regiments_.push_back(regiments_named_in(entry));
    }
}

Orders OrderBatch::command() const {
    Orders orders{.requests = {}, .by_agent = true};
    for (const auto& request : requests_) {
        if (request) orders.requests.push_back(*request);
    }
    return orders;
}

Orders::Receipt OrderBatch::outcomes(const Result<Orders::Receipt>& receipts) const {
    Orders::Receipt outcomes;
    std::size_t next = 0;
    for (const auto& request : requests_) {
        if (request && receipts) {
            outcomes.push_back((*receipts)[next++]);
        } else {
            outcomes.emplace_back(request ? pass_on(receipts) : pass_on(request));
        }
    }
    return outcomes;
}

Json OrderBatch::results_json(const Orders::Receipt& outcomes, const Rulebook& rules, ResultDetail wanted) const {
    Json results = Json::array();
    std::set<std::string> advice_given;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        if (outcomes[i]) {
            results.push_back(receipt_json(*outcomes[i], rules, wanted));
            continue;
        }
        Json& result = results.emplace_back(Json::object());
        for (const RegimentId id : regiments_[i]) {
            (regiments_[i].size() == 1 ? result["regiment_id"] : result["regiment_ids"].emplace_back()) = id.text();
        }
        const Refusal& refusal = outcomes[i].error();
        result.update(
            refusal_json(wanted == ResultDetail::all ? refusal : without_repeated_advice(refusal, advice_given)));
    }
    return results;
}

}  // namespace sandtable::mcp
