#include "app/cli/check_command.hpp"

#include <fmt/format.h>

#include "app/cli/file_kind.hpp"
#include "app/platform/paths.hpp"
#include "app/players/profiles/models_file.hpp"
#include "app/session/terminal.hpp"
#include "sim/battle/content/asset_catalog.hpp"
#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/map_lint.hpp"
#include "sim/battle/content/rules_file.hpp"
#include "sim/battle/game/battle_match.hpp"
#include "sim/match/game.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

using Rules = std::shared_ptr<const battle::Rulebook>;

Result<> check_models(const std::string& file) {
    const auto profiles = players::load_models_file(file);
    if (!profiles) return pass_on(profiles);
    Words names;
    for (const players::ModelProfile& profile : *profiles) names.push_back(profile.name);
    print_line(fmt::format("{}: a good models file, with {}{}{}.", printable(file, 200),
                           pluralize(names.size(), "profile", "profiles"), names.empty() ? "" : ": ",
                           join_words(names, "and")));
    return {};
}

Result<Rules> check_rules(const std::string& file, const battle::Rulebook& base) {
    auto rules = content::load_rules_over(base, file);
    if (!rules) return pass_on(rules);
    const Words ids = rules->unit_ids();
    const auto added = std::span(ids).subspan(base.units.size());
    print_line(fmt::format("{}: good rules, with {} and {}.{}", printable(file, 200),
                           pluralize(ids.size(), "unit type", "unit types"),
                           pluralize(rules->spells.size(), "spell", "spells"),
                           added.empty() ? "" : fmt::format(" It adds {}.", join_words(added, "and"))));
    return std::make_shared<const battle::Rulebook>(std::move(*rules));
}

Result<> check_armies_fit(const battle::Map& map, const Rules& rules, std::size_t seats) {
    const auto setup = battle::battle_match({{}, {seats, {match::SeatKind::agent}}, {}, 0, {}}, rules, map);
    const auto game = setup.make_game(setup);
    return game ? Result<>() : pass_on(game);
}

/// Checks the map under the first of `rulebooks` that has all its unit types.
Result<> check_map(const std::string& file, const std::vector<Rules>& rulebooks) {
    const auto bytes = os::read_file(file);
    auto rules = rulebooks.begin();
    auto map = content::parse_map(file, bytes, **rules);
    while (!map && rules + 1 != rulebooks.end()) map = content::parse_map(file, bytes, **++rules);
    if (!map) return pass_on(map);

    const std::string name = printable(file, 200);
    const std::size_t armies = map->armies.size();
    if (const auto fit = armies > 0 ? check_armies_fit(*map, *rules, armies) : Result<>(); !fit)
        return refuse(error::bad_file, fmt::format("{}: armies: {}", name, fit.error().message));
    const battle::Terrain& terrain = map->terrain;
    print_line(fmt::format("{}: a good {}, {}, with {}.", name,
                           armies > 0 ? fmt::format("scenario for {} armies", armies) : "map", in_quotes(map->name),
                           pluralize(terrain.feature_count(), "feature", "features")));

    const battle::Battlefield field(map->name, terrain, map->rules_or(**rules).ground);
    for (std::size_t seats = min_seats; seats <= max_seats; ++seats) {
        if (armies > 0 && seats != armies) continue;
        for (const content::MapWarning& warning : content::lint_map(*map, field, seats))
            print_line(fmt::format("{}: warning, with {} armies: {}", name, seats, warning.text));
    }
    return {};
}

}  // namespace

Result<> run_check_command(const CheckFlags& flags) {
    auto library = content::AssetCatalog::open(share_dir() / "assets");
    if (!library) return pass_on(library);
    const Rules shipped = library->rules();
    if (auto read = flags.rules ? library->override_rules(*flags.rules) : Result<>(); !read) return read;

    std::size_t failures = 0;
    const auto note = [&](const Refusal& failure) {
        log(failure.message);
        ++failures;
    };
    // Rules files are checked first, because a map may use a unit type that one of them adds.
    std::vector<Rules> rulebooks{library->rules()};
    std::vector<std::string> maps;
    for (const std::string& file : flags.files) {
        const FileKind kind = kind_of_file(file);
        if (kind == FileKind::map) {
            maps.push_back(file);
        } else if (kind == FileKind::models) {
            if (const auto checked = check_models(file); !checked) note(checked.error());
        } else if (const auto rules = check_rules(file, *shipped)) {
            rulebooks.push_back(*rules);
        } else {
            note(rules.error());
        }
    }
    for (const std::string& file : maps) {
        if (const auto checked = check_map(file, rulebooks); !checked) note(checked.error());
    }
    if (failures == 0) return {};
    return refuse(error::bad_file,
                  fmt::format("{} at fault, of {}.", pluralize(failures, "file is", "files are"), flags.files.size()));
}

}  // namespace sandtable::app
