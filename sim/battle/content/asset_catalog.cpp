#include "sim/battle/content/asset_catalog.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/rules_file.hpp"
#include "sim/os/files.hpp"

namespace sandtable::content {

namespace fs = std::filesystem;

namespace {

constexpr std::array<std::string_view, 12> challenge_order{
    "brace",           "high-ground", "ford",    "flank",     "courier",         "panic",
    "king-in-the-fen", "beacon-hill", "warlord", "two-camps", "stirling-bridge", "agincourt"};

/// Sorted by folder, then by name.
std::vector<fs::path> json_files_in(const std::vector<fs::path>& folders) {
    std::vector<fs::path> files;
    for (const fs::path& folder : folders) {
        const auto first = static_cast<std::ptrdiff_t>(files.size());
        std::error_code no_such_folder;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_such_folder)) {
            if (normalize_key(entry.path().extension().string()) == ".json") files.push_back(entry.path());
        }
        std::sort(files.begin() + first, files.end());
    }
    return files;
}

std::vector<std::string> stems_of(const std::vector<fs::path>& files) {
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const fs::path& file : files) names.push_back(file.stem().string());
    return names;
}

bool is_path(const fs::path& given) {
    std::error_code ignored;
    return given.has_extension() || given.has_parent_path() || fs::is_regular_file(given, ignored);
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return a == b || fs::equivalent(a, b, ignored);
}

bool has_stem(const fs::path& file, const std::string& name) {
    return normalize_key(file.stem().string()) == normalize_key(name);
}

/// What `--map` must be given to load `file`, which is one of `files`.
std::string source_of(const fs::path& file, const std::vector<fs::path>& files) {
    std::string stem = file.stem().string();
    const auto first = std::ranges::find_if(files, [&](const fs::path& other) { return has_stem(other, stem); });
    if (*first == file && !is_path(stem) && normalize_key(stem) != random_map_name) return stem;
    std::error_code ignored;
    return fs::absolute(file, ignored).string();
}

}  // namespace

Result<AssetCatalog> AssetCatalog::open(const fs::path& assets, const fs::path& user_maps) {
    auto rules = load_rules(assets / "rules.json");
    if (!rules) return pass_on(rules);
    AssetCatalog catalog;
    catalog.rules_ = std::make_shared<const battle::Rulebook>(std::move(*rules));
    catalog.map_folders_ = {assets / "maps", user_maps};
    catalog.challenge_folders_ = {assets / "lessons", assets / "challenges"};
    return catalog;
}

Result<> AssetCatalog::override_rules(const fs::path& file) {
    auto rules = load_rules_over(*rules_, file);
    if (!rules) return pass_on(rules);
    rules_ = std::make_shared<const battle::Rulebook>(std::move(*rules));
    return {};
}

std::vector<std::string> AssetCatalog::map_names() const {
    return stems_of(json_files_in(map_folders_));
}

std::vector<std::string> AssetCatalog::challenge_names() const {
    std::vector<std::string> names = stems_of(json_files_in(challenge_folders_));
    std::ranges::sort(
        names, {}, [](const std::string& name) { return std::pair(std::ranges::find(challenge_order, name), name); });
    return names;
}

fs::path AssetCatalog::challenge_file(const std::string& name) const {
    for (const fs::path& file : json_files_in(challenge_folders_)) {
        if (file.stem() == name) return file;
    }
    return {};
}

Result<fs::path> AssetCatalog::map_file(const std::string& name_or_file) const {
    if (is_path(name_or_file)) return fs::path(name_or_file);
    const std::vector<fs::path> files = all_files();
    for (const fs::path& file : files) {
        if (has_stem(file, name_or_file)) return file;
    }
    for (const fs::path& file : files) {
        if (name_key_in(file) == normalize_key(name_or_file)) return file;
    }
    return refuse(error::bad_file,
                  fmt::format("There is no map {}. Give the path of a map file, {}, or one of: {}.",
                              in_quotes(name_or_file), random_map_name, printable(join_words(stems_of(files)), 400)));
}

Result<battle::Map> AssetCatalog::load_map(const std::string& name_or_file) const {
    const auto file = map_file(name_or_file);
    if (!file) return pass_on(file);
    return parse_map(*file, os::read_file(*file), *rules_);
}

std::vector<ListedMap> AssetCatalog::list_maps(const std::optional<std::string>& also) const {
    const std::vector<fs::path> all = all_files();
    std::vector<fs::path> files = json_files_in(map_folders_);
    for (const std::string& name : challenge_names()) files.push_back(challenge_file(name));
    std::vector<ListedMap> maps;
    maps.reserve(files.size() + 1);
    for (const fs::path& file : files) maps.push_back({source_of(file, all), file, is_shipped(file)});
    if (also) {
        const fs::path file = map_file(*also).value_or(*also);
        const auto listed =
            std::ranges::find_if(maps, [&](const ListedMap& map) { return is_same_file(map.file, file); });
        if (listed == maps.end()) {
            maps.insert(maps.begin(), {*also, file});
        } else {
            listed->source = *also;
        }
    }

    std::vector<std::string> names;
    names.reserve(maps.size());
    for (const ListedMap& map : maps)
        names.push_back(name_key_in(map.file).value_or(normalize_key(map.file.stem().string())));
    for (std::size_t index = 0; index < maps.size(); ++index) {
        ListedMap& map = maps[index];
        if (map.is_shipped || (std::ranges::count(names, names[index]) == 1 && names[index] != random_map_name))
            continue;
        const auto has_same_file_name = [&](const ListedMap& other) {
            return &other != &map && !other.is_shipped && other.file.filename() == map.file.filename();
        };
        const bool needs_folder =
            map.file.parent_path() != map_folders_.back() && std::ranges::any_of(maps, has_same_file_name);
        map.distinct_title = printable((needs_folder ? "…" / map.file.filename() : map.file.filename()).string(), 100);
    }
    return maps;
}

std::string AssetCatalog::ambiguity_warning(const std::string& name_or_file) const {
    const auto taken = map_file(name_or_file);
    if (is_path(name_or_file) || normalize_key(name_or_file) == random_map_name || !taken) return {};
    // A file's exact name is not in doubt just because a copy has kept the name inside.
    const bool is_file_name = taken->stem() == name_or_file;
    const std::vector<fs::path> files = all_files();
    std::vector<std::string> others;
    for (const fs::path& file : files) {
        const bool fits =
            has_stem(file, name_or_file) || (!is_file_name && name_key_in(file) == normalize_key(name_or_file));
        if (fits && file != *taken) others.push_back("--map " + printable(source_of(file, files), 300));
    }
    if (others.empty()) return {};
    return fmt::format("{} names {} maps. This is {}. For {}, give {}", in_quotes(name_or_file), others.size() + 1,
                       is_shipped(*taken) ? "the shipped one" : printable(taken->string(), 300),
                       others.size() == 1 ? "the other" : "another", join_words(others));
}

std::vector<fs::path> AssetCatalog::all_files() const {
    std::vector<fs::path> folders = map_folders_;
    folders.insert(folders.end(), challenge_folders_.begin(), challenge_folders_.end());
    return json_files_in(folders);
}

bool AssetCatalog::is_shipped(const fs::path& file) const {
    return file.parent_path() == map_folders_.front() || std::ranges::count(challenge_folders_, file.parent_path()) > 0;
}

std::optional<std::string> AssetCatalog::name_key_in(const fs::path& file) const {
    const auto map = parse_map(file, os::read_file(file), *rules_);
    return map ? std::optional(normalize_key(map->name)) : std::nullopt;
}

}  // namespace sandtable::content
