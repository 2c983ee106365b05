#include "app/games/battle/input/order_builder.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "app/games/battle/scene/battle_scene.hpp"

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
    forget_order();
    if (!adding) selection_.clear();
    if (regiments.size() == 1 && std::erase(selection_, regiments.front()) > 0) return;
    for (const RegimentId id : regiments) {
        if (can_be_selected(view, id) && !is_selected(id)) selection_.push_back(id);
    }
}

void OrderBuilder::select_type(const View& view, RegimentId regiment, bool adding) {
    const OwnRegiment* example = view.find_own(regiment);
    if (example == nullptr) return;
    std::vector<RegimentId> wanted = adding ? selection_ : std::vector<RegimentId>();
    for (const OwnRegiment& other : view.own) {
        if (other.type == example->type) wanted.push_back(other.id);
    }
    select(view, wanted);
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
    if (selection_.empty()) forget_order();
}

void OrderBuilder::cancel() {
    if (!is_entering_order()) selection_.clear();
    forget_order();
}

void OrderBuilder::forget_order() {
    pending_order_.reset();
    orders_needing_watched_.reset();
}

OrderBuilder::Outcome OrderBuilder::choose(const View& view, PendingOrder pending_order, bool queued) {
    if (view.stage != BattleStage::battle)
        return refuse(error::wrong_phase, "Orders can be given once the battle has begun.");
    if (selection_.empty()) return nothing_selected();
    if (pending_order.kind == OrderKind::cast &&
        std::ranges::none_of(selection_, [&](RegimentId id) { return knows_spell(view, id, pending_order.spell); })) {
        return refuse(error::bad_argument, "Select a mage to cast a spell.");
    }
    forget_order();
    if (pending_order.kind == OrderKind::hold || pending_order.kind == OrderKind::retreat)
        return orders_for(view, pending_order, {}, queued);
    pending_order_ = pending_order;
    return std::nullopt;
}

OrderBuilder::Outcome OrderBuilder::point_at(const View& view, const PickResult& pick, bool queued) {
    if (selection_.empty()) return nothing_selected();
    if (view.stage == BattleStage::deployment) {
        const auto arrangement = arrangement_at(view, pick, false);
        if (!arrangement) return pass_on(arrangement);
        Deploy deploy;
        for (const auto& [id, pose] : *arrangement)
            deploy.placements.push_back({id.text(), pose.position, pose.facing});
        return deploy;
    }
    if (needs_regiment() && !pick.regiment)
        return refuse(error::bad_argument, "Point at a regiment, or press Tab to pick one.");
    if (orders_needing_watched_ && pick.regiment) {
        Orders orders = *orders_needing_watched_;
        forget_order();
        for (OrderRequest& request : orders.requests) request.watched = pick.regiment->text();
        return orders;
    }
    const bool at_enemy = pick.regiment && !is_friendly(view, pick.regiment->seat) && !pick.facing;
    const PendingOrder pending_order =
        pending_order_.value_or(PendingOrder{.kind = at_enemy ? OrderKind::attack : OrderKind::move});
    forget_order();
    return orders_for(view, pending_order, pick, queued);
}

OrderBuilder::Outcome OrderBuilder::orders_for(const View& view, PendingOrder pending_order, const PickResult& pick,
                                               bool queued) {
    const auto arrangement = arrangement_at(view, pick, queued);
    if (!arrangement) return pass_on(arrangement);
    Orders orders;
    for (const auto& [id, pose] : *arrangement) {
        if (pending_order.kind == OrderKind::cast && !knows_spell(view, id, pending_order.spell)) continue;
        if (queued && view.find_own(id)->queued.size() >= max_queued_orders) {
            return refuse(
                error::bad_argument,
                fmt::format("{} has {} orders queued, which is the limit. An order without Shift replaces them.",
                            id.text(), max_queued_orders));
        }
        OrderRequest& request = orders.requests.emplace_back(
            OrderRequest{.regiment = id.text(), .kind = pending_order.kind, .engage = pending_order.engage});
        request.queue = queued;
        if (pending_order.kind == OrderKind::move || pending_order.kind == OrderKind::defend) {
            request.place = clamped(pose.position, marching_limit);
            if (pick.facing || pick.forms_line) request.facing = pose.facing;
        }
        if (pending_order.needs_target() && pick.regiment) request.target = pick.regiment->text();
        if (pending_order.kind == OrderKind::cast) request.spell = view.rules->spells[pending_order.spell].id;
    }
    if (orders.requests.empty()) return refuse(error::bad_argument, "The mage is fleeing, and takes no orders.");
    options_.apply(view, orders);
    if (pending_order.needs_target() || !options_.is_set(OrderOption::wait)) return orders;
    orders_needing_watched_ = std::move(orders);
    return std::nullopt;
}

Pose OrderBuilder::selection_pose(const View& view) const {
    return group_pose(view, selection_, false);
}

Result<std::vector<RegimentId>> OrderBuilder::obeying_regiments(const View& view) const {
    if (selection_.empty()) return nothing_selected();
    const bool is_deploying = view.stage == BattleStage::deployment;
    std::vector<RegimentId> obeying;
    for (const OwnRegiment& regiment : view.own) {
        if (is_selected(regiment.id) && (is_deploying ? !regiment.fixed_start : regiment.steady()))
            obeying.push_back(regiment.id);
    }
    if (!obeying.empty()) return obeying;
    const std::string name = selection_.front().text();
    return refuse(error::bad_argument, is_deploying
                                           ? fmt::format("The scenario sets where {} starts.", name)
                                           : fmt::format("{} is fleeing, and takes no orders until it rallies.", name));
}

Result<std::vector<Placement>> OrderBuilder::arrangement_at(const View& view, const PickResult& pick,
                                                            bool queued) const {
    const auto group = obeying_regiments(view);
    if (!group) return pass_on(group);
    if (view.stage == BattleStage::deployment) return snap_into_zone(view, arrange(view, *group, pick, false));
    return arrange(view, *group, pick, queued);
}

std::vector<RegimentId> OrderBuilder::targets(const View& view) const {
    if (!needs_regiment()) return {};
    std::vector<RegimentId> ids;
    if (!pending_order_ || pending_order_->kind == OrderKind::attack ||
        view.rules->spells[pending_order_->spell].hostile) {
        for (const VisibleRegiment& enemy : view.seen) ids.push_back(enemy.id);
        for (const Sighting& sighting : view.remembered) ids.push_back(sighting.id);
    } else {
        for (const OwnRegiment& regiment : view.own) ids.push_back(regiment.id);
        for (const OwnRegiment& ally : view.allies) ids.push_back(ally.id);
    }
    std::erase_if(ids, [&](RegimentId id) { return !view.known_position(id); });
    const Point here = selection_pose(view).position;
    std::ranges::sort(ids, {}, [&](RegimentId id) {
        return std::tuple(distance_squared(here, view.known_position(id).value_or(here)), id.seat.index, id.number);
    });
    return ids;
}

}  // namespace sandtable::app
