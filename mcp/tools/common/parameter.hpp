#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/json/json.hpp"
#include "sim/core/text.hpp"
#include "sim/match/role.hpp"

namespace sandtable::mcp {

enum class ParameterType : std::uint8_t { string, number, integer, boolean, array, object };

struct NumberRange {
    double min = 0;
    double max = 0;
};

/// One argument of a tool. Its schema, its checks and its line in the manual all come from here.
struct Parameter {
    std::string_view name;
    ParameterType type = ParameterType::string;
    std::string description;
    bool required = false;
    /// For a string, all that it may be.
    Words choices = {};
    std::optional<NumberRange> bounds = std::nullopt;
    /// For an array, the fields of the objects in it. With none it holds strings.
    const std::vector<Parameter>* fields = nullptr;
    /// What it takes to ask for this, where that is more than its tool takes.
    match::Permission permission = match::Permission::read;
};

[[nodiscard]] std::string_view name_of(ParameterType type);
/// Flat and inline, with none of the constructs that some clients reject.
[[nodiscard]] Json schema_of(const std::vector<Parameter>& parameters);

/// `target_id` means `target_regiment_id`, though `regiment_id` is fewer edits away: shared words count first.
[[nodiscard]] std::string_view nearest_argument(std::string_view name, const Words& known);

}  // namespace sandtable::mcp
