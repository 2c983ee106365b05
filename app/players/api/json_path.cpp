#include "app/players/api/json_path.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "sim/core/text.hpp"

namespace sandtable::players {

const Json& json_at(const Json& json, std::string_view path) {
    static const Json null;
    const Json* value = &json;
    for (const std::string_view step : split(path, '/')) {
        if (value->is_array()) {
            const std::uint64_t index = parse_unsigned(step).value_or(value->size());
            value = index < value->size() ? &(*value)[index] : &null;
        } else {
            const auto member = value->find(std::string(step));
            value = member == value->end() ? &null : &*member;
        }
    }
    return *value;
}

const Json& array_at(const Json& json, std::string_view path) {
    static const Json empty = Json::array();
    const Json& value = json_at(json, path);
    return value.is_array() ? value : empty;
}

std::string text_at(const Json& json, std::string_view path) {
    const Json& value = json_at(json, path);
    return value.is_string() ? value.get<std::string>() : "";
}

std::int64_t count_at(const Json& json, std::string_view path) {
    constexpr double max_count = 1e9;
    const Json& value = json_at(json, path);
    return value.is_number() ? static_cast<std::int64_t>(std::clamp(value.get<double>(), 0.0, max_count)) : 0;
}

std::optional<double> dollars_at(const Json& json, std::string_view path) {
    constexpr double max_dollars = 1e6;
    const Json& value = json_at(json, path);
    return value.is_number() ? std::optional(std::clamp(value.get<double>(), 0.0, max_dollars)) : std::nullopt;
}

void append_text(Json& object, const std::string& key, std::string_view piece) {
    Json& text = object[key];
    if (!text.is_string()) text = "";
    text.get_ref<std::string&>() += piece;
}

Result<Json> parse_call_arguments(std::string_view arguments) {
    if (trimmed(arguments).empty()) return Json::object();
    auto json = parse_json(arguments);
    if (json && !json->is_object()) return refuse(error::bad_argument, "it is not an object");
    return json;
}

}  // namespace sandtable::players
