#include "sim/battle/content/map_file.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/content/goal_json.hpp"
#include "sim/battle/content/order_json.hpp"
#include "sim/battle/content/regiment_past_json.hpp"
#include "sim/battle/content/rules_file.hpp"
#include "sim/battle/model/barriers.hpp"
#include "sim/battle/model/bot_names.hpp"
#include "sim/battle/model/edit_commands.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::content {
namespace {

using namespace battle;

/// Any percentage above 0 gives a ratio above 0.
Ratio read_percentage(const JsonCursor& node) {
    const double percent = node.number(0, 100);
    return percent > 0 ? std::max(Ratio::from(percent / 100), Ratio{1}) : Ratio{};
}

/// Parsed from text, because a `double` has too few digits for a seed.
std::uint64_t read_seed(const JsonCursor& node) {
    const auto seed = parse_unsigned(trimmed(node.text(40)));
    if (!seed) node.fail("must be a whole number of 0 or more that fits 64 bits");
    return *seed;
}

RegimentSpec read_regiment_spec(const JsonCursor& node, const Barriers& barriers, const Rulebook& rules) {
    node.allow_keys({"unit_type", "x", "y", "facing", "order", "queued", "health", "morale", "has_rallied",
                     "spell_ready_in_s", "name", "arrives_at_s", "spells", "last_seen", "unannounced"});
    RegimentSpec spec{.type = node["unit_type"].choice(rules.unit_ids()), .facing = read_facing(node)};
    if (const auto health = node.find("health")) spec.health = read_percentage(*health);
    if (const auto morale = node.find("morale")) spec.morale = read_percentage(*morale);
    if (const auto rallied = node.find("has_rallied")) spec.has_rallied = rallied->flag();
    if (const auto wait = node.find("spell_ready_in_s")) wait->read(spec.spell_ready_in, 0, longest_cooldown.amount());
    if (const auto name = node.find("name")) spec.name = name->text(longest_name);
    if (const auto arrival = node.find("arrives_at_s")) {
        const Ticks time = Ticks::from(arrival->number(0, longest_battle.amount()));
        if (time > 0_s) spec.arrives_at = time;
    }
    if (!node.find("x") && !node.find("y")) return spec;
    const Point place = read_point(node, field_half_size);
    // A regiment placed on the very edge of a river or of rocks is moved back from it.
    spec.position = barriers.pushed_out(place);
    if (!spec.position || !within(place, *spec.position, 2_m)) {
        if (barriers.rocks().is_impassable(place))
            node.fail(fmt::format("{} is in rocks. Put the regiment beside them", place_text(place)));
        node.fail(fmt::format("{} is in a river. Put the regiment on a bank or in a ford", place_text(place)));
    }
    return spec;
}

/// All but the regiments.
ArmySpec read_army_spec(const JsonCursor& node) {
    node.allow_keys({"name", "team", "bot", "stance", "regiments"});
    ArmySpec army;
    if (const auto name = node.find("name")) army.name = name->text(longest_name);
    if (const auto team = node.find("team")) army.team = team->integer(1, max_seats);
    if (const auto bot = node.find("bot")) army.bot = all_bot_names[bot->choice(all_bot_names)];
    if (const auto stance = node.find("stance")) army.stance = static_cast<BotStance>(stance->choice(bot_stance_names));
    return army;
}

void read_armies(const JsonCursor& list, const Rulebook& rules, Map& map) {
    const Barriers barriers(map.terrain);
    std::vector<std::vector<JsonCursor>> armies;
    const std::vector<JsonCursor> listed = list.items(min_seats, max_seats);
    for (const JsonCursor& army : listed) {
        Roster& roster = map.armies.emplace_back(read_army_spec(army)).regiments;
        const auto regiments = army.find("regiments");
        armies.push_back(regiments ? regiments->items(0, max_regiments_per_army) : std::vector<JsonCursor>());
        for (const JsonCursor& node : armies.back()) {
            roster.push_back(read_regiment_spec(node, barriers, rules));
            read_regiment_past(node, {armies.size() - 1}, listed.size(), rules, roster.back());
        }
    }
    if (map.teams().count(map.armies.size()) < 2)
        list.fail("all are on one team, and a match needs at least two teams");
    // Orders are read in a second pass, because they may name a regiment of a later army.
    for (Seat seat; seat.index < armies.size(); ++seat.index) {
        for (std::size_t i = 0; i < armies[seat.index].size(); ++i) {
            RegimentSpec& spec = map.armies[seat.index].regiments[i];
            const RegimentId id{seat, static_cast<int>(i) + 1};
            if (const auto order = armies[seat.index][i].find("order"))
                spec.first_order = read_first_order(*order, id, map, rules);
            const auto queued = armies[seat.index][i].find("queued");
            if (!queued) continue;
            // A first order that waits takes a place in the queue.
            const bool waits = spec.first_order && spec.first_order->waits();
            for (const JsonCursor& order : queued->items(0, max_queued_orders - (waits ? 1 : 0)))
                spec.queued.push_back(read_first_order(order, id, map, rules));
        }
    }
}

}  // namespace

ScenarioRules read_scenario_rules(const JsonCursor& changes, const Rulebook& base) {
    if (const auto format = changes.find("format")) std::ignore = format->integer(1, rules_format);
    return {to_text(changes.json()), std::make_shared<const Rulebook>(read_rules_over(base, changes, "rules"))};
}

Map read_map(const JsonCursor& root, const Rulebook& rules) {
    root.allow_keys({map_keys.begin(), map_keys.end()});
    Map map;
    if (const auto name = root.find("name")) map.name = name->text(longest_map_name);
    if (const auto description = root.find("description")) map.description = description->text(longest_description);
    if (const auto briefing = root.find("briefing")) map.briefing = briefing->text(longest_briefing);
    if (const auto seed = root.find("seed")) map.seed = read_seed(*seed);
    if (const auto limit = root.find("time_limit_s")) limit->read(map.time_limit, 1, longest_battle.amount());
    if (const auto changes = root.find("rules")) map.own_rules = read_scenario_rules(*changes, rules);
    if (const auto terrain = root.find("terrain")) map.terrain = read_terrain(*terrain);
    if (const auto armies = root.find("armies")) read_armies(*armies, map.rules_or(rules), map);
    if (const auto goals = root.find("goals")) {
        for (const JsonCursor& goal : goals->items(0, max_goals)) map.goals.push_back(read_goal(goal, map));
    }
    return map;
}

Result<Map> parse_map(const std::filesystem::path& file, const Result<std::string>& bytes, const Rulebook& rules) {
    Map map;
    const auto read =
        read_document(file.string(), bytes, map_format, [&](const JsonCursor& root) { map = read_map(root, rules); });
    if (map.name.empty()) map.name = printable(file.stem().string(), longest_map_name);
    if (!read) return pass_on(read);
    return map;
}

Result<Map> convert_map(const Map& map, const Rulebook& from, const Rulebook& to) {
    const Json json = Json::parse(map_text(map, from));
    Map copy;
    if (const auto read = catch_parse_error([&] { copy = read_map({json, ""}, to); }); !read) return pass_on(read);
    return copy;
}

}  // namespace sandtable::content
