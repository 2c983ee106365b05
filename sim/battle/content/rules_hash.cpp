#include <map>

#include <nlohmann/json.hpp>

#include "sim/battle/content/rules_file.hpp"
#include "sim/core/hash.hpp"
#include "sim/core/json/json_cursor.hpp"

namespace sandtable::content {
namespace {

void add_word(Hasher& hash, std::string_view word) {
    for (const char letter : normalize_key(word)) hash.add(static_cast<unsigned char>(letter));
    hash.add(0);
}

void add_value(Hasher& hash, const Json& value) {
    if (value.is_object()) {
        std::map<std::string, const Json*> sorted;
        for (const auto& [key, member] : value.get_ref<const Json::object_t&>()) {
            if (!is_comment_key(key) && !member.is_null()) sorted[normalize_key(key)] = &member;
        }
        for (const auto& [key, member] : sorted) {
            add_word(hash, key);
            add_value(hash, *member);
        }
    } else if (value.is_array()) {
        for (const Json& item : value) add_value(hash, item);
    } else {
        const std::string text = value.is_string() ? value.get<std::string>() : to_text(value);
        const auto number = parse_number(text);
        number&& std::abs(*number) < 1e6 ? hash.add(Ratio::from(*number)) : add_word(hash, text);
    }
}

}  // namespace

std::uint64_t hash_of(const battle::Rulebook& rules) {
    Hasher hash;
    add_value(hash, Json::parse(rules.source));
    return hash.value();
}

}  // namespace sandtable::content
