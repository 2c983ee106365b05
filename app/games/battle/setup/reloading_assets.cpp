#include "app/games/battle/setup/reloading_assets.hpp"

#include <fmt/format.h>

#include "sim/battle/content/map_file.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {
namespace {

Result<content::AssetCatalog> read_library(const AssetPaths& sources) {
    auto library = content::AssetCatalog::open(sources.assets, sources.user_maps);
    if (!library || !sources.rules_file) return library;
    if (const auto read = library->override_rules(*sources.rules_file); !read) return pass_on(read);
    return library;
}

ReloadReport good_news(const std::filesystem::path& file) {
    return {file, true,
            fmt::format("{} has changed. The next match uses it.", printable(file.filename().string(), 100))};
}

ReloadReport bad_news(const std::filesystem::path& file, const Refusal& fault, bool has_fallback) {
    const std::string_view stop = fault.message.ends_with('.') ? "" : ".";
    return {file, false,
            fmt::format("{}{}{}", fault.message, stop, has_fallback ? " The last good version stays in use." : "")};
}

}  // namespace

ReloadingAssets::ReloadingAssets(AssetPaths sources, content::AssetCatalog library)
    : sources_(std::move(sources)), library_(std::move(library)) {
    rules_watch_.watch(sources_.assets / "rules.json");
    if (sources_.rules_file) rules_watch_.watch(*sources_.rules_file);
    maps_watch_.watch(sources_.user_maps);
}

Result<ReloadingAssets> ReloadingAssets::open(AssetPaths sources) {
    auto library = read_library(sources);
    if (!library) return pass_on(library);
    return ReloadingAssets(std::move(sources), std::move(*library));
}

Result<battle::Map> ReloadingAssets::read_map(const std::filesystem::path& file) {
    maps_watch_.watch(file);
    auto map = content::parse_map(file, os::read_file(file), *rules());
    if (map) last_good_maps_[file] = content::map_text(*map, *rules());
    return map;
}

Result<battle::Map> ReloadingAssets::load_map(const std::string& name_or_file) {
    const auto file = library_.map_file(name_or_file);
    if (!file) return pass_on(file);
    auto map = read_map(*file);
    const auto kept = last_good_maps_.find(*file);
    return map || kept == last_good_maps_.end() ? map : content::parse_map(*file, kept->second, *rules());
}

ReloadReport ReloadingAssets::reload_rules(const std::filesystem::path& changed) {
    auto library = read_library(sources_);
    if (!library) return bad_news(changed, library.error(), true);
    library_ = std::move(*library);
    return good_news(changed);
}

std::vector<ReloadReport> ReloadingAssets::refresh() {
    std::vector<ReloadReport> news;
    for (const std::filesystem::path& file : rules_watch_.changed()) {
        ++version_;
        news.push_back(reload_rules(file));
    }
    for (const std::filesystem::path& file : maps_watch_.changed()) {
        ++version_;
        if (std::error_code ignored; file == sources_.user_maps || !exists(file, ignored)) continue;
        const auto map = read_map(file);
        news.push_back(map ? good_news(file) : bad_news(file, map.error(), last_good_maps_.contains(file)));
    }
    return news;
}

}  // namespace sandtable::app
