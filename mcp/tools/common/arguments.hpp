#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "mcp/tools/common/parameter.hpp"

namespace sandtable::mcp {

inline constexpr std::size_t max_list_entries = 100;
inline constexpr std::size_t max_argument_bytes = 100'000;

/// The arguments of one call, checked against their parameters and converted to the declared types.
class Arguments {
public:
    /// Accepts the unambiguous mistakes that models make: values sent as strings; unset values sent as null, "" or
    /// "null"; and names or choices in another case or with other separators.
    [[nodiscard]] static Arguments read(const std::vector<Parameter>& parameters, const Json& given);

    /// The first error, if any. The valid values can still be read.
    [[nodiscard]] const Result<>& validity() const { return validity_; }

    /// Replaces each text, also inside lists, with `rewrite(parameter name, text)`.
    void rewrite_texts(const std::function<std::string(std::string_view, std::string)>& rewrite);

    [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    [[nodiscard]] std::optional<double> number(std::string_view name) const;
    [[nodiscard]] std::optional<int> integer(std::string_view name) const;
    [[nodiscard]] bool flag(std::string_view name) const;
    /// Whether the argument is a true flag or a non-empty list.
    [[nodiscard]] bool asks_for(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;
    /// An empty object if the argument is not given.
    [[nodiscard]] Json object(std::string_view name) const;
    /// Each entry is checked separately, so that a mistake in one entry does not affect the others.
    [[nodiscard]] std::vector<Arguments> list(std::string_view name) const;

private:
    struct Value {
        std::string_view name;
        std::string text;
        double number = 0;
        std::vector<Arguments> entries;
        std::vector<std::string> texts = {};
    };

    [[nodiscard]] Result<> add(const Parameter& parameter, const Json& given);
    void note(Result<> outcome);
    [[nodiscard]] static Result<Value> check_value(const Parameter& parameter, const Json& given);
    [[nodiscard]] static Result<Value> check_list(const Parameter& parameter, const Json& given);
    [[nodiscard]] static Result<Value> check_texts(const Parameter& parameter, const Json& list);
    [[nodiscard]] const Value* find(std::string_view name) const;

    std::vector<Value> values_;
    Result<> validity_;
};

}  // namespace sandtable::mcp
