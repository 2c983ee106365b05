#include "sim/battle/model/order_validation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/model/movement_params.hpp"
#include "sim/battle/model/order_fields.hpp"
#include "sim/core/box_sweep.hpp"

namespace sandtable::battle {
namespace {

std::string own_range(const View& view) {
    if (view.own.size() == 1) return view.own.front().id.text();
    return fmt::format("{} to {}", view.own.front().id.text(), view.own.back().id.text());
}

std::string known_enemies(const View& view) {
    constexpr std::size_t max_listed = 24;
    std::vector<std::string> names;
    for (const VisibleRegiment& enemy : view.seen) names.push_back(enemy.id.text());
    for (const Sighting& enemy : view.remembered) {
        if (!enemy.destroyed) names.push_back(enemy.id.text());
    }
    if (names.empty()) return "You know of no enemy on the field: move forward to find one.";
    names.resize(std::min(names.size(), max_listed));
    return fmt::format("Enemies you know of: {}.", join_words(names, "and"));
}

Result<RegimentId> check_target(const View& view, std::string_view name, bool hostile, std::string_view purpose) {
    const auto id = RegimentId::parse(name);
    const bool own = id && view.find_own(*id) != nullptr;
    if (!id || (!own && view.find_seen(*id) == nullptr && view.find_remembered(*id) == nullptr)) {
        return std::unexpected(unknown_regiment(view, "target_regiment_id"));
    }
    const auto choices = [&] { return hostile ? known_enemies(view) : fmt::format("Yours are {}.", own_range(view)); };
    if (own == hostile) {
        return refuse(error::bad_argument,
                      fmt::format("{} is {}, and {} needs {}. {}", id->text(), own ? "yours" : "an enemy", purpose,
                                  hostile ? "an enemy" : "one of your own", choices()));
    }
    if (!view.known_position(*id)) {
        return refuse(error::bad_argument, fmt::format("{} is destroyed. {}", id->text(), choices()));
    }
    return *id;
}

Result<SpellIndex> check_spell(const View& view, const OwnRegiment& caster, std::string_view name) {
    const UnitType& type = view.type_of(caster);
    if (type.spells.empty()) {
        std::vector<std::string> casters;
        for (const OwnRegiment& other : view.own) {
            if (other.on_field() && !view.type_of(other).spells.empty()) casters.push_back(other.id.text());
        }
        return refuse(
            error::bad_argument,
            fmt::format("{} is {} and knows no spells. {}", caster.id.text(), type.id,
                        casters.empty() ? "You have no caster." : "Give the order to " + join_words(casters) + "."));
    }
    Words known;
    for (const SpellIndex spell : type.spells) known.emplace_back(view.rules->spells[spell].id);
    if (const auto found = find_word(name, known)) return type.spells[*found];
    return refuse(error::bad_argument,
                  fmt::format("{} knows no spell {}. Use {}.", caster.id.text(), in_quotes(name), join_words(known)));
}

/// Checks the request's spell and target, and sets them in the receipt's order.
Result<> resolve_target(const View& view, const OwnRegiment& regiment, const OrderRequest& request,
                        OrderReceipt& receipt) {
    bool hostile = true;
    std::string purpose = "attack";
    if (auto* cast = std::get_if<CastOrder>(&receipt.order.action)) {
        const auto spell = check_spell(view, regiment, request.spell.value_or(""));
        if (!spell) return pass_on(spell);
        cast->spell = *spell;
        hostile = view.rules->spells[*spell].hostile;
        purpose = view.rules->spells[*spell].id;
        if (regiment.spell_ready_in > 0_s) {
            receipt.notes.push_back(fmt::format("It can cast again in {:.0f} s.", regiment.spell_ready_in.amount()));
        }
    }
    const auto target = check_target(view, request.target.value_or(""), hostile, purpose);
    if (!target) return pass_on(target);
    receipt.order.set_target(*target);
    if (const Sighting* last = view.find_remembered(*target)) {
        receipt.notes.push_back(fmt::format("{} is out of sight: heading for its last sighting at {}.", target->text(),
                                            place_text(last->pose.position)));
    }
    return {};
}

Result<Point> goal_of(const View& view, const OwnRegiment& regiment, const Order& order) {
    if (const auto target = order.target()) return view.known_position(*target).value_or(Point{});
    if (order.kind() == OrderKind::retreat) {
        return retreat_place(view.armies[regiment.id.seat.index].zone, regiment.pose.position);
    }
    const Point place = order.place().value_or(Point{});
    if (!inside(place, field_half_size)) {
        return refuse(error::bad_argument,
                      fmt::format("{} is off the field: x and y run from -80 to 80.", place_text(place)));
    }
    return place;
}

/// Adds a note naming the regiments that block the last leg of an attack, because the receipt's time assumes a clear
/// run.
void note_obstacles(const View& view, const OwnRegiment& attacker, const AttackOrder& attack, const Route& route,
                    OrderReceipt& receipt) {
    const VisibleRegiment* target = view.find_seen(attack.target);
    if (target == nullptr || attacker.opponent == target->id) return;
    Box mover = view.formation_of(attacker);
    if (route.waypoints.size() > 1) mover.centre = route.waypoints[route.waypoints.size() - 2];
    mover.forward = direction_to(mover.centre, target->pose.position);
    constexpr Length beyond_the_field = field_half_size * 4;
    const Length run = distance_until_contact(mover, view.formation_of(*target), 0_m, beyond_the_field);
    if (run == beyond_the_field) return;

    std::vector<std::string> names;
    const auto consider = [&](const VisibleRegiment& other) {
        if (other.id == attacker.id || along(other.pose.position - mover.centre, mover.forward) <= 0_m) return;
        if (distance_until_contact(mover, view.formation_of(other), 0_m, run) < run) names.push_back(other.id.text());
    };
    for (const OwnRegiment& other : view.own) {
        if (other.opponent) consider(other);
    }
    for (const VisibleRegiment& other : view.seen) consider(other);
    if (names.empty()) return;
    receipt.notes.push_back(fmt::format("{} {} in the way: reaching a free side of {} will take longer.",
                                        join_words(names, "and"), names.size() == 1 ? "is" : "are", target->id.text()));
}

/// Fills in the receipt's destination, route, fords and time.
Result<> plan_order_route(const View& view, const OwnRegiment& regiment, Point goal, OrderReceipt& receipt) {
    Order& order = receipt.order;
    const UnitType& type = view.type_of(regiment);
    const Length reach = reach_of(*view.rules, type, order, view.field->terrain().on_hill(regiment.pose.position));
    if (is_in_reach(*view.field, regiment.pose.position, goal, reach)) {
        receipt.eta = estimate_order_time(view, regiment, order, {});
        return {};
    }
    const auto route = view.field->route_near(regiment.pose.position, goal, type.mounted);
    if (!route && reach == 0_m) {
        return refuse(
            error::bad_argument,
            fmt::format("{} cannot reach {}: a river lies between, with no ford that leads there. Pick a goal "
                        "on its own side.",
                        regiment.id.text(), place_text(goal)));
    }
    if (!route) receipt.notes.emplace_back("No ford leads to the target: it goes as near as the river allows.");
    if (route) receipt.fords = route->fords;
    receipt.eta = estimate_order_time(view, regiment, order, route ? route->waypoints : std::vector{goal});
    if (const auto* attack = order.as<AttackOrder>(); attack != nullptr && route && !type.bows)
        note_obstacles(view, regiment, *attack, *route, receipt);

    if (route) receipt.waypoints = route->waypoints;
    if (!route || !order.place()) return {};
    const Point reachable = route->waypoints.back();
    order.set_place(reachable);
    if (reachable != goal && order.kind() != OrderKind::retreat) {
        receipt.notes.push_back(fmt::format("{} is {}: the goal was moved to {}.", place_text(goal),
                                            inside(goal, marching_limit) ? "in the river" : "too near the edge",
                                            place_text(reachable)));
    }
    return {};
}

/// Adds a note naming the fields that this kind of order does not take, so that none is dropped silently.
void note_unused(const OrderRequest& request, OrderReceipt& receipt) {
    Words unused;
    for (const OrderField& field : order_fields()) {
        if (field.get(request) && !field.is_taken_by(request.kind))
            unused.push_back(field.type() == OrderFieldType::place ? "x, y" : field.name);
    }
    if (!unused.empty()) {
        receipt.notes.push_back(fmt::format("{} takes no {}: ignored.", name_of(request.kind), join_words(unused)));
    }
}

/// Names the first required field that `request` lacks, and the required ones after it. Empty if it lacks none.
Words missing_keys(const OrderRequest& request) {
    Words missing;
    for (const OrderField* field : fields_of(request.kind)) {
        if (!field->required || !field->is_taken_by(request.kind) || (missing.empty() && field->get(request))) continue;
        for (const std::string_view key : field->keys()) missing.push_back(key);
    }
    return missing;
}

/// Copies the fields that the request's kind takes, and checks them against their declarations. Regiments and spells
/// are left out, because only a view can resolve their names.
Result<Order> order_from(const OrderRequest& request) {
    const auto needs = [&](std::string_view what) {
        return refuse(error::bad_argument, fmt::format("{} needs {}.", name_of(request.kind), what));
    };
    if (const Words missing = missing_keys(request); !missing.empty()) return needs(join_words(missing, "and"));

    Order order = Order::of_kind(request.kind);
    for (const OrderField* field : fields_of(request.kind)) {
        const auto value = field->get(request);
        if (!value || !field->is_taken_by(request.kind) || std::holds_alternative<std::string_view>(*value)) continue;
        if (field->type() == OrderFieldType::quantity &&
            (field->amount_of(*value) < field->min || field->amount_of(*value) > field->max)) {
            return needs(
                fmt::format("a {} from {:g} to {:g} {}", field->name, field->min, field->max, field->unit.symbol));
        }
        field->set(order, *value);
    }
    return order;
}

Result<> check_takes_orders(const OwnRegiment& regiment) {
    if (regiment.steady()) return {};
    return refuse(error::bad_argument,
                  fmt::format("{} is {}. Order another regiment.", regiment.id.text(),
                              regiment.on_field() ? "fleeing and takes no orders until it rallies" : "destroyed"));
}

}  // namespace

Refusal unknown_regiment(const View& view, std::string_view argument) {
    return {error::unknown_regiment, fmt::format("{} names no regiment that you know of. Yours are {}. {}", argument,
                                                 own_range(view), known_enemies(view))};
}

Result<const OwnRegiment*> own_regiment(const View& view, std::string_view name) {
    const auto id = RegimentId::parse(name);
    if (const OwnRegiment* regiment = id ? view.find_own(*id) : nullptr) return regiment;
    return refuse(error::unknown_regiment,
                  fmt::format("regiment_id must be one of your own regiments: {}.", own_range(view)));
}

Result<OrderReceipt> check_order(const View& view, const OrderRequest& request) {
    const auto found = own_regiment(view, request.regiment);
    if (!found) return pass_on(found);
    const OwnRegiment& regiment = **found;
    if (const auto obeys = check_takes_orders(regiment); !obeys) return pass_on(obeys);
    const auto order = order_from(request);
    if (!order) return pass_on(order);

    OrderReceipt receipt{regiment.id, *order, printable(request.reason, longest_reason), {}, {}, {}};
    if (order->target()) {
        if (const auto aimed = resolve_target(view, regiment, request, receipt); !aimed) return pass_on(aimed);
    }
    if (request.kind != OrderKind::hold) {
        const auto goal = goal_of(view, regiment, receipt.order);
        if (!goal) return pass_on(goal);
        if (const auto plotted = plan_order_route(view, regiment, *goal, receipt); !plotted) return pass_on(plotted);
    }
    note_unused(request, receipt);
    return receipt;
}

Ticks estimate_order_time(const View& view, const OwnRegiment& regiment, const Order& order,
                          const std::vector<Point>& waypoints) {
    const UnitType& type = view.type_of(regiment);
    Length travel_cost;
    Point from = regiment.pose.position;
    for (const Point waypoint : waypoints) {
        travel_cost += view.field->travel_cost_along({from, waypoint}, type.mounted);
        from = waypoint;
    }
    travel_cost -= reach_of(*view.rules, type, order, view.field->terrain().on_hill(regiment.pose.position));
    if (order.kind() == OrderKind::attack && !type.bows) {
        // The fronts meet before the centres do, and the last stretch is covered at charging speed.
        const ChargeRules& charge = view.rules->charge;
        travel_cost -= view.formation_of(regiment).half_depth * 2;
        if (type.charge_bonus > Ratio{}) travel_cost -= charge.distance - charge.distance / charge.speed;
    }
    Ticks time;
    if (travel_cost > 0_m && !waypoints.empty()) {
        const AngleDelta wheel =
            angle_between(regiment.pose.facing, bearing(regiment.pose.position, waypoints.front()));
        time = scaled(1_s, travel_cost.count, std::max((type.speed * regiment.pace).count, 1)) +
               Ticks{std::max(wheel - max_turn_while_marching / 2, 0) / turn_rate(type)};
    }
    const auto* cast = order.as<CastOrder>();
    if (cast == nullptr) return time;
    return std::max(time, regiment.spell_ready_in) + view.rules->spells[cast->spell].casting_time;
}

}  // namespace sandtable::battle
