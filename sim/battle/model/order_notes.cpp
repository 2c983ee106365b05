#include "sim/battle/model/order_notes.hpp"

#include <fmt/format.h>

#include "sim/battle/model/charge_ground.hpp"
#include "sim/battle/model/facing_arc.hpp"
#include "sim/battle/model/movement_params.hpp"
#include "sim/battle/model/order_fields.hpp"
#include "sim/core/box_sweep.hpp"

namespace sandtable::battle {
namespace {

/// The regiments that block the last leg of an attack. A friend that is fighting the target does not count, since an
/// attacker goes to a free side as a matter of course.
std::vector<std::string> regiments_in_the_way(const View& view, const OwnRegiment& attacker,
                                              const VisibleRegiment& target, const PlannedLeg& leg) {
    Box mover = view.formation_of(attacker);
    mover.centre = leg.waypoints.size() > 1 ? leg.waypoints[leg.waypoints.size() - 2] : leg.start.position;
    mover.forward = direction_to(mover.centre, target.pose.position);
    constexpr Length beyond_the_field = field_half_size * 4;
    const Length run = distance_until_contact(mover, view.formation_of(target), 0_m, beyond_the_field);
    if (run == beyond_the_field) return {};

    std::vector<std::string> names;
    const auto consider = [&](const VisibleRegiment& other) {
        if (other.id == attacker.id || along(other.pose.position - mover.centre, mover.forward) <= 0_m) return;
        if (distance_until_contact(mover, view.formation_of(other), 0_m, run) < run) names.push_back(other.id.text());
    };
    const auto consider_friend = [&](const OwnRegiment& other) {
        if (other.opponent && other.opponent != target.id && target.opponent != other.id) consider(other);
    };
    std::ranges::for_each(view.own, consider_friend);
    std::ranges::for_each(view.allies, consider_friend);
    for (const VisibleRegiment& other : view.seen) consider(other);
    return names;
}

}  // namespace

const VisibleRegiment* pinning_enemy(const View& view, const OwnRegiment& regiment, const PlannedLeg& leg) {
    if (!regiment.opponent || regiment.opponent == leg.order.target() || leg.order.kind() == OrderKind::retreat ||
        leg.waypoints.empty())
        return nullptr;
    const Pose on_the_way{regiment.pose.position, bearing(regiment.pose.position, leg.waypoints.front())};
    for (const VisibleRegiment& enemy : view.seen) {
        const bool is_fought = regiment.opponent == enemy.id || enemy.opponent == regiment.id;
        if (is_fought && enemy.steady() && enemy.id != leg.order.target() &&
            arc_struck(on_the_way, enemy.pose.position) == Arc::front)
            return &enemy;
    }
    return nullptr;
}

void note_obstacles(const View& view, const OwnRegiment& regiment, const PlannedLeg& leg,
                    std::vector<std::string>& notes) {
    if (leg.held_ford) {
        notes.push_back(fmt::format("{} holds {}{}", leg.held_ford->holder.text(), ford_id(leg.held_ford->ford),
                                    leg.goes_round_ford ? ", so it goes by another ford."
                                                        : " and no other ford is free: it will have to fight."));
    }
    const auto* attack = leg.order.as<AttackOrder>();
    const VisibleRegiment* target = attack != nullptr ? view.find_seen(attack->target) : nullptr;
    if (target == nullptr || view.type_of(regiment).bows || !leg.has_route) return;
    const Length flight_speed = view.type_of(*target).speed * view.rules->morale.flight_speed;
    if (!target->steady() && flight_speed >= view.type_of(regiment).speed)
        notes.push_back(fmt::format("{} is fleeing faster than this regiment can march.", target->id.text()));
    if (leg.side_is_closed) {
        notes.push_back(
            fmt::format("Other enemies, {} or the edge leave no room on that side of {} for now. Unless it opens, "
                        "the attack is direct.",
                        view.field->rocks().empty() ? "water" : "rocks, water", target->id.text()));
    }
    if (regiment.opponent == target->id) {
        if (attack->side) notes.emplace_back("It is fighting that regiment already, and cannot go round.");
        return;
    }
    if (const Segment run{regiment.pose.position, target->pose.position};
        !attack->side && view.type_of(regiment).charge_bonus > Ratio{} && ground_spoils_charge(*view.field, run)) {
        notes.push_back(fmt::format("From here, {} will stop its charge on {}.",
                                    stakes_stop_charge(*view.field, run) ? "stakes" : "marsh", target->id.text()));
    }
    if (const auto names = regiments_in_the_way(view, regiment, *target, leg); !names.empty()) {
        notes.push_back(fmt::format("{} {} in the way: reaching a free side of {} will take longer.",
                                    join_words(names, "and"), names.size() == 1 ? "is" : "are", target->id.text()));
    }
}

void settle_options(const View& view, const OwnRegiment& regiment, Order& order, std::vector<std::string>& notes) {
    const UnitType& type = view.type_of(regiment);
    // Some clients send 0 for every number that they do not mean.
    if (order.not_before == 0_s) order.not_before.reset();
    if (order.withdraw_below_morale == Ratio{}) order.withdraw_below_morale.reset();

    if (order.not_before && *order.not_before < view.time) {
        notes.push_back(fmt::format("not_before_s is a time on the battle's clock, which is at {:g} s already.",
                                    view.time.amount()));
    }
    if (order.keep_distance && !can_keep_distance(type)) {
        order.keep_distance = false;
        notes.emplace_back("keep_distance is for archers, casters and horse: ignored.");
    }
    if (auto* attack = std::get_if<AttackOrder>(&order.action); attack != nullptr && attack->side && type.bows) {
        attack->side.reset();
        notes.emplace_back("Arrows do the same harm from any side: side is ignored.");
    }
    if (!order.withdraw_below_morale || order.kind() == OrderKind::retreat) return;
    if (*order.withdraw_below_morale <= 1_percent) {
        notes.emplace_back("withdraw_below_morale is a percentage, from 0 to 100.");
    } else if (regiment.morale < *order.withdraw_below_morale) {
        notes.emplace_back("Its morale is below withdraw_below_morale already, so it will retreat instead.");
    }
}

void note_unused(const OrderRequest& request, std::vector<std::string>& notes) {
    Words unused;
    for (const OrderField& field : order_fields()) {
        if (field.get(request) && !field.is_taken_by(request.kind))
            unused.push_back(field.type() == OrderFieldType::place ? "x, y" : field.name);
    }
    if (!unused.empty())
        notes.push_back(fmt::format("{} takes no {}: ignored.", name_of(request.kind), join_words(unused)));
}

}  // namespace sandtable::battle
