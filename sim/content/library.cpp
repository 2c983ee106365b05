#include "sim/content/library.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "sim/content/map_file.hpp"
#include "sim/content/rules_file.hpp"

namespace sandtable::content {

namespace fs = std::filesystem;

Result<Library> Library::open(const fs::path& assets, const fs::path& user_maps) {
    auto rules = load_rules(assets / "rules.json");
    if (!rules) return pass_on(rules);
    Library library;
    library.rules_ = std::make_shared<const battle::Rulebook>(std::move(*rules));
    library.map_folders_ = {assets / "maps", user_maps};
    return library;
}

Result<> Library::override_rules(const fs::path& file) {
    auto rules = load_rules_over(*rules_, file);
    if (!rules) return pass_on(rules);
    rules_ = std::make_shared<const battle::Rulebook>(std::move(*rules));
    return {};
}

std::vector<fs::path> Library::map_files() const {
    std::vector<fs::path> files;
    for (const fs::path& folder : map_folders_) {
        const auto first = static_cast<std::ptrdiff_t>(files.size());
        std::error_code no_such_folder;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, no_such_folder)) {
            if (folded(entry.path().extension().string()) == ".json") files.push_back(entry.path());
        }
        std::sort(files.begin() + first, files.end());
    }
    return files;
}

std::vector<std::string> Library::map_names() const {
    std::vector<std::string> names;
    for (const fs::path& file : map_files()) names.push_back(file.stem().string());
    return names;
}

Result<battle::Map> Library::load_map(const std::string& name_or_file) const {
    const auto load = [&](const fs::path& file) { return parse_map(file, read_file(file), *rules_); };
    const fs::path given(name_or_file);
    std::error_code ignored;
    if (given.has_extension() || given.has_parent_path() || fs::is_regular_file(given, ignored)) return load(given);

    const std::vector<fs::path> files = map_files();
    for (const fs::path& file : files) {
        if (folded(file.stem().string()) == folded(name_or_file)) return load(file);
    }
    for (const fs::path& file : files) {
        if (auto map = load(file); map && folded(map->name) == folded(name_or_file)) return map;
    }
    return refuse(error::bad_file, fmt::format("There is no map {}. Give the path of a map file, or one of: {}.",
                                               in_quotes(name_or_file), printable(listed(map_names()), 400)));
}

}  // namespace sandtable::content
