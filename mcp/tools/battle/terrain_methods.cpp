// The terrain.* methods. Their answers come only from the terrain and the caller's view.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/unit_arguments.hpp"
#include "mcp/tools/common/position_arguments.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/model/line_of_sight.hpp"
#include "sim/battle/model/movement_params.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

Point point_at(const Arguments& arguments, const std::string& end) {
    return {Length::from(arguments.number(end + "_x").value_or(0)),
            Length::from(arguments.number(end + "_y").value_or(0))};
}

Result<Json> ground_at(const Arguments& arguments, Caller& caller) {
    const View& view = battle_view(caller);
    const Battlefield& field = *view.field;
    const Point place = point_in(arguments);
    const GroundType ground_type = field.ground_type_at(place);
    const std::optional<BarrierKind> barrier = field.barriers().kind_at(place);
    const bool is_river = barrier == BarrierKind::river;

    Json json = content::point_json(place);
    json["terrain"] = !barrier ? ground_type.name() : is_river ? "river" : "rocks";
    json["height"] = rounded(field.terrain().height_at(place).amount());
    json["passable"] = !barrier && inside(place, marching_limit);
    if (barrier) {
        json["note"] = is_river
                           ? "Deep water or its bank: no regiment can stand here. Arrows, spells and sight cross it."
                           : "Rocks or their foot: no regiment can stand here. Rocks block arrows, spells and sight.";
        return json;
    }
    if (ground_type.ford) json["ford"] = ford_id(*ground_type.ford);
    json["pace"] = {{"foot", rounded(field.pace_on(ground_type, false).amount(), 2)},
                    {"mounted", rounded(field.pace_on(ground_type, true).amount(), 2)}};
    json["sight_range"] = rounded(field.terrain().sight_range_from(place).amount());
    json["bow_range"] = rounded(bow_range(*view.rules, view.rules->bows, ground_type.hill).amount());
    if (!inside(place, marching_limit)) {
        json["note"] =
            fmt::format("Too near the edge: regiments march no further out than {:g}.", marching_limit.amount());
    }
    return json;
}

/// One end of a line: a place, or where the regiment named in `id_argument` stands.
Result<Point> end_in(const Arguments& arguments, const View& view, const std::string& end,
                     std::string_view id_argument) {
    const bool by_id = arguments.has(id_argument);
    if (arguments.has(end + "_x") == by_id || arguments.has(end + "_y") == by_id)
        return refuse(error::bad_argument, fmt::format("Give either {0}, or {1}_x and {1}_y.", id_argument, end));
    if (!by_id) return point_at(arguments, end);
    const auto regiment = regiment_in(arguments, view, id_argument);
    if (!regiment) return pass_on(regiment);
    return (*regiment)->pose.position;
}

/// The bow of the regiment that looks, or else the usual one.
const Bow& bow_in(const Arguments& arguments, const View& view) {
    const auto regiment = regiment_in(arguments, view, "regiment_id");
    if (regiment) return view.type_of(**regiment).bow;
    return view.rules->bows;
}

Result<Json> line_of_sight(const Arguments& arguments, Caller& caller) {
    const View& view = battle_view(caller);
    const Terrain& terrain = view.field->terrain();
    const auto start = end_in(arguments, view, "from", "regiment_id");
    const auto end = start ? end_in(arguments, view, "to", "target_regiment_id") : start;
    if (!end) return pass_on(end);
    const Point from = *start;
    const Point to = *end;
    const SightLine line = sight_line(*view.field, from, terrain.on_hill(from), to);
    Json json{{"visible", line == SightLine::clear},
              {"distance", rounded(distance(from, to).amount())},
              {"sight_range", rounded(terrain.sight_range_from(from).amount())},
              {"bow_range", rounded(bow_range(*view.rules, bow_in(arguments, view), terrain.on_hill(from)).amount())},
              {"through_woods", rounded(view.field->woods().along({from, to}).amount())},
              {"seen_back", sight_line(*view.field, to, terrain.on_hill(to), from) == SightLine::clear}};
    if (line == SightLine::too_long) {
        json["blocked_by"] = "distance";
        json["note"] = fmt::format("Sight reaches {:g} m, or {:g} m from a hill.", base_sight_range.amount(),
                                   hill_sight_range.amount());
    } else if (line == SightLine::wooded) {
        json["blocked_by"] = "woods";
        json["note"] =
            fmt::format("More than {:g} m of woods block sight, bows and spells.", woods_that_block_sight.amount());
    } else if (line == SightLine::rocky) {
        json["blocked_by"] = "rocks";
        json["note"] = "Any rock on the line blocks sight, bows and spells.";
    }
    return json;
}

/// A regiment with only the fields that affect its route and its travel time.
Result<OwnRegiment> mover_in(const Arguments& arguments, const View& view) {
    const bool by_id = arguments.has("regiment_id");
    if (arguments.has("from_x") == by_id || arguments.has("from_y") == by_id)
        return refuse(error::bad_argument, "Say where the route starts: either regiment_id, or from_x and from_y.");
    OwnRegiment mover;
    mover.pose.position = point_at(arguments, "from");
    if (by_id) {
        const auto regiment = regiment_in(arguments, view);
        if (!regiment) return pass_on(regiment);
        static_cast<VisibleRegiment&>(mover) = **regiment;
        for (const SpellIndex spell : mover.enchantments) mover.pace = mover.pace * view.rules->spells[spell].speed;
    } else if (const auto barrier = view.field->barriers().kind_at(mover.pose.position)) {
        return refuse(error::bad_argument,
                      place_text(mover.pose.position) + (barrier == BarrierKind::river
                                                             ? " is in the river. Start on a bank or in a ford."
                                                             : " is in the rocks. Start beside them."));
    }
    if (arguments.has("unit_type")) {
        const auto type = unit_type_in(arguments, *view.rules);
        if (!type) return pass_on(type);
        mover.type = *type;
    } else if (!by_id) {
        mover.type = find_word("spearmen", view.rules->unit_ids()).value_or(0);
    }
    return mover;
}

Result<Json> find_route(const Arguments& arguments, Caller& caller) {
    const View& view = battle_view(caller);
    auto mover = mover_in(arguments, view);
    if (!mover) return pass_on(mover);
    const UnitType& type = view.type_of(*mover);
    const Point goal = point_at(arguments, "to");
    Point from = mover->pose.position;
    const auto route = view.field->route_near(from, goal, type.mounted);
    Json json{{"reachable", route.has_value()}, {"unit_type", type.id}};
    if (!route) {
        json["note"] = view.field->barrier_between(from, goal) == BarrierKind::rocks
                           ? "Rocks lie between, with no gap that leads there."
                           : "A river lies between, with no ford that leads there.";
        return json;
    }
    if (!arguments.has("regiment_id")) mover->pose.facing = bearing(from, route->waypoints.front());
    Length length;
    for (const Point waypoint : route->waypoints) {
        json["waypoints"].push_back(content::point_json(waypoint));
        length += distance(std::exchange(from, waypoint), waypoint);
    }
    json["length"] = rounded(length.amount());
    json["eta_s"] = whole_seconds(estimate_order_time(view, *mover, {MoveOrder{}}, route->waypoints));
    json["fords"] = Json::array();
    for (const FordIndex ford : route->fords) json["fords"].push_back(ford_id(ford));
    if (from != goal) {
        json["note"] =
            fmt::format("{} is {}: the route ends at {}.", place_text(goal),
                        inside(goal, marching_limit) ? view.field->barriers().place_name(goal) : "too near the edge",
                        place_text(from));
    }
    return json;
}

Parameter required(Parameter parameter) {
    parameter.required = true;
    return parameter;
}

}  // namespace

std::vector<ApiMethod> terrain_methods() {
    const Access access{match::Permission::read, SeatArgument::optional, battle::game_name};
    const Parameter from_x = coordinate_parameter("from_x", "The start, in metres east.");
    const Parameter from_y = coordinate_parameter("from_y", "The start, in metres north.");
    const Parameter to_x = coordinate_parameter("to_x", "The end, in metres east.");
    const Parameter to_y = coordinate_parameter("to_y", "The end, in metres north.");
    const Parameter regiment{"regiment_id", ParameterType::string,
                             "In place of from_x and from_y: one of yours, or an enemy in sight."};
    return {
        {"terrain.at", access,
         "The ground at a place: terrain (open, hill, woods, wooded_hill, marsh, stakes, rocks, ford or river), "
         "height, "
         "whether it is passable, the pace there on foot and mounted (1 is full speed), and the sight and bow range "
         "from "
         "there.",
         point_fields(), ground_at},
        {"terrain.line_of_sight",
         access,
         "Whether a regiment, or one at a place, would see another, with the distance and its bow_range: visible, "
         "or else blocked_by distance, woods or rocks. "
         "seen_back is the reverse. A hill lengthens the sight of whoever is on it, and hides nothing. Formations "
         "within 3 m always see each other.",
         {from_x,
          from_y,
          to_x,
          to_y,
          regiment,
          {"target_regiment_id", ParameterType::string, "In place of to_x and to_y."}},
         line_of_sight},
        {"terrain.route",
         access,
         "The path that a move order would take, from a place or a regiment: reachable, waypoints, length in "
         "metres, eta_s, and the fords crossed. It gives no order, and allows for no regiment in the way.",
         {from_x,
          from_y,
          required(to_x),
          required(to_y),
          {"unit_type", ParameterType::string, "Who marches, such as knights. The regiment's type, or else spearmen."},
          regiment},
         find_route}};
}

}  // namespace sandtable::mcp
