#include "app/cli/file_kind.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "sim/battle/content/map_file.hpp"
#include "sim/battle/content/rules_file.hpp"
#include "sim/core/text.hpp"
#include "sim/os/files.hpp"

namespace sandtable::app {

FileKind kind_of_file(const std::string& file) {
    const auto bytes = os::read_file(file);
    const auto json = bytes ? parse_lenient_json(*bytes) : pass_on(bytes);
    if (!json || !json->is_object()) return FileKind::map;
    Words keys(content::map_keys.begin(), content::map_keys.end());
    keys.insert(keys.end(), content::rules_keys.begin(), content::rules_keys.end());
    keys.emplace_back("models");
    int rules_votes = 0;
    for (const auto& [key, value] : json->items()) {
        const std::string_view meant = nearest_word(key, keys);
        if (is_comment_key(key) || meant == "format") continue;
        if (meant == "models") return FileKind::models;
        rules_votes += std::ranges::count(content::map_keys, meant) > 0 ? -1 : 1;
    }
    return rules_votes > 0 ? FileKind::rules : FileKind::map;
}

}  // namespace sandtable::app
