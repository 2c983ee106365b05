#include <fmt/format.h>

#include "mcp/guide/guide.hpp"
#include "mcp/tools/tool.hpp"

namespace sandtable::mcp {
namespace {

std::string row_of(const Parameter& parameter) {
    std::string values(name_of(parameter.type));
    if (!parameter.choices.empty()) values = listed(parameter.choices);
    if (const auto& bounds = parameter.bounds) {
        values += bounds->most >= 1e9 ? fmt::format(", from {:g}", bounds->least)
                                      : fmt::format(", {:g} to {:g}", bounds->least, bounds->most);
    }
    if (parameter.fields != nullptr) {
        Words names;
        for (const Parameter& field : *parameter.fields) names.push_back(field.name);
        values += fmt::format(" of objects with {}", listed(names, "and"));
    }
    return fmt::format("| `{}`{} | {} | {} |\n", parameter.name, parameter.required ? " (required)" : "", values,
                       parameter.description);
}

}  // namespace

std::string tool_reference() {
    std::string page =
        "# Tools\n\nEach tool as agents see it. [Writing an agent](agents.md) covers the replies and refusals.\n";
    for (const Tool& tool : all_tools()) {
        page += fmt::format("\n## `{}`\n\n{}\n\n| Argument | Values | Meaning |\n|---|---|---|\n", tool.name,
                            tool.description);
        for (const Parameter& parameter : tool.parameters) page += row_of(parameter);
    }
    return page;
}

}  // namespace sandtable::mcp
