#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/core/json/json.hpp"
#include "sim/core/text.hpp"
#include "sim/match/role.hpp"

namespace sandtable::mcp {

/// The JSON Schema type of a parameter.
enum class ParameterType : std::uint8_t { string, number, integer, boolean, array, object };

/// The smallest and largest value of a numeric parameter, inclusive.
struct NumberRange {
    double min = 0;
    double max = 0;
};

/// The declaration of one argument of a tool or method. Its schema, its checks and its line in the manual all come from
/// here.
struct Parameter {
    std::string_view name;
    ParameterType type = ParameterType::string;
    std::string description;
    bool required = false;
    /// For a string, the allowed values. Empty to allow any.
    Words choices = {};
    std::optional<NumberRange> bounds = std::nullopt;
    /// For an array of objects, their fields. Null for an array of strings.
    const std::vector<Parameter>* fields = nullptr;
    /// The permission needed to use this argument, if it is higher than the tool's.
    match::Permission permission = match::Permission::read;
};

[[nodiscard]] std::string_view name_of(ParameterType type);
/// A flat, inline JSON Schema, without the constructs that some clients reject.
[[nodiscard]] Json schema_of(const std::vector<Parameter>& parameters);

/// The known name closest to `name`. Shared words count before edit distance, so `target_id` gives `target_regiment_id`
/// and not `regiment_id`. Empty if no name is similar.
[[nodiscard]] std::string_view similar_name(std::string_view name, const Words& known);

}  // namespace sandtable::mcp
