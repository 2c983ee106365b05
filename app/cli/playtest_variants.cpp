#include "app/cli/playtest_variants.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/cli/file_kind.hpp"
#include "app/games/battle/playtest/variant_setup.hpp"
#include "sim/battle/content/army_composition.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/rules_file.hpp"
#include "sim/core/json/json_cursor.hpp"
#include "sim/core/json/json_edit.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

using SharedRules = std::shared_ptr<const battle::Rulebook>;

Result<SharedRules> rules_from_file(const battle::Rulebook& base, const std::filesystem::path& file) {
    auto rules = content::load_rules_over(base, file);
    if (!rules) return pass_on(rules);
    return std::make_shared<const battle::Rulebook>(std::move(*rules));
}

/// A path that starts with a unit type or a spell is short for one under `units` or `spells`.
Result<SharedRules> with_number(const battle::Rulebook& rules, std::vector<std::string> steps, double number) {
    if (!find_word(steps.front(), content::rules_keys)) {
        if (find_word(steps.front(), rules.unit_ids())) steps.insert(steps.begin(), "units");
        if (find_word(steps.front(), rules.spell_ids())) steps.insert(steps.begin(), "spells");
    }
    Json json = Json::parse(rules.source);
    SharedRules changed;
    const auto read = catch_parse_error([&] {
        set_json_number(json, steps, number);
        changed = std::make_shared<const battle::Rulebook>(content::read_rules({json, ""}));
    });
    if (!read) return pass_on(read);
    return changed;
}

Result<std::string> with_number(const std::string& map_bytes, const std::vector<std::string>& steps, double number) {
    auto json = parse_lenient_json(map_bytes);
    if (!json) return pass_on(json);
    if (const auto set = catch_parse_error([&] { set_json_number(*json, steps, number); }); !set) return pass_on(set);
    return to_text(*json);
}

/// An army after an @ has as many regiments as the points allow, so each variant's prices decide it again.
Result<> buy_armies(const std::string& seats, const battle::Rulebook& rules, MatchConfig& config) {
    std::size_t seat = 0;
    for (const std::string_view name : split(seats, ',')) {
        const std::size_t at = name.find('@');
        auto army = at == std::string_view::npos ? content::ArmyComposition{}
                                                 : content::read_army_composition(name.substr(at + 1), rules);
        if (!army) return pass_on(army);
        config.armies[seat++] = std::move(army->regiments);
    }
    return {};
}

}  // namespace

Result<PlaytestVariants> PlaytestVariants::open(const SessionOptions& options, std::string seats) {
    const AssetPaths paths = options.asset_paths();
    auto catalog = content::AssetCatalog::open(paths.assets, paths.user_maps);
    if (!catalog) return pass_on(catalog);
    const auto rules = paths.rules_file ? rules_from_file(*catalog->rules(), *paths.rules_file) : catalog->rules();
    if (!rules) return pass_on(rules);
    PlaytestVariants variants;
    variants.catalog_ = std::move(*catalog);
    variants.given_.rules = *rules;
    variants.config_ = options.match;
    variants.seats_ = std::move(seats);
    const auto read = variants.read_map_file(options.match.map.value_or(std::string(random_map_name)), variants.given_);
    if (!read) return pass_on(read);
    if (paths.rules_file) variants.given_.label += " under " + paths.rules_file->string();
    return variants;
}

Result<> PlaytestVariants::read_map_file(const std::string& name_or_file, Sources& sources) const {
    sources.label = name_or_file;
    sources.map_file.clear();
    if (normalize_key(name_or_file) == random_map_name) return {};
    const auto file = catalog_.map_file(name_or_file);
    if (!file) return pass_on(file);
    const auto bytes = os::read_file(*file);
    if (!bytes) return pass_on(content::parse_map(*file, bytes, *sources.rules));
    sources.map_file = *file;
    sources.map_bytes = *bytes;
    return {};
}

Result<playtest::Variant> PlaytestVariants::build(const Sources& sources, MatchConfig config,
                                                  const std::string& seats) {
    SharedRules rules = sources.rules;
    std::optional<battle::Map> map;
    if (!sources.map_file.empty()) {
        auto read = content::parse_map(sources.map_file, sources.map_bytes, *rules);
        if (!read) return pass_on(read);
        rules = read->rules_or(rules);
        read->own_rules.reset();
        map = std::move(*read);
    }
    if (sources.rules_change) {
        const auto changed = with_number(*rules, sources.rules_change->first, sources.rules_change->second);
        if (!changed) return pass_on(changed);
        rules = *changed;
    }
    if (seats.contains('@') && map && map->has_regiments())
        return refuse(error::bad_argument, "The scenario has its own armies. Leave the @ out of --seats.");
    if (const auto bought = buy_armies(seats, *rules, config); !bought) return pass_on(bought);
    return make_variant(sources.label, std::move(config), std::move(rules), std::move(map));
}

Result<playtest::Variant> PlaytestVariants::against(const std::string& file) const {
    Sources sources = given_;
    const FileKind kind = kind_of_file(file);
    if (kind == FileKind::models)
        return refuse(error::bad_argument,
                      fmt::format("--against takes a map or rules. {} is a models file.", in_quotes(file)));
    if (kind == FileKind::rules) {
        const auto rules = rules_from_file(*catalog_.rules(), file);
        if (!rules) return pass_on(rules);
        sources.label = file;
        sources.rules = *rules;
    } else if (const auto read = read_map_file(file, sources); !read) {
        return pass_on(read);
    }
    return build(sources, config_, seats_);
}

Result<std::vector<playtest::Variant>> PlaytestVariants::swept(const SweepRange& range) const {
    std::vector<std::string> steps = json_path_steps(range.key);
    const std::string first = normalize_key(steps.front());
    const bool is_in_map = first == "map" || (first != "rules" && find_word(first, content::map_keys));
    if (steps.size() > 1 && (first == "map" || first == "rules")) steps.erase(steps.begin());
    if (is_in_map && given_.map_file.empty())
        return refuse(error::bad_argument, "A random map has no value to sweep. Name a map, or a value of the rules.");
    if (const auto whole = as_given(); !whole) return pass_on(whole);

    std::vector<playtest::Variant> variants;
    for (const double value : range.values) {
        Sources sources = given_;
        const auto bytes = is_in_map ? with_number(given_.map_bytes, steps, value) : given_.map_bytes;
        if (bytes) sources.map_bytes = *bytes;
        if (!is_in_map) sources.rules_change.emplace(steps, value);
        auto variant = bytes ? build(sources, config_, seats_) : pass_on(bytes);
        if (!variant) {
            return refuse(error::bad_argument, fmt::format("--sweep cannot set {} to {:g}: {}", in_quotes(range.key),
                                                           value, variant.error().message));
        }
        variants.push_back(std::move(*variant));
    }
    return variants;
}

}  // namespace sandtable::app
