// A rules file that gives only what it changes.

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/content/node.hpp"
#include "sim/content/rules_file.hpp"

namespace sandtable::content {
namespace {

/// Objects are merged key by key. Any other value, a list too, takes the place of the old one.
void lay_over(Json& base, const Json& changes) {
    if (!base.is_object() || !changes.is_object()) {
        base = changes;
        return;
    }
    for (const auto& [key, value] : changes.items()) {
        if (is_note(key) || value.is_null()) continue;
        std::string spelling = key;
        for (const auto& [known, old_value] : base.items()) {
            if (folded(known) == folded(key)) spelling = known;
        }
        lay_over(base[spelling], value);
    }
}

/// A misspelt id would otherwise be taken for a new entry that lacks nearly everything.
void check_ids(const std::optional<Node>& entries, const Words& known, std::string_view needed_key) {
    if (!entries) return;
    for (const auto& [id, entry] : entries->members()) {
        if (find_word(id, known) || entry.find(needed_key)) continue;
        entry.fail(fmt::format("there is no {}. Did you mean '{}'? A new one needs every value, starting with '{}'",
                               in_quotes(id), nearest_word(id, known), needed_key));
    }
}

}  // namespace

Result<battle::Rulebook> load_rules_over(const battle::Rulebook& base, const std::filesystem::path& file) {
    battle::Rulebook rules;
    const auto read = read_document(file.string(), read_file(file), rules_format, [&](const Node& root) {
        check_ids(root.find("units"), base.unit_ids(), "name");
        check_ids(root.find("spells"), base.spell_ids(), "target");
        Json merged = Json::parse(base.source);
        lay_over(merged, root.json());
        rules = read_rules({merged, ""});
    });
    if (!read) return pass_on(read);
    return rules;
}

}  // namespace sandtable::content
