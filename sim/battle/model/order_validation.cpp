#include "sim/battle/model/order_validation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/model/order_fields.hpp"
#include "sim/battle/model/order_notes.hpp"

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

/// Why a regiment is not on the field.
std::string absence_text(const OwnRegiment& regiment) {
    if (regiment.is_destroyed() || !regiment.arrives_at) return "destroyed";
    return fmt::format("not on the field until {:g} s", regiment.arrives_at->amount());
}

Result<RegimentId> check_target(const View& view, std::string_view name, bool hostile, std::string_view purpose) {
    const auto id = RegimentId::parse(name);
    const OwnRegiment* friendly = id ? view.find_friend(*id) : nullptr;
    if (!id || (friendly == nullptr && view.find_seen(*id) == nullptr && view.find_remembered(*id) == nullptr)) {
        return std::unexpected(unknown_regiment(view, "target_regiment_id"));
    }
    const auto choices = [&] { return hostile ? known_enemies(view) : fmt::format("Yours are {}.", own_range(view)); };
    if (friendly == nullptr && !hostile) {
        return refuse(error::bad_argument, fmt::format("{} is an enemy, and {} needs one of your own{}. {}", id->text(),
                                                       purpose, view.allies.empty() ? "" : " or an ally's", choices()));
    }
    if (friendly != nullptr && hostile) {
        return refuse(error::bad_argument,
                      fmt::format("{} is {}, and {} needs an enemy. {}", id->text(),
                                  view.find_own(*id) != nullptr ? "yours" : "an ally's", purpose, choices()));
    }
    if (!view.known_position(*id)) {
        return refuse(error::bad_argument,
                      fmt::format("{} is {}. {}", id->text(),
                                  friendly != nullptr ? absence_text(*friendly) : "destroyed", choices()));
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
        if (regiment.spell_ready_in > 0_s && !request.queue && !receipt.order.waits()) {
            receipt.notes.push_back(fmt::format("Its spell is not ready for another {:.0f} s: it casts then.",
                                                regiment.spell_ready_in.amount()));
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

/// Sets the regiment that the order's `wait_until` is about.
Result<> resolve_watched(const View& view, const OrderRequest& request, OrderReceipt& receipt) {
    if (!request.wait_until) {
        if (request.watched) receipt.notes.emplace_back("watch_regiment_id needs wait_until: ignored.");
        return {};
    }
    if (!request.watched) {
        if (receipt.order.target()) return {};
        return refuse(error::bad_argument, "wait_until needs target_regiment_id, to name the regiment to watch.");
    }
    const auto id = RegimentId::parse(*request.watched);
    const OwnRegiment* friendly = id ? view.find_friend(*id) : nullptr;
    const bool is_to_come = friendly != nullptr && friendly->activity == Activity::not_arrived;
    if (!id || (!is_to_come && !view.known_position(*id)))
        return std::unexpected(unknown_regiment(view, "The regiment to watch"));
    receipt.order.watched = id;
    return {};
}

/// Empty for an order whose place the rules choose.
std::optional<Point> wanted_place(const Order& order) {
    return order.kind() == OrderKind::retreat ? std::nullopt : order.place();
}

bool works_from_afar(const View& view, const OwnRegiment& regiment, const Order& order) {
    return order.kind() == OrderKind::cast || (order.target() && view.type_of(regiment).bows);
}

bool rocks_bar_the_way(const View& view, const OwnRegiment& regiment, Point goal) {
    return view.field->barrier_between(regiment.pose.position, goal) == BarrierKind::rocks;
}

std::unexpected<Refusal> cannot_reach(const View& view, const OwnRegiment& regiment, Point goal) {
    return refuse(error::bad_argument,
                  fmt::format("{} cannot reach {}: {} that leads there. Pick a goal on its own side.",
                              regiment.id.text(), place_text(goal),
                              rocks_bar_the_way(view, regiment, goal) ? "rocks lie between, with no gap"
                                                                      : "a river lies between, with no ford"));
}

/// Makes the checks of the order's goal that need no route.
Result<> check_goal(const View& view, const OwnRegiment& regiment, const Order& order) {
    const std::optional<Point> wanted = wanted_place(order);
    if (wanted && !inside(*wanted, field_half_size)) {
        return refuse(error::bad_argument,
                      fmt::format("{} is off the field: x and y run from -80 to 80.", place_text(*wanted)));
    }
    const std::optional<Point> goal = order.target() ? view.known_position(*order.target()) : wanted;
    if (!goal || works_from_afar(view, regiment, order) || view.field->may_reach(regiment.pose.position, *goal))
        return {};
    return cannot_reach(view, regiment, *goal);
}

/// Fills in the receipt's destination, route, fords and time.
Result<> plan_order_route(const View& view, const OwnRegiment& regiment, OrderReceipt& receipt) {
    const std::optional<Point> wanted = wanted_place(receipt.order);
    const PlanEnd start =
        receipt.order.queue ? plan_end(view, regiment) : PlanEnd{regiment.pose, 0_s, regiment.spell_ready_in};
    PlannedLeg leg = plan_leg(view, regiment, start.pose, receipt.order);
    if (!leg.has_route && !works_from_afar(view, regiment, leg.order))
        return cannot_reach(view, regiment, leg.end.position);
    if (!leg.has_route) {
        receipt.notes.emplace_back(rocks_bar_the_way(view, regiment, leg.end.position)
                                       ? "No way leads to the target: it goes as near as the rocks allow."
                                       : "No ford leads to the target: it goes as near as the river allows.");
    }
    note_obstacles(view, regiment, leg, receipt.notes);
    if (wanted && leg.order.place() != wanted) {
        receipt.notes.push_back(fmt::format(
            "{} is {}: the goal was moved to {}.", place_text(*wanted),
            inside(*wanted, marching_limit) ? view.field->barriers().place_name(*wanted) : "too near the edge",
            place_text(leg.end.position)));
    }
    const VisibleRegiment* pinned_by = start.after == 0_s ? pinning_enemy(view, regiment, leg) : nullptr;
    if (pinned_by != nullptr) {
        receipt.notes.push_back(
            fmt::format("It is pinned by {}, and goes only when that fight ends. To break off, "
                        "retreat or move away from that enemy.",
                        pinned_by->id.text()));
    }
    const bool is_held_up = pinned_by != nullptr || !leg.has_route || (leg.held_ford && !leg.goes_round_ford);
    if (!is_held_up) receipt.eta = time_until_done(view, leg, start);
    receipt.order = leg.order;
    receipt.fords = std::move(leg.fords);
    if (leg.start == regiment.pose) receipt.waypoints = std::move(leg.plain_route);
    return {};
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

Result<> check_takes_orders(const OwnRegiment& regiment, const OrderRequest& request) {
    if (request.queue && regiment.queued.size() >= max_queued_orders) {
        return refuse(error::bad_argument,
                      fmt::format("{} has {} orders queued, which is the limit. An order without queue replaces them.",
                                  regiment.id.text(), max_queued_orders));
    }
    if (regiment.steady()) return {};
    return refuse(error::bad_argument, fmt::format("{} is {}. Order another regiment.", regiment.id.text(),
                                                   regiment.on_field() ? "fleeing and takes no orders until it rallies"
                                                                       : absence_text(regiment)));
}

}  // namespace

Refusal unknown_regiment(const View& view, std::string_view argument) {
    return {error::unknown_regiment, fmt::format("{} names no regiment that you know of. Yours are {}. {}", argument,
                                                 own_range(view), known_enemies(view))};
}

Result<const OwnRegiment*> own_regiment(const View& view, std::string_view name, std::string_view argument) {
    const auto id = RegimentId::parse(name);
    if (const OwnRegiment* regiment = id ? view.find_own(*id) : nullptr) return regiment;
    return refuse(error::unknown_regiment,
                  fmt::format("{} must be one of your own regiments: {}.", argument, own_range(view)));
}

Result<OrderReceipt> check_order(const View& view, const OrderRequest& request, const PlanningGate& gate) {
    if (request.wait_until && request.target && !request.watched && !Order::of_kind(request.kind).target()) {
        // For a kind that has no target, `target_regiment_id` names the regiment to watch.
        OrderRequest watching = request;
        std::swap(watching.watched, watching.target);
        return check_order(view, watching, gate);
    }
    const auto found = own_regiment(view, request.regiment);
    if (!found) return pass_on(found);
    const OwnRegiment& regiment = **found;
    if (const auto obeys = check_takes_orders(regiment, request); !obeys) return pass_on(obeys);
    const auto order = order_from(request);
    if (!order) return pass_on(order);

    OrderReceipt receipt{regiment.id, *order, printable(request.reason, longest_reason)};
    if (order->target()) {
        if (const auto aimed = resolve_target(view, regiment, request, receipt); !aimed) return pass_on(aimed);
    }
    if (const auto watching = resolve_watched(view, request, receipt); !watching) return pass_on(watching);
    settle_options(view, regiment, receipt.order, receipt.notes);
    if (const auto possible = check_goal(view, regiment, receipt.order); !possible) return pass_on(possible);
    if (const auto allowed = gate ? gate(1) : Result<>(); !allowed) return pass_on(allowed);
    if (const auto plotted = plan_order_route(view, regiment, receipt); !plotted) return pass_on(plotted);
    note_unused(request, receipt.notes);
    return receipt;
}

}  // namespace sandtable::battle
