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
    aim_.reset();
    if (!adding) selection_.clear();
    if (regiments.size() == 1 && std::erase(selection_, regiments.front()) > 0) return;
    for (const RegimentId id : regiments) {
        if (can_be_selected(view, id) && !is_selected(id)) selection_.push_back(id);
    }
}

void OrderBuilder::select_next(const View& view, bool backwards) {
    std::vector<RegimentId> ring;
    for (const OwnRegiment& regiment : view.own) {
        if (regiment.on_field()) ring.push_back(regiment.id);
    }
    if (ring.empty()) return;
    if (backwards) std::ranges::reverse(ring);
    const auto current = selection_.empty() ? ring.end() : std::ranges::find(ring, selection_.back());
    select(view, {current == ring.end() || current + 1 == ring.end() ? ring.front() : *(current + 1)});
}

void OrderBuilder::keep_up_with(const View& view) {
    std::erase_if(selection_, [&](RegimentId id) { return !can_be_selected(view, id); });
    if (selection_.empty()) aim_.reset();
}

void OrderBuilder::cancel() {
    if (!std::exchange(aim_, std::nullopt)) selection_.clear();
}

Result<std::optional<Command>> OrderBuilder::choose(const View& view, PendingOrder aim) {
    if (view.stage != Stage::battle)
        return refuse(error::wrong_phase, "Orders can be given once the battle has begun.");
    if (selection_.empty()) return nothing_selected();
    if (aim.kind == OrderKind::cast &&
        std::ranges::none_of(selection_, [&](RegimentId id) { return knows_spell(view, id, aim.spell); })) {
        return refuse(error::bad_argument, "Select a mage to cast a spell.");
    }
    aim_.reset();
    if (aim.kind == OrderKind::hold || aim.kind == OrderKind::retreat) return orders_for(view, aim, {});
    aim_ = aim;
    return std::nullopt;
}

Result<Command> OrderBuilder::point_at(const View& view, const PickResult& spot) {
    if (selection_.empty()) return nothing_selected();
    if (view.stage == Stage::deployment) {
        Deploy deploy;
        for (const auto& [id, pose] : arrangement_at(view, spot))
            deploy.placements.push_back({id.text(), pose.position, pose.facing});
        return deploy;
    }
    const bool at_enemy = spot.regiment && spot.regiment->seat != view.viewer && !spot.facing;
    const PendingOrder aim = aim_.value_or(PendingOrder{.kind = at_enemy ? OrderKind::attack : OrderKind::move});
    if (aim.needs_target() && !spot.regiment)
        return refuse(error::bad_argument, "Point at a regiment, or press Tab to pick one.");
    aim_.reset();
    return orders_for(view, aim, spot);
}

Orders OrderBuilder::orders_for(const View& view, const PendingOrder& aim, const PickResult& spot) const {
    Orders orders;
    for (const auto& [id, pose] : arrangement_at(view, spot)) {
        if (aim.kind == OrderKind::cast && !knows_spell(view, id, aim.spell)) continue;
        OrderRequest& request =
            orders.requests.emplace_back(OrderRequest{.regiment = id.text(), .kind = aim.kind, .engage = aim.engage});
        if (aim.kind == OrderKind::move || aim.kind == OrderKind::defend) {
            request.place = clamped(pose.position, marching_limit);
            if (spot.facing) request.facing = pose.facing;
        }
        if (aim.needs_target() && spot.regiment) request.target = spot.regiment->text();
        if (aim.kind == OrderKind::cast) request.spell = view.rules->spells[aim.spell].id;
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

std::vector<Placement> OrderBuilder::arrangement_at(const View& view, const PickResult& spot) const {
    const Pose middle = selection_pose(view);
    const AngleDelta turn = spot.facing.value_or(middle.facing) - middle.facing;
    const Direction east_turned = direction_of(Angle{} + turn);
    std::vector<Placement> arrangement;
    for (const OwnRegiment& regiment : view.own) {
        if (!is_selected(regiment.id)) continue;
        const Point offset = regiment.pose.position - middle.position;
        const Point place = spot.ground + east_turned * offset.x + east_turned.left() * offset.y;
        arrangement.push_back({regiment.id, {place, spot.facing.value_or(regiment.pose.facing)}});
    }
    return arrangement;
}

std::vector<RegimentId> OrderBuilder::targets(const View& view) const {
    if (!aim_ || !aim_->needs_target()) return {};
    std::vector<RegimentId> ids;
    if (aim_->kind == OrderKind::attack || view.rules->spells[aim_->spell].hostile) {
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
