#include "mcp/tools/common/parameter.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <nlohmann/json.hpp>

namespace sandtable::mcp {

std::string_view name_of(ParameterType type) {
    return std::array<std::string_view, 6>{
        "string", "number", "integer", "boolean", "array", "object"}[std::to_underlying(type)];
}

Json schema_of(const std::vector<Parameter>& parameters) {
    Json schema{{"type", "object"}, {"properties", Json::object()}};
    for (const Parameter& parameter : parameters) {
        Json property{{"type", name_of(parameter.type)}, {"description", parameter.description}};
        if (!parameter.choices.empty()) property["enum"] = parameter.choices;
        if (parameter.bounds) {
            property["minimum"] = rounded(parameter.bounds->min);
            property["maximum"] = rounded(parameter.bounds->max);
        }
        if (parameter.type == ParameterType::array)
            property["items"] = parameter.fields != nullptr ? schema_of(*parameter.fields) : Json{{"type", "string"}};
        if (parameter.type == ParameterType::object) property["additionalProperties"] = true;
        schema["properties"][std::string(parameter.name)] = std::move(property);
        if (parameter.required) schema["required"].push_back(parameter.name);
    }
    return schema;
}

std::string_view similar_name(std::string_view name, const Words& known) {
    const std::string plain = normalize_key(name);
    const auto shared_words = [&](std::string_view candidate) {
        int count = 0;
        for (std::size_t start = 0; start < candidate.size();) {
            const std::string_view word = candidate.substr(start, candidate.find('_', start) - start);
            // A single letter occurs in almost any name, so it counts only at the end. The s of seconds ends any
            // plural.
            if (word.size() > 1 ? plain.contains(word) : word != "s" && plain.ends_with(word)) ++count;
            start += word.size() + 1;
        }
        return count;
    };
    const int most = shared_words(std::ranges::max(known, {}, shared_words));
    if (most == 0) return similar_word(name, known);
    Words likeliest;
    std::ranges::copy_if(known, std::back_inserter(likeliest),
                         [&](std::string_view candidate) { return shared_words(candidate) == most; });
    return nearest_word(name, likeliest);
}

}  // namespace sandtable::mcp
