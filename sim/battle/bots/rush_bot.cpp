#include "sim/battle/bots/rush_bot.hpp"

#include <algorithm>

#include "sim/battle/bots/common/basic_orders.hpp"
#include "sim/battle/bots/common/goal_orders.hpp"
#include "sim/battle/bots/tactician/spell_selection.hpp"
#include "sim/core/hash.hpp"

namespace sandtable::battle {
namespace {

/// A fleeing enemy counts as this much further away.
constexpr Length fleeing_penalty = 60_m;
constexpr Length max_side_offset = 25_m;
/// Each enemy counts as up to this much further away, by a random bias that is fixed for each pair of regiments.
constexpr Ratio max_target_bias = 40_percent;

/// Whether the regiment's order differs from `request` in its kind, its target or its spell.
bool is_new_to(const View& view, const OwnRegiment& regiment, const OrderRequest& request) {
    if (!regiment.order || regiment.order->kind() != request.kind) return true;
    const auto* spell = regiment.order->as<CastOrder>();
    if (spell != nullptr)
        return spell->target.text() != request.target || view.rules->spells[spell->spell].id != request.spell;
    return !within(regiment.order->place().value_or(Point{}), request.place.value_or(Point{}), 10_m);
}

/// Takes a caster towards the enemy, where it may find a better use for its spell.
std::optional<OrderRequest> cast(const View& view, const OwnRegiment& caster, const VisibleRegiment& enemy) {
    const std::vector<SpellIndex>& spells = view.type_of(caster).spells;
    const auto hostile =
        std::ranges::find_if(spells, [&](SpellIndex spell) { return view.rules->spells[spell].hostile; });
    if (hostile == spells.end()) return std::nullopt;
    return OrderRequest{.regiment = caster.id.text(),
                        .kind = OrderKind::cast,
                        .target = enemy.id.text(),
                        .spell = view.rules->spells[*hostile].id,
                        .reason = "Nearest enemy"};
}

/// The centre first, then each enemy's zone, then the woods and corners where a survivor might hide.
std::vector<Point> places_to_search(const View& view, const OwnRegiment& regiment, Length side_offset) {
    const Zone& home = view.armies[regiment.id.seat.index].zone;
    const Direction aside = home.area.forward.left();
    std::vector<Point> places{aside * (along(regiment.suggested_pose.position, aside) + side_offset)};
    for (std::size_t step = 1; step < view.armies.size(); ++step) {
        const Seat other{(regiment.id.seat.index + step) % view.armies.size()};
        const PublicArmy& army = view.armies[other.index];
        if (!army.broken && !view.teams.same_team(other, regiment.id.seat)) places.push_back(army.zone.area.centre);
    }
    const std::size_t shared = places.size();
    for (const Area& wood : view.field->terrain().woods) places.push_back(wood.inner_point());
    for (const Length x : {-55_m, 55_m}) {
        for (const Length y : {-55_m, 55_m}) places.push_back({x, y});
    }
    // Each regiment starts its search at a different hiding place.
    const auto first = static_cast<std::size_t>(regiment.id.number) % (places.size() - shared);
    const auto hiding_places = places.begin() + static_cast<std::ptrdiff_t>(shared);
    std::rotate(hiding_places, hiding_places + static_cast<std::ptrdiff_t>(first), places.end());
    return places;
}

}  // namespace

RushBot::RushBot(Random random)
    : side_offset_{random.between(-max_side_offset.count, max_side_offset.count)}, bias_seed_(random.next()) {}

std::vector<OrderRequest> RushBot::decide(const View& view) {
    world_.update(view);
    plan_.update(view.time, intent());
    std::vector<OrderRequest> orders;
    for (const tactics::RegimentInfo& unit : world_.friends) {
        if (auto order = order_for(unit)) orders.push_back(std::move(*order));
    }
    return orders;
}

std::string_view RushBot::intent() const {
    if (!world_.view().seen.empty()) return "Every regiment attacks the nearest enemy.";
    return goal_place(world_) ? "Every regiment makes for the goal." : "Find the enemy, and attack at once.";
}

std::optional<OrderRequest> RushBot::order_for(const tactics::RegimentInfo& unit) {
    const View& view = world_.view();
    if (tactics::is_casting(unit)) return std::nullopt;
    auto order = spell_order(world_, unit, 0_m);
    if (!order) order = goal_order(world_, unit);
    if (order) return is_new_to(view, *unit.own, *order) ? order : std::nullopt;
    if (!view.seen.empty()) return engage(unit);
    const auto goal = goal_place(world_);
    if (!goal || !view.field->may_reach(unit.place, goal->centre)) return search(view, *unit.own);
    if (unit.order<DefendOrder>() != nullptr) return std::nullopt;
    return order_to_place(view, *unit.own, OrderKind::defend, goal->centre, "For the goal");
}

Length RushBot::target_cost(const OwnRegiment& regiment, const VisibleRegiment& enemy) const {
    Hasher pair;
    pair.add(regiment.id.number, enemy.id.seat.index, enemy.id.number);
    const Ratio bias{Random(bias_seed_, pair.value()).between(0, max_target_bias.count)};
    return distance(regiment.pose.position, enemy.pose.position) * (100_percent + bias) +
           (enemy.steady() ? 0_m : fleeing_penalty);
}

std::optional<OrderRequest> RushBot::engage(const tactics::RegimentInfo& unit) const {
    const View& view = world_.view();
    const OwnRegiment& regiment = *unit.own;
    // A regiment does not think again while its target is in sight. Only archers and casters let a runaway go.
    const auto target = target_of(regiment.order);
    const VisibleRegiment* in_sight = target ? view.find_seen(*target) : nullptr;
    if (in_sight != nullptr && (in_sight->steady() || unit.fights_by_hand()) && can_attack(world_, unit, *in_sight))
        return std::nullopt;
    const auto cost = [&](const VisibleRegiment& enemy) {
        return target_cost(regiment, enemy) + target_handicap(world_, unit, enemy);
    };
    const VisibleRegiment& nearest = *std::ranges::min_element(view.seen, {}, cost);
    if (&nearest == in_sight) return std::nullopt;
    if (auto spell = cast(view, regiment, nearest)) return spell;
    return OrderRequest{.regiment = regiment.id.text(),
                        .kind = OrderKind::attack,
                        .target = nearest.id.text(),
                        .reason = "Nearest enemy"};
}

std::optional<OrderRequest> RushBot::search(const View& view, const OwnRegiment& regiment) {
    if (regiment.order) return std::nullopt;
    for (const Sighting& sighting : view.remembered) {
        const auto is_same = [&](const Sighting& other) {
            return other.id == sighting.id && other.time == sighting.time;
        };
        if (sighting.destroyed || std::ranges::any_of(followed_up_, is_same)) continue;
        followed_up_.push_back(sighting);
        return OrderRequest{.regiment = regiment.id.text(),
                            .kind = OrderKind::attack,
                            .target = sighting.id.text(),
                            .reason = "Seen there last"};
    }
    legs_searched_.resize(static_cast<std::size_t>(view.own.back().id.number) + 1);
    const std::vector<Point> places = places_to_search(view, regiment, side_offset_);
    const Point place = places[legs_searched_[static_cast<std::size_t>(regiment.id.number)]++ % places.size()];
    return OrderRequest{.regiment = regiment.id.text(),
                        .kind = OrderKind::move,
                        .place = view.field->out_of_rocks(regiment.pose.position, clamped(place, marching_limit)),
                        .engage = true,
                        .reason = "Find the enemy"};
}

}  // namespace sandtable::battle
