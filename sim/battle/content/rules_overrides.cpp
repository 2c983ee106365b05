// Reads a rules file that gives only the values that it changes.

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/battle/content/rules_file.hpp"
#include "sim/core/json/json_cursor.hpp"
#include "sim/os/files.hpp"

namespace sandtable::content {
namespace {

/// Objects are merged key by key. Any other value, including a list, replaces the old value.
void merge_into(Json& base, const Json& changes) {
    if (!base.is_object() || !changes.is_object()) {
        base = changes;
        return;
    }
    for (const auto& [key, value] : changes.items()) {
        if (is_comment_key(key) || value.is_null()) continue;
        std::string spelling = key;
        for (const auto& [known, old_value] : base.items()) {
            if (normalize_key(known) == normalize_key(key)) spelling = known;
        }
        merge_into(base[spelling], value);
    }
}

/// Without this check, a misspelt id would be reported as a new entry that lacks nearly every value.
void check_ids(const std::optional<JsonCursor>& entries, const Words& known, std::string_view needed_key) {
    if (!entries) return;
    for (const auto& [id, entry] : entries->members()) {
        if (find_word(id, known) || entry.find(needed_key) || entry.find("like")) continue;
        const std::string_view similar = similar_word(id, known);
        entry.fail(
            fmt::format("there is no {}.{} A new one needs \"like\": \"{}\", or else every value, starting with '{}'",
                        in_quotes(id), did_you_mean(similar, "'"), nearest_word(id, known), needed_key));
    }
}

/// For each new entry with a `like` key, adds a copy of the known entry that the key names.
void copy_templates(const std::optional<JsonCursor>& entries, const Words& known, Json& base) {
    if (!entries) return;
    for (const auto& [id, entry] : entries->members()) {
        const auto like = entry.is_null() ? std::nullopt : entry.find("like");
        if (!like) continue;
        if (find_word(id, known)) like->fail(fmt::format("is for a new entry, and {} is there already", in_quotes(id)));
        Json copy = base[std::string(known[like->choice(known)])];
        if (copy.contains("name")) {
            std::string name = capitalised(id);
            std::ranges::replace(name, '_', ' ');
            copy["name"] = name;
        }
        base[id] = std::move(copy);
    }
}

}  // namespace

battle::Rulebook read_rules_over(const battle::Rulebook& base, const JsonCursor& changes, const std::string& path) {
    check_ids(changes.find("units"), base.unit_ids(), "name");
    check_ids(changes.find("spells"), base.spell_ids(), "target");
    Json merged = Json::parse(base.source);
    copy_templates(changes.find("units"), base.unit_ids(), merged["units"]);
    copy_templates(changes.find("spells"), base.spell_ids(), merged["spells"]);
    merge_into(merged, changes.json());
    return read_rules({merged, path});
}

Result<battle::Rulebook> load_rules_over(const battle::Rulebook& base, const std::filesystem::path& file) {
    battle::Rulebook rules;
    const auto read = read_document(file.string(), os::read_file(file), rules_format,
                                    [&](const JsonCursor& root) { rules = read_rules_over(base, root, ""); });
    if (!read) return pass_on(read);
    return rules;
}

}  // namespace sandtable::content
