#include "tests/sim/plan_bot.hpp"

#include <algorithm>

#include "sim/battle/content/order_json.hpp"
#include "sim/battle/content/terrain_file.hpp"
#include "tests/sim/battle_fixture.hpp"

namespace sandtable::battle {
namespace {

constexpr Ticks plan_turn_length = 10_s;
constexpr std::size_t longest_plan_list = 100;

OrderRequest as_request(RegimentId owner, const Order& order, const Rulebook& rules) {
    OrderRequest request{.regiment = owner.text(), .kind = order.kind()};
    for (const OrderField* field : fields_of(order.kind())) {
        const auto value = field->get(order);
        if (!value || !field->is_taken_by(order.kind())) continue;
        if (field->type() == OrderFieldType::regiment) {
            field->set(request, std::string_view(std::get<RegimentId>(*value).text()));
        } else if (field->type() == OrderFieldType::spell) {
            field->set(request, std::string_view(rules.spells[std::get<std::size_t>(*value)].id));
        } else {
            field->set(request, *value);
        }
    }
    return request;
}

PlanStep read_plan_step(const JsonCursor& node, const Map& map, const Rulebook& rules) {
    node.allow_keys({"at_s", "when_seen", "when_beaten", "orders", "release"});
    PlanStep step;
    if (const auto time = node.find("at_s")) time->read(step.not_before, 0, map.time_limit.amount());
    if (const auto seen = node.find("when_seen")) {
        step.when_seen = content::read_scenario_regiment((*seen)["regiment_id"], map);
        step.where = {content::read_point(*seen, field_half_size), (*seen)["radius"].length(1, 250)};
    }
    if (const auto beaten = node.find("when_beaten")) step.when_beaten = content::read_scenario_regiment(*beaten, map);
    if (const auto release = node.find("release")) {
        for (const JsonCursor& id : release->items(1, longest_plan_list))
            step.released.push_back(content::read_scenario_regiment(id, map));
    }
    const auto orders = node.find("orders");
    if (!orders) return step;
    for (const auto& [name, list] : orders->members()) {
        const RegimentId owner = id_of(name);
        if (map.find_regiment(owner) == nullptr) list.fail("is no regiment of this scenario");
        bool is_queued = false;
        for (const JsonCursor& order : list.items(1, max_queued_orders)) {
            step.orders.push_back(as_request(owner, content::read_first_order(order, owner, map, rules), rules));
            step.orders.back().queue = std::exchange(is_queued, true);
        }
    }
    return step;
}

bool is_known_beaten(const View& view, RegimentId enemy) {
    if (const VisibleRegiment* seen = view.find_seen(enemy)) return !seen->steady();
    const Sighting* sighting = view.find_remembered(enemy);
    return sighting != nullptr && (sighting->destroyed || sighting->fleeing);
}

bool is_step_due(const View& view, const PlanStep& step) {
    if (view.time < step.not_before || (step.when_beaten && !is_known_beaten(view, *step.when_beaten))) return false;
    if (!step.when_seen) return true;
    const VisibleRegiment* seen = view.find_seen(*step.when_seen);
    if (seen == nullptr) seen = view.find_friend(*step.when_seen);
    return seen != nullptr && within(seen->pose.position, step.where.centre, step.where.radius);
}

std::optional<OrderRequest> attack_if_free(const View& view, const OwnRegiment& regiment) {
    const auto target = target_of(regiment.order);
    if (!regiment.steady() || (regiment.order && !(target && is_known_beaten(view, *target)))) return std::nullopt;
    if (regiment.opponent && !is_known_beaten(view, *regiment.opponent)) return std::nullopt;
    const auto nearest = std::ranges::min_element(view.seen, {}, [&](const VisibleRegiment& enemy) {
        return std::pair(!enemy.steady(), distance(regiment.pose.position, enemy.pose.position));
    });
    if (nearest == view.seen.end() || !nearest->steady()) return std::nullopt;
    return OrderRequest{.regiment = regiment.id.text(), .kind = OrderKind::attack, .target = nearest->id.text()};
}

}  // namespace

BattlePlan read_battle_plan(const JsonCursor& steps, const Map& map, const Rulebook& rules) {
    BattlePlan plan;
    for (const JsonCursor& step : steps.items(1, longest_plan_list)) plan.push_back(read_plan_step(step, map, rules));
    return plan;
}

BattlePlan with_places_shifted(BattlePlan plan, Length error, Random random) {
    const auto offset = [&] { return Length{random.between(-error.count, error.count)}; };
    for (PlanStep& step : plan) {
        for (OrderRequest& order : step.orders) {
            if (order.place) order.place = *order.place + Point{offset(), offset()};
        }
    }
    return plan;
}

std::vector<OrderRequest> PlanBot::decide(const View& view) {
    if (view.time < next_turn_) return {};
    next_turn_ = view.time + plan_turn_length;

    std::vector<OrderRequest> orders;
    const auto is_due = [&](const PlanStep& step) { return is_step_due(view, step); };
    for (const PlanStep& step : steps_left_) {
        if (!is_due(step)) continue;
        std::ranges::copy_if(step.orders, std::back_inserter(orders),
                             [&](const OrderRequest& order) { return id_of(order.regiment).seat == seat_; });
        released_.insert(released_.end(), step.released.begin(), step.released.end());
    }
    std::erase_if(steps_left_, is_due);

    for (const OwnRegiment& regiment : view.own) {
        const bool has_new_order = std::ranges::count(orders, regiment.id.text(), &OrderRequest::regiment) > 0;
        if (has_new_order || !regiment.queued.empty() || std::ranges::count(released_, regiment.id) == 0) continue;
        if (auto attack = attack_if_free(view, regiment)) orders.push_back(std::move(*attack));
    }
    return orders;
}

}  // namespace sandtable::battle
