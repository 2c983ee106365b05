#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/compact_army.hpp"
#include "mcp/tools/battle/scenario_json.hpp"
#include "mcp/tools/common/next_step.hpp"
#include "mcp/tools/common/position_arguments.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/model/player_commands.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

const std::vector<Parameter>& placement_fields() {
    static const std::vector<Parameter> fields{
        {"regiment_id", ParameterType::string, "One of yours, such as red-1.", true},
        coordinate_parameter("x", "The formation's centre, in metres east."),
        coordinate_parameter("y", "The formation's centre, in metres north."),
        facing_parameter("Towards the centre of the field unless given.")};
    return fields;
}

Json zone_json(const Zone& zone) {
    Json corners = Json::array();
    for (const Point corner : zone.area.corners()) corners.push_back(content::point_json(corner));
    return {{"corners", std::move(corners)}, {"facing", whole_degrees(zone.facing)}};
}

Json spellbook_json(const View& view) {
    Json book = Json::object();
    for (const OwnRegiment& regiment : view.own) {
        for (const SpellIndex index : view.type_of(regiment).spells) {
            const Spell& spell = view.rules->spells[index];
            book[spell.id] = fmt::format("On {}: {}. Range {:g} m, {:g} s to cast, then no spell for {:g} s.",
                                         spell.hostile ? "an enemy" : "your own", spell.effect_text(),
                                         spell.range.amount(), spell.casting_time.amount(), spell.cooldown.amount());
            if (spell.health != Health{}) {
                book[spell.id].get_ref<std::string&>() +=
                    fmt::format(" That is {} of a regiment's health.", health_share_text(spell, *view.rules));
            }
        }
    }
    return book;
}

Result<Json> get_my_army(const Arguments& /*arguments*/, Caller& caller) {
    const View& view = battle_view(caller);
    const Seat own = caller.seat().seat();
    Json reply{{"seat", own.number()}, {"army", own.colour()}, {"phase", name_of(caller.status().phase)}};
    add_army_labels(reply, view, own);
    add_scenario(reply, view);
    if (caller.on_player_endpoint()) {
        reply.update(compact_army_json(view, own));
        reply["next"] = next_call(caller, true);
        return reply;
    }
    for (const OwnRegiment& regiment : view.own) {
        const UnitType& type = view.type_of(regiment);
        Json json{{"regiment_id", regiment.id.text()},
                  {"unit_type", type.id},
                  {"models", regiment.models},
                  {"advice", type.advice}};
        if (!regiment.name.empty()) json["name"] = regiment.name;
        if (regiment.arrives_at) json["arrives_at_s"] = rounded(regiment.arrives_at->amount());
        add_unit_type(json, type, *view.rules);
        json["deployed"] = regiment.deployed;
        if (regiment.deployed) add_pose(json, regiment.pose);
        add_pose(json["suggested_position"] = Json::object(), regiment.suggested_pose);
        reply["regiments"].push_back(std::move(json));
    }
    for (const UnitType* type : other_unit_types(view))
        add_unit_type(reply["other_unit_types"][type->id], *type, *view.rules);
    reply["spellbook"] = spellbook_json(view);
    reply["deployment_zone"] = zone_json(view.armies[own.index].zone);
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        if (seat == own) continue;
        Json army{{"seat", seat.number()},
                  {"army", seat.colour()},
                  {"regiments", view.armies[seat.index].regiments},
                  {"zone_centre", content::point_json(view.armies[seat.index].zone.area.centre)}};
        add_army_labels(army, view, seat);
        reply[is_allied_seat(view, seat) ? "allied_armies" : "enemy_armies"].push_back(std::move(army));
    }
    add_goals(reply, view);
    reply["battlefield"] = battlefield_json(*view.field);
    reply["next"] = next_call(caller, true);
    return reply;
}

Result<PlacementRequest> request_in(const Arguments& entry) {
    if (!entry.validity()) return pass_on(entry.validity());
    const auto place = place_in(entry);
    if (!place) return pass_on(place);
    return PlacementRequest{entry.text("regiment_id").value_or(""), *place, facing_in(entry)};
}

Json placement_json(const Placement& placement) {
    Json json{{"regiment_id", placement.regiment.text()}};
    add_pose(json, placement.pose);
    return json;
}

Result<Json> deploy_unit(const Arguments& arguments, Caller& caller) {
    const auto request = request_in(arguments);
    if (!request) return pass_on(request);
    const auto placed = caller.seat().submit(Deploy{{*request}});
    if (!placed) return pass_on(placed);
    caller.refresh_snapshot();

    const auto is_it = [&](const Placement& placement) {
        return placement.regiment == RegimentId::parse(request->regiment);
    };
    Json reply = placement_json(*std::ranges::find_if(*placed, is_it));
    reply["still_to_deploy"] = Json::array();
    for (const OwnRegiment& regiment : battle_view(caller).own) {
        if (!regiment.deployed) reply["still_to_deploy"].push_back(regiment.id.text());
    }
    reply["phase"] = name_of(caller.status().phase);
    reply["next"] = next_call(caller, true);
    return reply;
}

Result<Json> deploy_army(const Arguments& arguments, Caller& caller) {
    Deploy command{.placements = {}, .finish = true};
    for (const Arguments& entry : arguments.list("placements")) {
        const auto request = request_in(entry);
        if (!request) {
            return refuse(request.error().code, fmt::format("Placement {}: {} Nothing was deployed.",
                                                            command.placements.size() + 1, request.error().message));
        }
        command.placements.push_back(*request);
    }
    const auto placed = caller.seat().submit(command);
    if (!placed) return pass_on(placed);
    caller.refresh_snapshot();

    Json reply = Json::object();
    if (caller.on_player_endpoint()) {
        // Each regiment is where the agent put it, or where `get_my_army` suggested.
        reply["regiments_deployed"] = placed->size();
    } else {
        reply["regiments"] = Json::array();
        for (const Placement& placement : *placed) reply["regiments"].push_back(placement_json(placement));
    }
    reply["phase"] = name_of(caller.status().phase);
    reply["guidance"] = guidance_for(caller);
    reply["next"] = next_call(caller, true);
    return reply;
}

}  // namespace

Tool get_my_army_tool() {
    return {"get_my_army",
            "My army and the map",
            ToolEffect::reads,
            {Permission::read, SeatArgument::needed, game_name},
            "Reads your regiments with their stats, spells and suggested positions, your deployment zone, where the "
            "enemy zones are, and the terrain. Call it once before you deploy: the terrain never changes, and waiting "
            "replies leave it out. Positions are in metres, x east and y north, each from -80 to 80. Hills extend "
            "sight and bow range, woods hide and slow, and a river can be crossed only at a ford.",
            {},
            get_my_army};
}

Tool deploy_unit_tool() {
    return {"deploy_unit",
            "Deploy one regiment",
            ToolEffect::changes,
            {Permission::act, SeatArgument::needed, game_name},
            "Places one regiment, in the deployment phase. Without x and y it takes its suggested position. The whole "
            "formation must lie inside your zone and overlap none of your others; a refusal names the nearest free "
            "spot. It can be placed again until the battle starts, which is as soon as every army has placed its last "
            "regiment. deploy_army does the whole army in one call. Read get_my_army first.",
            placement_fields(),
            deploy_unit};
}

Tool deploy_army_tool() {
    return {"deploy_army",
            "Deploy the army",
            ToolEffect::changes,
            {Permission::act, SeatArgument::needed, game_name},
            "Deploys your whole army in one call, in the deployment phase. Regiments that you leave out go to their "
            "suggested positions, so with no placements you get a sound battle line. Each formation must lie inside "
            "your zone and overlap no other. If any placement is refused, none is made. The enemy cannot see your "
            "deployment, and the battle starts as soon as every army has deployed. After 180 s the suggested positions "
            "are used. Read get_my_army first.",
            {{.name = "placements",
              .type = ParameterType::array,
              .description = "The regiments to place yourself.",
              .fields = &placement_fields()}},
            deploy_army};
}

}  // namespace sandtable::mcp
