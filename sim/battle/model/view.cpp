#include "sim/battle/model/view.hpp"

#include <algorithm>

namespace sandtable::battle {
namespace {

template <class Entry>
const Entry* find_in(const std::vector<Entry>& entries, RegimentId id) {
    const auto found = std::ranges::find_if(entries, [&](const Entry& entry) { return entry.id == id; });
    return found == entries.end() ? nullptr : &*found;
}

template <class Thing>
void keep_witnessed(const std::vector<SeenByArmies<Thing>>& all, Viewer viewer, std::vector<Thing>& kept) {
    kept.clear();
    for (const auto& [thing, seen_by] : all) {
        if (seen_by.includes(viewer)) kept.push_back(thing);
    }
}

bool is_shown(const View& view, RegimentId id) {
    const bool is_friend = !view.viewer || view.teams.team_of(*view.viewer).has(id.seat);
    return is_friend ? view.find_friend(id) != nullptr : view.find_seen(id) != nullptr;
}

/// A frame gives the number of regiments that each army began with. A spawned regiment counts only once the viewer
/// knows of it.
template <class Entry>
void count_spawned(View& view, const std::vector<Entry>& known, const Frame& frame) {
    for (const Entry& regiment : known) {
        const std::size_t army = regiment.id.seat.index;
        if (regiment.id.number > frame.facts.armies[army].regiments) ++view.armies[army].regiments;
    }
}

void uncount_unknown_reinforcements(View& view, const Frame& frame) {
    for (const auto& [regiment, seen_by] : frame.regiments) {
        if (regiment.arrives_at && !seen_by.includes(view.viewer) && view.find_remembered(regiment.id) == nullptr)
            --view.armies[regiment.id.seat.index].regiments;
    }
}

}  // namespace

const OwnRegiment* View::find_own(RegimentId id) const {
    return find_in(own, id);
}

const OwnRegiment* View::find_friend(RegimentId id) const {
    const OwnRegiment* mine = find_own(id);
    return mine != nullptr ? mine : find_in(allies, id);
}

const VisibleRegiment* View::find_seen(RegimentId id) const {
    return find_in(seen, id);
}

const Sighting* View::find_remembered(RegimentId id) const {
    return find_in(remembered, id);
}

std::optional<Point> View::known_position(RegimentId id) const {
    if (const auto* mine = find_friend(id); mine != nullptr && mine->on_field()) return mine->pose.position;
    if (const auto* enemy = find_seen(id)) return enemy->pose.position;
    if (const auto* last = find_remembered(id); last != nullptr && !last->destroyed) return last->pose.position;
    return std::nullopt;
}

const VisibleRegiment* View::nearest_enemy(Point from) const {
    const auto nearest = std::ranges::min_element(
        seen, {}, [&](const VisibleRegiment& enemy) { return distance_squared(from, enemy.pose.position); });
    return nearest == seen.end() ? nullptr : &*nearest;
}

int View::never_seen(Seat enemy) const {
    const auto belongs = [&](const auto& regiment) { return regiment.id.seat == enemy; };
    return armies[enemy.index].regiments -
           static_cast<int>(std::ranges::count_if(seen, belongs) + std::ranges::count_if(remembered, belongs));
}

Box View::formation_of(const VisibleRegiment& regiment) const {
    return type_of(regiment).formation(regiment.pose, regiment.models);
}

void write_view(const Frame& frame, Viewer viewer, View& view) {
    static_cast<PublicFacts&>(view) = frame.facts;
    view.viewer = viewer;
    std::size_t own = 0;
    view.allies.clear();
    view.seen.clear();
    for (const auto& [regiment, seen_by] : frame.regiments) {
        if (!viewer || regiment.id.seat == *viewer) {
            (own < view.own.size() ? view.own[own] : view.own.emplace_back()) = regiment;
            ++own;
        } else if (frame.facts.teams.same_team(regiment.id.seat, *viewer)) {
            view.allies.push_back(regiment);
        } else if (seen_by.has(*viewer)) {
            view.seen.push_back(static_cast<const VisibleRegiment&>(regiment));
        }
    }
    view.own.resize(own);
    for (VisibleRegiment& enemy : view.seen) {
        if (enemy.opponent && !is_shown(view, *enemy.opponent)) enemy.opponent.reset();
    }
    keep_witnessed(frame.effects, viewer, view.effects);
    keep_witnessed(frame.blows, viewer, view.blows);
    view.remembered.clear();
    view.auto_advance_in.reset();
    if (viewer) {
        view.remembered = frame.memories[viewer->index].sightings;
        view.auto_advance_in = frame.memories[viewer->index].auto_advance_in;
    }
    count_spawned(view, view.own, frame);
    count_spawned(view, view.allies, frame);
    count_spawned(view, view.seen, frame);
    count_spawned(view, view.remembered, frame);
    uncount_unknown_reinforcements(view, frame);
}

View view_of(const Frame& frame, Viewer viewer) {
    View view;
    write_view(frame, viewer, view);
    return view;
}

std::vector<std::any> all_views(const Frame& frame) {
    std::vector<std::any> views;
    for (Seat seat; seat.index < frame.facts.armies.size(); ++seat.index)
        views.emplace_back(std::make_shared<const View>(view_of(frame, seat)));
    views.emplace_back(std::make_shared<const View>(view_of(frame, spectator)));
    return views;
}

}  // namespace sandtable::battle
