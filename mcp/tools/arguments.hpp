#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "sim/content/json_text.hpp"
#include "sim/core/text.hpp"

namespace sandtable::mcp {

enum class Type : std::uint8_t { string, number, integer, boolean, array };

struct Bounds {
    double least = 0;
    double most = 0;
};

/// One argument of a tool. Its schema, its checks and its line in the manual all come from here.
struct Parameter {
    std::string_view name;
    Type type = Type::string;
    std::string description;
    bool required = false;
    /// For a string, all that it may be.
    Words choices = {};
    std::optional<Bounds> bounds = std::nullopt;
    /// For an array, the fields of the objects in it.
    const std::vector<Parameter>* fields = nullptr;
};

inline constexpr std::size_t longest_list = 100;

/// Arguments that have been checked against their parameters, and given the declared types.
class Arguments {
public:
    /// Forgives what models get wrong without doubt of their meaning: values sent as strings, unset ones sent as
    /// null, "" or "null", and names and choices spelt in another case or with other separators.
    [[nodiscard]] static Result<Arguments> check(const std::vector<Parameter>& parameters, const Json& given);

    [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    [[nodiscard]] std::optional<int> integer(std::string_view name) const;
    [[nodiscard]] bool flag(std::string_view name) const;
    /// Each entry is checked by itself, so that one slip does not cost the others.
    [[nodiscard]] std::vector<Result<Arguments>> list(std::string_view name) const;

private:
    struct Value {
        std::string_view name;
        std::string text;
        double number = 0;
        std::vector<Arguments> entries;
    };

    [[nodiscard]] static Result<Value> check_value(const Parameter& parameter, const Json& given);
    [[nodiscard]] static Result<Value> check_list(const Parameter& parameter, const Json& given);
    [[nodiscard]] const Value* find(std::string_view name) const;

    std::vector<Value> values_;
    /// Only on a list's entry that failed its check.
    std::optional<Refusal> fault_;
};

[[nodiscard]] std::string_view name_of(Type type);
/// Flat and inline, with none of the constructs that some clients reject.
[[nodiscard]] Json schema_of(const std::vector<Parameter>& parameters);

}  // namespace sandtable::mcp
