#include "app/games/battle/input/order_builder.hpp"

#include <algorithm>
#include <tuple>

namespace sandtable::app {

using namespace battle;

namespace {

bool can_be_selected(const View& view, RegimentId id) {
    const OwnRegiment* regiment = view.find_own(id);
    return regiment != nullptr && regiment->on_field();
}

std::unexpected<Refusal> nothing_selected() {
    return refuse(error::bad_argument, "Select a regiment first: click one, or press Tab.");
}

}  // namespace

bool knows_spell(const View& view, RegimentId caster, SpellIndex spell) {
    const OwnRegiment* regiment = view.find_own(caster);
    return regiment != nullptr && std::ranges::count(view.type_of(*regiment).spells, spell) > 0;
}

bool OrderBuilder::is_selected(RegimentId id) const {
    return std::ranges::count(selection_, id) > 0;
}

void OrderBuilder::select(const View& view, const std::vector<RegimentId>& regiments, bool adding) {
    pending_order_.reset();
    if (!adding) selection_.clear();
    if (regiments.size() == 1 && std::erase(selection_, regiments.front()) > 0) return;
    for (const RegimentId id : regiments) {
        if (can_be_selected(view, id) && !is_selected(id)) selection_.push_back(id);
    }
}

void OrderBuilder::select_next(const View& view, bool backwards) {
    std::vector<RegimentId> cycle;
    for (const OwnRegiment& regiment : view.own) {
        if (regiment.on_field()) cycle.push_back(regiment.id);
    }
    if (cycle.empty()) return;
    if (backwards) std::ranges::reverse(cycle);
    const auto current = selection_.empty() ? cycle.end() : std::ranges::find(cycle, selection_.back());
    select(view, {current == cycle.end() || current + 1 == cycle.end() ? cycle.front() : *(current + 1)});
}

void OrderBuilder::drop_lost_regiments(const View& view) {
    std::erase_if(selection_, [&](RegimentId id) { return !can_be_selected(view, id); });
    if (selection_.empty()) pending_order_.reset();
}

void OrderBuilder::cancel() {
    if (!std::exchange(pending_order_, std::nullopt)) selection_.clear();
}

Result<std::optional<BattleCommand>> OrderBuilder::choose(const View& view, PendingOrder pending_order) {
    if (view.stage != BattleStage::battle)
        return refuse(error::wrong_phase, "Orders can be given once the battle has begun.");
    if (selection_.empty()) return nothing_selected();
    if (pending_order.kind == OrderKind::cast &&
        std::ranges::none_of(selection_, [&](RegimentId id) { return knows_spell(view, id, pending_order.spell); })) {
        return refuse(error::bad_argument, "Select a mage to cast a spell.");
    }
    pending_order_.reset();
    if (pending_order.kind == OrderKind::hold || pending_order.kind == OrderKind::retreat)
        return orders_for(view, pending_order, {});
    pending_order_ = pending_order;
    return std::nullopt;
}

Result<BattleCommand> OrderBuilder::point_at(const View& view, const PickResult& pick) {
    if (selection_.empty()) return nothing_selected();
    if (view.stage == BattleStage::deployment) {
        Deploy deploy;
        for (const auto& [id, pose] : arrangement_at(view, pick))
            deploy.placements.push_back({id.text(), pose.position, pose.facing});
        return deploy;
    }
    const bool at_enemy = pick.regiment && pick.regiment->seat != view.viewer && !pick.facing;
    const PendingOrder pending_order =
        pending_order_.value_or(PendingOrder{.kind = at_enemy ? OrderKind::attack : OrderKind::move});
    if (pending_order.needs_target() && !pick.regiment)
        return refuse(error::bad_argument, "Point at a regiment, or press Tab to pick one.");
    pending_order_.reset();
    return orders_for(view, pending_order, pick);
}

Orders OrderBuilder::orders_for(const View& view, const PendingOrder& pending_order, const PickResult& pick) const {
    Orders orders;
    for (const auto& [id, pose] : arrangement_at(view, pick)) {
        if (pending_order.kind == OrderKind::cast && !knows_spell(view, id, pending_order.spell)) continue;
        OrderRequest& request = orders.requests.emplace_back(
            OrderRequest{.regiment = id.text(), .kind = pending_order.kind, .engage = pending_order.engage});
        if (pending_order.kind == OrderKind::move || pending_order.kind == OrderKind::defend) {
            request.place = clamped(pose.position, marching_limit);
            if (pick.facing) request.facing = pose.facing;
        }
        if (pending_order.needs_target() && pick.regiment) request.target = pick.regiment->text();
        if (pending_order.kind == OrderKind::cast) request.spell = view.rules->spells[pending_order.spell].id;
    }
    return orders;
}

Pose OrderBuilder::selection_pose(const View& view) const {
    Point sum;
    Point way;
    int count = 0;
    for (const OwnRegiment& regiment : view.own) {
        if (!is_selected(regiment.id)) continue;
        sum += regiment.pose.position;
        way += direction_of(regiment.pose.facing) * 10_m;
        ++count;
    }
    if (count == 0) return {};
    return {{sum.x / count, sum.y / count}, bearing({}, way)};
}

std::vector<Placement> OrderBuilder::arrangement_at(const View& view, const PickResult& pick) const {
    const Pose middle = selection_pose(view);
    const AngleDelta turn = pick.facing.value_or(middle.facing) - middle.facing;
    const Direction east_turned = direction_of(Angle{} + turn);
    std::vector<Placement> arrangement;
    for (const OwnRegiment& regiment : view.own) {
        if (!is_selected(regiment.id)) continue;
        const Point offset = regiment.pose.position - middle.position;
        const Point place = pick.ground + east_turned * offset.x + east_turned.left() * offset.y;
        arrangement.push_back({regiment.id, {place, pick.facing.value_or(regiment.pose.facing)}});
    }
    return arrangement;
}

std::vector<RegimentId> OrderBuilder::targets(const View& view) const {
    if (!pending_order_ || !pending_order_->needs_target()) return {};
    std::vector<RegimentId> ids;
    if (pending_order_->kind == OrderKind::attack || view.rules->spells[pending_order_->spell].hostile) {
        for (const VisibleRegiment& enemy : view.seen) ids.push_back(enemy.id);
        for (const Sighting& sighting : view.remembered) ids.push_back(sighting.id);
    } else {
        for (const OwnRegiment& regiment : view.own) ids.push_back(regiment.id);
    }
    std::erase_if(ids, [&](RegimentId id) { return !view.known_position(id); });
    const Point here = selection_pose(view).position;
    std::ranges::sort(ids, {}, [&](RegimentId id) {
        return std::tuple(distance_squared(here, view.known_position(id).value_or(here)), id.seat.index, id.number);
    });
    return ids;
}

}  // namespace sandtable::app
