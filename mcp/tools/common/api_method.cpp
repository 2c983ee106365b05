#include "mcp/tools/common/api_method.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace sandtable::mcp {
namespace {

std::string type_text(const Parameter& parameter) {
    if (!parameter.choices.empty()) return fmt::format("\"{}\"", fmt::join(parameter.choices, "\"|\""));
    if (parameter.type != ParameterType::array) return std::string(name_of(parameter.type));
    if (parameter.fields == nullptr) return "[string]";
    Words names;
    for (const Parameter& field : *parameter.fields) names.push_back(field.name);
    return fmt::format("[{{{}}}]", fmt::join(names, ", "));
}

}  // namespace

std::string ApiMethod::signature() const {
    std::vector<std::string> parts;
    for (const Parameter& parameter : parameters)
        parts.push_back(fmt::format("{}{}: {}", parameter.name, parameter.required ? "" : "?", type_text(parameter)));
    return fmt::format("{}{{{}}}", name, fmt::join(parts, ", "));
}

Result<Json> call_method(std::string_view name, const Json& arguments, Caller caller) {
    const auto method = std::ranges::find(all_methods(), normalize_key(name),
                                          [](const ApiMethod& known) { return normalize_key(known.name); });
    if (method == all_methods().end()) {
        Words open;
        for (const ApiMethod& known : all_methods()) {
            if (has_permission(caller.role(), known.access.permission)) open.push_back(known.name);
        }
        return refuse(error::bad_argument, fmt::format("There is no method {}.{} search_api lists them all.",
                                                       in_quotes(name), did_you_mean(similar_word(name, open))));
    }
    auto given = Arguments::read(method->parameters, arguments);
    given.rewrite_texts([&](std::string_view, std::string text) { return caller.redacted(std::move(text)); });
    caller.refresh_snapshot();
    auto admitted = caller.admit(method->name, method->access, method->parameters, given);
    if (admitted) return method->handler(given, caller);
    if (admitted.error().code == error::bad_argument) admitted.error().message += " The call is " + method->signature();
    return pass_on(admitted);
}

}  // namespace sandtable::mcp
