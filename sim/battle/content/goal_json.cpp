#include "sim/battle/content/goal_json.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/content/order_json.hpp"
#include "sim/battle/content/terrain_file.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

Words keys_of(GoalKind kind) {
    switch (kind) {
        case GoalKind::survive: return {"kind", "seat", "seconds"};
        case GoalKind::hold: return {"kind", "seat", "x", "y", "radius", "seconds"};
        case GoalKind::reach: return {"kind", "seat", "x", "y", "radius", "regiment_id"};
        case GoalKind::destroy: return {"kind", "seat", "regiment_id"};
        case GoalKind::protect: return {"kind", "seat", "regiment_id", "seconds"};
    }
    std::unreachable();
}

/// Takes the seat's number or its colour.
Seat read_goal_seat(const JsonCursor& node, const Map& map) {
    const std::size_t seats = map.armies.empty() ? max_seats : map.armies.size();
    if (node.json().is_string()) {
        if (const auto colour = find_word(node.text(40), std::span(seat_colours).first(seats))) return {*colour};
    }
    return {static_cast<std::size_t>(node.integer(1, static_cast<int>(seats)) - 1)};
}

RegimentId read_goal_regiment(const JsonCursor& node, const Goal& goal, const Map& map) {
    const RegimentId id = read_scenario_regiment(node, map);
    const bool is_friend = map.teams().same_team(id.seat, goal.seat);
    if (is_friend == (goal.kind == GoalKind::destroy)) {
        node.fail(fmt::format("{} is {} of {}, and a goal to {} needs {}", id.text(),
                              is_friend ? "on the team" : "an enemy", goal.seat.colour(), name_of(goal.kind),
                              is_friend ? "an enemy" : "a regiment of its own team"));
    }
    if (map.find_regiment(id)->is_lost()) node.fail(id.text() + " starts destroyed");
    return id;
}

}  // namespace

Goal read_goal(const JsonCursor& node, const Map& map) {
    Goal goal{static_cast<GoalKind>(node["kind"].choice(goal_kind_names))};
    node.allow_keys(keys_of(goal.kind));
    goal.seat = read_goal_seat(node["seat"], map);
    if (goal.kind == GoalKind::survive || goal.kind == GoalKind::hold || node.find("seconds"))
        goal.duration = Ticks::from(node["seconds"].number(1, longest_battle.amount()));
    if (goal.has_place()) goal.place.centre = read_point(node, field_half_size);
    if (const auto radius = node.find("radius")) goal.place.radius = radius->length(1, field_half_size.amount());
    if (goal.kind == GoalKind::destroy || goal.kind == GoalKind::protect || node.find("regiment_id"))
        goal.regiment = read_goal_regiment(node["regiment_id"], goal, map);
    return goal;
}

Json goal_json(const Goal& goal, int decimals) {
    Json json{{"kind", name_of(goal.kind)}, {"seat", goal.seat.number()}};
    if (goal.has_place()) {
        json.update(point_json(goal.place.centre, decimals));
        json["radius"] = rounded(goal.place.radius.amount(), decimals);
    }
    if (goal.regiment) json["regiment_id"] = goal.regiment->text();
    if (goal.duration) json["seconds"] = rounded(goal.duration->amount());
    return json;
}

}  // namespace sandtable::content
