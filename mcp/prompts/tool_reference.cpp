#include <fmt/format.h>

#include "mcp/prompts/prompts.hpp"
#include "mcp/tools/common/api_method.hpp"
#include "mcp/tools/common/tool.hpp"

namespace sandtable::mcp {
namespace {

std::string row_of(const Parameter& parameter) {
    std::string values(name_of(parameter.type));
    if (parameter.type == ParameterType::array && parameter.fields == nullptr) values += " of strings";
    if (!parameter.choices.empty()) values = join_words(parameter.choices);
    if (const auto& bounds = parameter.bounds) {
        values += bounds->max >= 1e9 ? fmt::format(", from {:g}", bounds->min)
                                     : fmt::format(", {:g} to {:g}", bounds->min, bounds->max);
    }
    if (parameter.fields != nullptr) {
        Words names;
        for (const Parameter& field : *parameter.fields) names.push_back(field.name);
        values += fmt::format(" of objects with {}", join_words(names, "and"));
    }
    return fmt::format("| `{}`{} | {} | {} |\n", parameter.name, parameter.required ? " (required)" : "", values,
                       parameter.description);
}

std::string section_of(std::string_view name, Access access, const std::string& text,
                       const std::vector<Parameter>& parameters) {
    Words roles;
    for (const match::Role role : {match::Role::player, match::Role::observer, match::Role::dev}) {
        if (has_permission(role, access.permission)) roles.push_back(name_of(role));
    }
    std::string section = fmt::format("\n## `{}`\n\n{}\n\nRoles: {}.\n", name, text, join_words(roles, "and"));
    if (!parameters.empty()) section += "\n| Argument | Values | Meaning |\n|---|---|---|\n";
    for (const Parameter& parameter : parameters) section += row_of(parameter);
    return section;
}

}  // namespace

std::string tool_reference() {
    std::string page =
        "# Tools\n\nEach tool as agents see it, and then each [API method](#api-methods). [Writing an "
        "agent](agents.md) covers "
        "the replies\nand refusals, and [Coaching](coaching.md) the roles.\n";
    for (const Tool& tool : all_tools()) page += section_of(tool.name, tool.access, tool.description, tool.parameters);
    page += "\n# API methods\n\nFor `call_api` and for [scripts](scripts.md).\n";
    for (const ApiMethod& method : all_methods())
        page += section_of(method.name, method.access, method.doc, method.parameters);
    return page;
}

}  // namespace sandtable::mcp
