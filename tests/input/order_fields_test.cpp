// Every case here is made from the declarations in `order_fields()`, so a new field is tested with no change.

#include "sim/battle/model/order_fields.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/orders.hpp"
#include "sim/battle/codec/order_codec.hpp"
#include "sim/battle/content/map_file.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

/// Adds a valid value for `field` that is not its default.
void add_sample(Json& arguments, const OrderField& field) {
    const std::string key(field.name);
    switch (field.type()) {
        case OrderFieldType::flag: {
            OrderRequest request;
            field.set(request, true);
            arguments[key] = field.get(request).has_value();
            break;
        }
        case OrderFieldType::quantity: arguments[key] = rounded(field.max); break;
        case OrderFieldType::angle: arguments[key] = -45; break;
        case OrderFieldType::place: arguments.update({{"x", 12.5}, {"y", -30}}); break;
        case OrderFieldType::regiment: arguments[key] = "blue-1"; break;
        case OrderFieldType::spell: arguments[key] = "terror"; break;
        case OrderFieldType::choice: arguments[key] = field.choices.back(); break;
    }
}

/// An order of one kind with its required fields and `field`, as tools and map files spell it.
struct FieldCase {
    OrderKind kind;
    const OrderField* field;
    Json order;
};

/// Each pair of a kind and a field that the kind takes, or else each pair where it does not.
std::vector<FieldCase> field_cases(bool taken) {
    std::vector<FieldCase> cases;
    for (std::size_t index = 0; index < order_kind_names.size(); ++index) {
        const auto kind = static_cast<OrderKind>(index);
        for (const OrderField& field : order_fields()) {
            if (field.is_taken_by(kind) != taken) continue;
            Json order{{"kind", name_of(kind)}};
            for (const OrderField& other : order_fields()) {
                if (&other == &field || (other.required && other.is_taken_by(kind))) add_sample(order, other);
            }
            // A condition and the regiment that it watches mean nothing without each other.
            if (field.name == "wait_until" || field.name == "watch_regiment_id")
                order.update({{"wait_until", "target_near"}, {"watch_regiment_id", "blue-1"}});
            cases.push_back({kind, &field, std::move(order)});
        }
    }
    return cases;
}

class OrderFields : public testing::Test {
protected:
    /// Takes the order through the tools' schema and the checks, as `issue_order` does.
    Result<OrderReceipt> issue(Json order) {
        order["regiment_id"] = "red-1";
        const auto request = mcp::order_request_in(mcp::Arguments::read(mcp::order_parameters(), order));
        return request ? check_order(fixture.view(red), *request) : pass_on(request);
    }

    [[nodiscard]] Result<Map> scenario_with(const Json& order) const {
        const std::string text = R"({"armies": [{"regiments": [{"unit_type": "mage", "order": )" + to_text(order) +
                                 R"(}]}, {"regiments": [{"unit_type": "spearmen"}]}]})";
        return content::parse_map("test", text, rules());
    }

    [[nodiscard]] const Rulebook& rules() const { return *fixture.battle.rules; }

    BattleFixture fixture{{{{"mage", 0, -20}}, {{"spearmen", 0, 20, south}}}};
};

TEST_F(OrderFields, EveryKindAndFieldHasACase) {
    const std::vector<FieldCase> cases = field_cases(true);
    for (const OrderField& field : order_fields())
        EXPECT_GT(std::ranges::count(cases, &field, &FieldCase::field), 0) << field.name;
    for (std::size_t index = 0; index < order_kind_names.size(); ++index) {
        const auto kind = static_cast<OrderKind>(index);
        EXPECT_EQ(Order::of_kind(kind).kind(), kind);
        EXPECT_GT(std::ranges::count(cases, kind, &FieldCase::kind), 0) << name_of(kind);
    }
}

TEST_F(OrderFields, AReplyHasEachFieldThatTheToolWasGiven) {
    for (const FieldCase& each : field_cases(true)) {
        SCOPED_TRACE(to_text(each.order));
        Json reply;
        mcp::add_order(reply, must(issue(each.order)).order, rules());
        for (const auto& [key, value] : each.order.items()) EXPECT_EQ(to_text(reply[key]), to_text(value)) << key;
    }
}

TEST_F(OrderFields, EachSurvivesAReplay) {
    for (const FieldCase& each : field_cases(true)) {
        const Order order = must(issue(each.order)).order;
        std::string text;
        JsonWriter out(text);
        write_order(out, order, rules());
        const Json json = must(parse_json(text));
        EXPECT_TRUE(json.contains(each.field->replay_name)) << text;
        EXPECT_TRUE(read_order({json, ""}, fixture.view(spectator)) == order) << text;
    }
}

TEST_F(OrderFields, EachSurvivesAMapFileAndMeansWhatItDoesInATool) {
    for (const FieldCase& each : field_cases(true)) {
        SCOPED_TRACE(to_text(each.order));
        const Map map = must(scenario_with(each.order));
        const auto value = each.field->get(must(map.armies[0].regiments[0].first_order));
        EXPECT_TRUE(value.has_value());
        EXPECT_TRUE(value == each.field->get(must(issue(each.order)).order));
        EXPECT_TRUE(must(content::parse_map("test", content::map_file_text(map, rules()), rules())) == map);
    }
}

TEST_F(OrderFields, OneThatTheKindDoesNotTakeIsIgnoredWithANote) {
    for (FieldCase each : field_cases(false)) {
        SCOPED_TRACE(to_text(each.order));
        const OrderReceipt receipt = must(issue(each.order));
        ASSERT_FALSE(receipt.notes.empty());
        EXPECT_TRUE(mentions(receipt.notes.back(), fmt::format("takes no {}", each.field->keys().front())));
        for (const std::string_view key : each.field->keys()) each.order.erase(std::string(key));
        EXPECT_TRUE(receipt.order == must(issue(each.order)).order);
    }
}

TEST_F(OrderFields, ToolsAndMapFilesRefuseAMissingRequiredField) {
    for (FieldCase each : field_cases(true)) {
        if (!each.field->required) continue;
        const Words keys = each.field->keys();
        for (const std::string_view key : keys) each.order.erase(std::string(key));
        EXPECT_TRUE(is_refused(issue(each.order), error::bad_argument, fmt::format("needs {}", keys.front())));
        EXPECT_TRUE(
            is_refused(scenario_with(each.order), error::bad_file, fmt::format("'{}' is missing", keys.front())));
    }
}

TEST_F(OrderFields, ToolsAndMapFilesRefuseAQuantityOutsideItsLimits) {
    for (FieldCase each : field_cases(true)) {
        if (each.field->type() != OrderFieldType::quantity) continue;
        for (const double amount : {each.field->min - 2, each.field->max + 1}) {
            each.order[std::string(each.field->name)] = amount;
            EXPECT_TRUE(is_refused(issue(each.order), error::bad_argument, each.field->name)) << amount;
            EXPECT_TRUE(is_refused(scenario_with(each.order), error::bad_file, each.field->name)) << amount;
        }
    }
}

}  // namespace
}  // namespace sandtable::battle
