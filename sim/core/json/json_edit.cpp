#include "sim/core/json/json_edit.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/json/json_cursor.hpp"

namespace sandtable {
namespace {

Words keys_of(const Json& object) {
    Words keys;
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) keys.emplace_back(key);
    return keys;
}

Json& step_into(Json& parent, const std::string& path, const std::string& step, bool may_add) {
    if (parent.is_array()) {
        const auto index = parse_unsigned(step);
        if (index && *index < parent.size()) return parent[*index];
        throw ParseError(fmt::format("{} is a list of {}, counted from 0, so it has no {}", path,
                                     pluralize(parent.size(), "item", "items"), in_quotes(step)));
    }
    if (!parent.is_object()) throw ParseError(fmt::format("{} is one value, and has no {}", path, in_quotes(step)));
    const Words keys = keys_of(parent);
    if (const auto found = find_word(step, keys)) return parent[std::string(keys[*found])];
    if (may_add) return parent[step];
    throw ParseError(fmt::format("{} has no {}. It has {}", path.empty() ? "the top level" : path, in_quotes(step),
                                 printable(join_words(keys, "and"), 400)));
}

}  // namespace

Json object_with_room(std::size_t members) {
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(members);
    return object;
}

std::vector<std::string> json_path_steps(std::string_view path) {
    std::string dotted(path);
    std::ranges::replace(dotted, '[', '.');
    std::erase(dotted, ']');
    std::vector<std::string> steps;
    for (const std::string_view step : split(dotted, '.')) steps.emplace_back(trimmed(step));
    return steps;
}

void set_json_number(Json& root, const std::vector<std::string>& steps, double number) {
    Json* value = &root;
    std::string path;
    for (const std::string& step : steps) {
        value = &step_into(*value, path, step, &step == &steps.back());
        path += (path.empty() ? "" : ".") + printable(step, 60);
    }
    if (value->is_object())
        throw ParseError(
            fmt::format("{} is not a number. It has {}", path, printable(join_words(keys_of(*value), "and"), 400)));
    const bool is_quoted_number = value->is_string() && parse_number(value->get_ref<const std::string&>());
    if (!value->is_null() && !value->is_number() && !is_quoted_number) throw ParseError(path + " is not a number");
    *value = rounded(number, 6);
}

}  // namespace sandtable
