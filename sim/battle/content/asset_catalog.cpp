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
    const fs::path given(name_or_file);
    std::error_code ignored;
    if (given.has_extension() || given.has_parent_path() || fs::is_regular_file(given, ignored)) return given;

    std::vector<fs::path> folders = map_folders_;
    folders.insert(folders.end(), challenge_folders_.begin(), challenge_folders_.end());
    const std::vector<fs::path> files = json_files_in(folders);
    for (const fs::path& file : files) {
        if (normalize_key(file.stem().string()) == normalize_key(name_or_file)) return file;
    }
    for (const fs::path& file : files) {
        if (const auto map = parse_map(file, os::read_file(file), *rules_);
            map && normalize_key(map->name) == normalize_key(name_or_file))
            return file;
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

}  // namespace sandtable::content
