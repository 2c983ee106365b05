#include "app/games/battle/editor/editor_files.hpp"

#include <tuple>

#include <nlohmann/json.hpp>

#include "app/games/battle/editor/scenario_rules.hpp"
#include "app/games/battle/setup/battle_config.hpp"
#include "app/games/battle/setup/battle_factory.hpp"
#include "app/session/session.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_generator.hpp"
#include "sim/core/json/json.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

MapToEdit unmodified_map(Session& session, battle::Map map, std::optional<std::filesystem::path> file,
                         std::size_t seats) {
    return {{{std::move(map), battle_assets(session.factories()).rules()},
             std::move(file),
             MapDocument::InitialState::unmodified,
             session.options().data_dir},
            seats};
}

bool is_shipped(Session& session, const std::filesystem::path& file) {
    return file.parent_path().parent_path() == session.options().share_dir / "assets";
}

/// The session watches every map file that it has tried to load.
void watch_map_file(Session& session, const std::filesystem::path& file) {
    std::ignore = battle_assets(session.factories()).load_map(file.string());
}

}  // namespace

MapToEdit blank_map_to_edit(Session& session, std::size_t seats) {
    return unmodified_map(session, {"My map", {}, {}, {}}, std::nullopt, seats);
}

Result<MapToEdit> load_map_to_edit(Session& session, const std::string& source, std::uint64_t seed, std::size_t seats) {
    if (normalize_key(source) == random_map_name)
        return unmodified_map(session, content::generate_map(seed, seats), std::nullopt, seats);
    const auto file = battle_assets(session.factories()).files().map_file(source);
    if (!file) return pass_on(file);
    watch_map_file(session, *file);
    std::error_code ignored;
    const auto bytes = exists(*file, ignored) ? os::read_file(*file) : Result<std::string>("{}");
    auto map = content::parse_map(*file, bytes, *battle_assets(session.factories()).rules());
    if (!map) return pass_on(map);
    if (!is_shipped(session, *file)) return unmodified_map(session, std::move(*map), *file, seats);
    MapToEdit copy = unmodified_map(session, std::move(*map), std::nullopt, seats);
    copy.document.set_shipped_file(*file);
    return copy;
}

Result<MapToEdit> load_map_to_edit(Session& session, const UnsavedMap& unsaved, std::size_t seats) {
    auto rules = battle_assets(session.factories()).rules();
    auto map = content::convert_map(unsaved.map, *unsaved.rules, *rules);
    if (!map) {
        rules = unsaved.rules;
        map = content::convert_map(unsaved.map, *rules, *rules);
    }
    if (!map) return pass_on(map);
    return MapToEdit{
        {{std::move(*map), rules}, std::nullopt, MapDocument::InitialState::unmodified, session.options().data_dir},
        seats};
}

Result<MapToEdit> load_moment_to_edit(Session& session, const UnsavedMap& moment) {
    const std::size_t seats = moment.map.armies.size();
    auto map = with_played_rules(moment.map, *moment.rules, *battle_assets(session.factories()).rules());
    return map ? unmodified_map(session, std::move(*map), std::nullopt, seats)
               : load_map_to_edit(session, moment, seats);
}

std::vector<MapListing> list_maps_to_edit(Session& session) {
    const content::AssetCatalog& catalog = battle_assets(session.factories()).files();
    std::vector<MapListing> maps;
    for (const content::ListedMap& listed : catalog.list_maps()) {
        const auto map = catalog.load_map(listed.source);
        const std::string name = map ? map->name : printable(listed.file.stem().string(), 40);
        maps.push_back(
            {listed.source, listed.distinct_title.value_or(name), map ? map->description : map.error().message});
    }
    return maps;
}

Result<std::string> save_edited_map(Session& session, MapDocument& document, bool as_copy) {
    const content::AssetCatalog& catalog = battle_assets(session.factories()).files();
    auto saved = as_copy ? document.save_a_copy(catalog) : document.save(catalog);
    if (!saved)
        return refuse(saved.error().code, saved.error().message + " Use Save a copy to put it among your own maps.");
    if (const auto& file = document.file()) watch_map_file(session, *file);
    return saved;
}

Result<> apply_reload(Session& session, const ReloadReport& reload, MapDocument& document) {
    if (!reload.is_good) return {};
    const auto& rules = battle_assets(session.factories()).rules();
    const auto converted = rules == document.undo_stack().rules() ? Result<>() : document.undo_stack().set_rules(rules);
    if (reload.file == document.file()) {
        if (auto reloaded = document.reload(); !reloaded) return reloaded;
    }
    if (converted) return {};
    return refuse(converted.error().code, "This map keeps its old rules. " + converted.error().message);
}

std::optional<AbandonedMap> find_abandoned_map(Session& session) {
    const auto autosave = Autosave::find_abandoned(autosave_dir(session.options().data_dir));
    if (!autosave) return std::nullopt;
    const auto bytes = os::read_file(autosave->copy);
    const Json json = (bytes ? parse_lenient_json(*bytes) : pass_on(bytes)).value_or(Json::object());
    const bool has_name = json.contains("name") && json["name"].is_string();
    return AbandonedMap{*autosave,
                        has_name ? printable(json["name"].get<std::string>(), content::longest_map_name) : "a map"};
}

Result<MapToEdit> load_abandoned_map(Session& session, const AbandonedMap& abandoned, std::size_t seats) {
    const auto& [copy, destination] = abandoned.autosave;
    const auto& rules = battle_assets(session.factories()).rules();
    auto map = content::parse_map(copy, os::read_file(copy), *rules);
    if (!map) return refuse(map.error().code, map.error().message + ". The autosaved copy has not been deleted.");
    return MapToEdit{
        {{std::move(*map), rules}, destination, MapDocument::InitialState::unsaved, session.options().data_dir}, seats};
}

}  // namespace sandtable::app
