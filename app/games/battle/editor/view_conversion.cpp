#include "app/games/battle/editor/view_conversion.hpp"

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/model/placement.hpp"

namespace sandtable::app {
namespace {

using namespace battle;

void add_army_to_view(View& view, Seat seat, const Roster& roster) {
    std::vector<UnitIndex> types;
    for (const RegimentSpec& spec : roster) types.push_back(spec.type);
    const std::vector<Pose> line = battle_line(view.armies[seat.index].zone, *view.rules, types);
    for (std::size_t index = 0; const RegimentSpec& spec : roster) {
        const UnitType& type = view.rules->units[spec.type];
        OwnRegiment& regiment = view.own.emplace_back();
        regiment.pose = {spec.position.value_or(line[index].position), spec.facing.value_or(line[index].facing)};
        regiment.id = {seat, static_cast<int>(++index)};
        regiment.type = spec.type;
        regiment.health = spec.health;
        regiment.morale = spec.morale;
        regiment.models = type.models_left(type.full_health() * spec.health);
        if (spec.morale == Ratio{}) regiment.activity = Activity::fleeing;
        if (spec.is_lost()) regiment.activity = Activity::destroyed;
        regiment.order = spec.first_order;
        regiment.queued = spec.queued;
        regiment.name = spec.name;
        regiment.arrives_at = spec.arrives_at;
        for (const SpellInForce& in_force : spec.spells) {
            regiment.enchantments.push_back(in_force.spell);
            regiment.pace = std::min(regiment.pace * view.rules->spells[in_force.spell].speed, 10000_percent);
        }
    }
}

/// A regiment that starts destroyed is sought where the army last saw it.
std::optional<Point> place_of_target(const Map& map, const View& view, Seat seat, RegimentId target) {
    const RegimentSpec* spec = map.find_regiment(target);
    if (spec == nullptr || !spec->is_lost()) return view.known_position(target);
    const auto last = std::ranges::find(spec->sightings, seat, &PastSighting::by);
    return last == spec->sightings.end() || last->destroyed ? std::nullopt : std::optional(last->pose.position);
}

void route_first_orders(const Map& map, View& view) {
    for (OwnRegiment& regiment : view.own) {
        if (!regiment.order || regiment.order->kind() == OrderKind::hold) continue;
        Order& order = *regiment.order;
        const Point here = regiment.pose.position;
        if (order.kind() == OrderKind::retreat)
            order.set_place(retreat_place(view.armies[regiment.id.seat.index].zone, here));
        const auto target = order.target();
        const auto goal = target ? place_of_target(map, view, regiment.id.seat, *target) : order.place();
        auto route = goal ? view.field->route_near(here, *goal, view.type_of(regiment).mounted) : std::nullopt;
        if (route) regiment.route = std::move(route->waypoints);
    }
}

bool has_left_battle(const View& view, RegimentId id) {
    const OwnRegiment* regiment = view.find_own(id);
    return regiment == nullptr || regiment->is_destroyed();
}

/// What is left of a time that counts from the start of the battle, and at least a second.
Ticks time_left_of(const View& view, Ticks time) {
    return std::max(time - view.time, 1_s);
}

using ArmyViews = std::span<const std::shared_ptr<const View>>;

/// Dropping an order against an enemy that was lost out of sight would tell the army of the loss.
bool is_known_to_be_gone(const View& view, ArmyViews armies, Seat seat, RegimentId id) {
    if (!has_left_battle(view, id)) return false;
    if (armies.empty() || view.find_own(id) == nullptr || view.teams.same_team(seat, id.seat) ||
        view.armies[id.seat.index].broken)
        return true;
    const Sighting* last = armies[seat.index]->find_remembered(id);
    return last != nullptr && last->destroyed;
}

void add_what_enemies_know(const View& view, ArmyViews armies, const OwnRegiment& regiment, RegimentSpec& spec) {
    for (Seat seat; seat.index < armies.size(); ++seat.index) {
        if (view.teams.same_team(seat, regiment.id.seat)) continue;
        const View& army = *armies[seat.index];
        const Sighting* last = army.find_remembered(regiment.id);
        if (last != nullptr) {
            spec.sightings.push_back({seat,
                                      {clamped(last->pose.position, field_half_size), last->pose.facing},
                                      last->models,
                                      std::min(view.time - last->time, longest_battle),
                                      last->fleeing,
                                      last->destroyed});
        }
    }
}

RegimentSpec spec_from_regiment(const View& view, ArmyViews armies, const OwnRegiment& regiment) {
    if (regiment.is_destroyed()) return {.type = regiment.type, .health = {}, .name = regiment.name};
    const bool is_pending = regiment.activity == Activity::not_arrived;
    // The view may have rounded a tiny health or morale down to 0, which in a map means destroyed or fleeing.
    RegimentSpec spec{regiment.type,
                      clamped(regiment.pose.position, field_half_size),
                      regiment.pose.facing,
                      regiment.order,
                      std::max(regiment.health, Ratio{1}),
                      regiment.steady() || is_pending ? std::max(regiment.morale, Ratio{1}) : Ratio{},
                      regiment.has_rallied,
                      regiment.spell_ready_in,
                      regiment.queued,
                      regiment.name};
    const auto is_gone = [&](std::optional<RegimentId> id) {
        return id && is_known_to_be_gone(view, armies, regiment.id.seat, *id);
    };
    spec.drop_orders_if([&](const Order& order) { return is_gone(order.target()) || is_gone(order.watched); });
    // The scenario's clock starts again from 0.
    if (is_pending && regiment.arrives_at) spec.arrives_at = time_left_of(view, *regiment.arrives_at);
    for (Order& order : spec.queued) {
        if (order.not_before) order.not_before = std::max(*order.not_before - view.time, 0_s);
    }
    return spec;
}

}  // namespace

View view_from_map(const Map& map, std::shared_ptr<const Rulebook> rules, std::shared_ptr<const Battlefield> field,
                   std::size_t seats) {
    View view;
    static_cast<PublicFacts&>(view) = facts_from_map(map, seats, std::move(rules), std::move(field));
    for (Seat seat; seat.index < std::min(seats, map.armies.size()); ++seat.index) {
        const Roster& roster = map.armies[seat.index].regiments;
        view.armies[seat.index].regiments = static_cast<int>(roster.size());
        add_army_to_view(view, seat, roster);
    }
    route_first_orders(map, view);
    return view;
}

void set_goals_left(Map& map, const View& view, std::span<const GoalStatus> goals, Ticks time_limit) {
    map.goals.clear();
    for (const GoalStatus& status : goals) {
        if (status.state == GoalState::failed || (status.regiment && has_left_battle(view, *status.regiment))) continue;
        Goal& goal = map.goals.emplace_back(static_cast<const Goal&>(status));
        if (goal.duration && goal.kind != GoalKind::hold) goal.duration = time_left_of(view, *goal.duration);
    }
    map.time_limit = time_left_of(view, time_limit);
}

Map scenario_from_view(const View& view, std::uint64_t seed, ArmyViews armies) {
    const std::string moment = " at " + clock_text(view.time.amount());
    Map map{printable(view.field->name(), content::longest_map_name - moment.size()) + moment,
            {},
            view.field->terrain(),
            std::vector<ArmySpec>(view.armies.size()),
            seed};
    for (const OwnRegiment& regiment : view.own) {
        Roster& roster = map.armies[regiment.id.seat.index].regiments;
        add_what_enemies_know(view, armies, regiment, roster.emplace_back(spec_from_regiment(view, armies, regiment)));
    }
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        map.armies[seat.index].name = view.armies[seat.index].name;
        if (view.teams.has_allies()) map.armies[seat.index].team = view.teams.number_of(seat);
    }
    map.briefing = view.briefing;
    // A battle with no goals and the usual limit gets its full time again.
    if (!view.goals.empty() || view.time_limit != default_time_limit)
        set_goals_left(map, view, view.goals, view.time_limit);
    return map;
}

}  // namespace sandtable::app
