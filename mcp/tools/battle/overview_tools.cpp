#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "mcp/tools/battle/battle_json.hpp"
#include "mcp/tools/battle/battle_tools.hpp"
#include "mcp/tools/battle/regiment_json.hpp"
#include "mcp/tools/battle/scenario_json.hpp"
#include "sim/core/json/json_text.hpp"

namespace sandtable::mcp {
namespace {

using namespace battle;

/// `{unit type: {regiments, models, health, ids}}`, where health is the mean.
Json forces_by_type(const View& view, const std::vector<const VisibleRegiment*>& regiments) {
    Json forces = Json::object();
    for (UnitIndex type = 0; type < view.rules->units.size(); ++type) {
        std::vector<std::string> ids;
        int models = 0;
        int health = 0;
        for (const VisibleRegiment* regiment : regiments) {
            if (regiment->type != type) continue;
            ids.push_back(regiment->id.text());
            models += regiment->models;
            health += percent(regiment->health);
        }
        if (ids.empty()) continue;
        forces[view.rules->units[type].id] = {{"regiments", ids.size()},
                                              {"models", models},
                                              {"health", health / static_cast<int>(ids.size())},
                                              {"ids", ids}};
    }
    return forces;
}

Json caster_json(const View& view, const OwnRegiment& regiment) {
    Json json{{"regiment_id", regiment.id.text()}, {"spell_cooldown_s", whole_seconds(regiment.spell_ready_in)}};
    for (const SpellIndex spell : view.type_of(regiment).spells) json["spells"].push_back(view.rules->spells[spell].id);
    return json;
}

/// Adds `forces`, `casters`, and the regiments that need attention.
void add_army(Json& json, const View& view, Seat seat) {
    std::vector<const VisibleRegiment*> on_field;
    Json casters = Json::array();
    Json watch = Json::object();
    add_army_labels(json, view, seat);
    for (const OwnRegiment& regiment : is_allied_seat(view, seat) ? view.allies : view.own) {
        if (regiment.id.seat != seat) continue;
        if (regiment.on_field()) on_field.push_back(&regiment);
        if (regiment.on_field() && !view.type_of(regiment).spells.empty())
            casters.push_back(caster_json(view, regiment));
        const bool has_orders = regiment.order || !regiment.queued.empty();
        const bool is_idle = view.stage == BattleStage::battle && regiment.activity == Activity::idle && !has_orders;
        if (is_idle || regiment.activity == Activity::fighting || !regiment.steady())
            watch[std::string(name_of(regiment.activity))].push_back(regiment.id.text());
    }
    json["forces"] = forces_by_type(view, on_field);
    json["casters"] = std::move(casters);
    json.update(watch);
}

void add_enemies(Json& json, const View& view) {
    std::vector<const VisibleRegiment*> in_sight;
    for (const VisibleRegiment& enemy : view.seen) in_sight.push_back(&enemy);
    json["enemies_in_sight"] = forces_by_type(view, in_sight);
    json["enemies_out_of_sight"] = std::ranges::count(view.remembered, false, &Sighting::destroyed);
    int never_seen = 0;
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        if (is_enemy_seat(view, seat)) never_seen += view.never_seen(seat);
    }
    json["enemies_never_seen"] = never_seen;
}

}  // namespace

void add_battle_overview(Json& reply, const Caller& caller) {
    const View& view = battle_view(caller);
    reply["map"] = view.field->name();
    if (const auto own = caller.own_seat()) {
        reply["seat"] = own->number();
        reply["army"] = own->colour();
        add_army(reply, view, *own);
    }
    if (view.viewer) add_enemies(reply, view);
    for (Seat seat; seat.index < view.armies.size(); ++seat.index) {
        if (seat == caller.own_seat() || (view.viewer && !is_allied_seat(view, seat))) continue;
        add_army(reply[view.viewer ? "allies" : "armies"].emplace_back(
                     Json{{"seat", seat.number()}, {"army", seat.colour()}}),
                 view, seat);
    }
    add_scenario(reply, view);
    add_goals(reply, view);
    reply["fog_of_war"] = view.viewer.has_value();
}

namespace {

Result<std::vector<UnitIndex>> types_in(const Arguments& arguments, const Rulebook& rules) {
    Words known;
    for (const UnitType& type : rules.units) known.push_back(type.id);
    std::vector<UnitIndex> types;
    for (const std::string& entry : arguments.texts("types")) {
        for (std::size_t start = 0; start < entry.size();) {
            const std::string word = entry.substr(start, entry.find(',', start) - start);
            start += word.size() + 1;
            const auto type = find_word(word, known);
            if (!type)
                return refuse(error::bad_argument,
                              fmt::format("types may hold {}, not {}.", join_words(known), in_quotes(word)));
            types.push_back(static_cast<UnitIndex>(*type));
        }
    }
    return types;
}

std::string_view owner_word(const View& view, Seat seat, std::optional<Seat> own) {
    if (seat == own) return "me";
    return own && view.teams.same_team(seat, *own) ? "ally" : "enemy";
}

Result<Json> list_units(const Arguments& arguments, Caller& caller) {
    const View& view = battle_view(caller);
    const auto types = types_in(arguments, *view.rules);
    if (!types) return pass_on(types);
    const std::string owner = arguments.text("owner").value_or("all");
    const auto own = caller.own_seat();
    if (owner != "all" && !own)
        return refuse(error::bad_argument, fmt::format("owner {} needs a seat. Give seat, or use owner all.", owner));

    const auto limit = static_cast<std::size_t>(arguments.integer("limit").value_or(1000));
    std::string units = "[";
    AbridgingWriter out(units);
    std::size_t total = 0;
    const auto add = [&](const auto& regiment, const auto& write_members) {
        const Seat seat = regiment.id.seat;
        if (owner != "all" && owner != owner_word(view, seat, own)) return;
        if ((!types->empty() && std::ranges::count(*types, regiment.type) == 0) || ++total > limit) return;
        out.object([&] {
            write_members(out, view, regiment);
            out.key("seat").number(seat.number());
            if (is_enemy_seat(view, seat)) out.key("in_sight").flag(view.find_seen(regiment.id) != nullptr);
        });
    };
    for (const OwnRegiment& regiment : view.own) {
        if (regiment.on_field()) add(regiment, write_own_regiment);
    }
    for (const OwnRegiment& regiment : view.allies) {
        if (regiment.on_field()) add(regiment, write_allied_regiment);
    }
    for (const VisibleRegiment& enemy : view.seen) add(enemy, write_visible_regiment);
    for (const Sighting& sighting : view.remembered) {
        if (!sighting.destroyed) add(sighting, write_sighting);
    }
    return Json{{"time_s", rounded(view.time.amount())}, {"units", prewritten(units + "]")}, {"total", total}};
}

}  // namespace

Tool list_units_tool() {
    return {
        "list_units",
        "List regiments",
        ToolEffect::reads,
        {Permission::read, SeatArgument::optional, game_name},
        "Lists the regiments on the field, each with its place, facing, health, morale and activity, and your own "
        "with their orders and nearest enemy. An enemy out of sight is listed where it was last seen, with in_sight "
        "false; one never seen is not listed. total counts those past the limit too.",
        {{.name = "owner",
          .description = "Whose regiments: all unless given.",
          .choices = {"me", "ally", "enemy", "all"}},
         {"types", ParameterType::array, "Only these unit types, such as knights."},
         {.name = "limit",
          .type = ParameterType::integer,
          .description = "At most this many.",
          .bounds = NumberRange{1, 1e9}}},
        list_units,
        "Give owner, types or limit."};
}

}  // namespace sandtable::mcp
