#include "app/games/battle/setup/map_identity.hpp"

#include <nlohmann/json.hpp>

#include "app/session/terminal.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/core/hash.hpp"
#include "sim/replay/line_codec.hpp"

namespace sandtable::app {
namespace {

/// The map as a replay records it, which is without its changes to the rules.
Json as_recorded(battle::Map map, const battle::Rulebook& base) {
    const battle::Rulebook rules = map.rules_or(base);
    map.own_rules.reset();
    return parse_json(content::map_text(map, rules)).value_or(Json::object());
}

/// The options of a match add armies, teams and a goal to a map that has no regiments of its own.
bool could_be_played_as(const battle::Map& map, const Json& listed, const Json& recorded) {
    const auto is_same = [&](const char* key) { return listed.value(key, Json()) == recorded.value(key, Json()); };
    return is_same("terrain") && is_same("time_limit_s") && (!map.has_regiments() || is_same("armies"));
}

}  // namespace

std::string recorded_map_note(const content::AssetCatalog& catalog, const match::RecordedGameSetup& record) {
    const Json setup = parse_json(record.json).value_or(Json());
    if (!setup.contains("map") || !setup["map"].is_object()) return {};
    const Json& recorded = setup["map"];
    std::optional<std::string> nearest;
    for (const content::ListedMap& listed : catalog.list_maps()) {
        const auto map = catalog.load_map(listed.source);
        if (!map || map->name != record.title) continue;
        const Json json = as_recorded(*map, *catalog.rules());
        if (json == recorded) return listed.distinct_title.value_or("");
        if (!nearest && could_be_played_as(*map, json, recorded)) nearest = listed.distinct_title.value_or("");
    }
    // For a match with no options, this is how a result's `map_fingerprint` begins.
    Hasher hash;
    hash.add(std::string_view(to_text(recorded)));
    return nearest.value_or("version " + replay::hash_text(hash.value()).substr(0, 4));
}

void warn_if_map_is_ambiguous(const AssetPaths& paths, const std::string& name_or_file) {
    auto catalog = content::AssetCatalog::open(paths.assets, paths.user_maps);
    if (!catalog || (paths.rules_file && !catalog->override_rules(*paths.rules_file))) return;
    if (const std::string warning = catalog->ambiguity_warning(name_or_file); !warning.empty())
        log("warning: " + warning);
}

}  // namespace sandtable::app
