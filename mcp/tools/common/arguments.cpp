#include "mcp/tools/common/arguments.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::mcp {
namespace {

constexpr NumberRange default_range{-1e9, 1e9};

bool is_unset(const Json& value) {
    if (!value.is_string()) return value.is_null();
    const std::string_view text = trimmed(value.get_ref<const std::string&>());
    return text.empty() || (text.size() == 4 && normalize_key(text) == "null");
}

/// Parses a string that holds a JSON array or object. Returns any other value unchanged.
Json unquoted(const Json& value) {
    if (!value.is_string()) return value;
    auto parsed = parse_json(value.get_ref<const std::string&>());
    if (!parsed || !parsed->is_structured()) return value;
    return std::move(*parsed);
}

/// Reads `[3, 4]` as `{x: 3, y: 4}`, if those are the only two fields.
Json named(const Json& entry, const std::vector<Parameter>& fields) {
    if (!entry.is_array() || entry.size() != 2 || fields.size() != 2) return entry;
    return {{fields[0].name, entry[0]}, {fields[1].name, entry[1]}};
}

std::unexpected<Refusal> must_be(std::string_view name, std::string_view wanted, const Json& given) {
    return refuse(error::bad_argument,
                  fmt::format("{} must be {}, not {}.", name, wanted, printable(to_text(given), 40)));
}

std::optional<double> as_number(const Json& given) {
    if (given.is_number()) return given.get<double>();
    return given.is_string() ? parse_number(given.get_ref<const std::string&>()) : std::nullopt;
}

Result<double> number_in(const Parameter& parameter, const Json& given) {
    const std::optional<double> number = as_number(given);
    const bool whole = parameter.type == ParameterType::integer;
    const NumberRange bounds = parameter.bounds.value_or(default_range);
    if (number && *number >= bounds.min && *number <= bounds.max && (!whole || *number == std::round(*number)))
        return *number;
    const std::string range =
        parameter.bounds || number ? fmt::format(" from {:.10g} to {:.10g}", bounds.min, bounds.max) : "";
    auto refusal = must_be(parameter.name, (whole ? "a whole number" : "a number") + range, given);
    if (!number) refusal.error().message += " " + parameter.description;
    return refusal;
}

/// Some clients send 0 for each optional number. Where 0 is no legal value, it counts as absent.
bool is_placeholder_zero(const Parameter& parameter, const Json& given) {
    return !parameter.required && parameter.bounds && parameter.bounds->min > 0 && as_number(given) == 0.0;
}

std::unexpected<Refusal> unknown_argument(std::string_view name, const Words& known) {
    if (known.empty())
        return refuse(error::bad_argument, fmt::format("There is no argument {}, nor any other.", in_quotes(name)));
    return refuse(error::bad_argument, fmt::format("There is no argument {}.{} The arguments are {}.", in_quotes(name),
                                                   did_you_mean(similar_name(name, known)), join_words(known, "and")));
}

}  // namespace

Arguments Arguments::read(const std::vector<Parameter>& parameters, const Json& given) {
    // An object is read where it is, since copying a list of orders is slow.
    const Json converted = given.is_object() ? Json() : is_unset(given) ? Json::object() : unquoted(given);
    const Json& object = given.is_object() ? given : converted;
    Words names;
    names.reserve(parameters.size());
    for (const Parameter& parameter : parameters) names.push_back(parameter.name);
    Arguments arguments;
    if (!object.is_object()) {
        arguments.note(
            must_be("The arguments", fmt::format("an object with the keys {}", join_words(names, "and")), given));
        return arguments;
    }
    for (const auto& [name, value] : object.items()) {
        if (is_unset(value)) continue;
        if (const auto known = find_word(name, names)) {
            if (!is_placeholder_zero(parameters[*known], value))
                arguments.note(arguments.add(parameters[*known], value));
        } else if (arguments.validity_) {
            arguments.note(unknown_argument(name, names));
        }
    }
    for (const Parameter& parameter : parameters) {
        if (!parameter.required || arguments.has(parameter.name)) continue;
        const std::string choices =
            parameter.choices.empty() ? "" : fmt::format(" Use {}.", join_words(parameter.choices));
        arguments.note(refuse(error::bad_argument,
                              fmt::format("{} is missing. {}{}", parameter.name, parameter.description, choices)));
    }
    return arguments;
}

Result<> Arguments::add(const Parameter& parameter, const Json& given) {
    if (has(parameter.name))
        return refuse(error::bad_argument,
                      fmt::format("{} is given twice, in two spellings. Give it once.", parameter.name));
    auto value = check_value(parameter, given);
    if (!value) return pass_on(value);
    values_.push_back(std::move(*value));
    return {};
}

void Arguments::note(Result<> outcome) {
    if (validity_) validity_ = std::move(outcome);
}

Result<Arguments::Value> Arguments::check_value(const Parameter& parameter, const Json& given) {
    if (given.is_string() && given.get_ref<const std::string&>().size() > max_argument_bytes)
        return refuse(error::bad_argument,
                      fmt::format("{} is longer than the limit of {} bytes.", parameter.name, max_argument_bytes));
    if (parameter.type == ParameterType::array) return check_list(parameter, given);
    Value value{parameter.name, {}, 0, {}};
    if (parameter.type == ParameterType::object) {
        const Json object = unquoted(given);
        if (!object.is_object() && object != Json::array()) return must_be(parameter.name, "an object", given);
        value.text = object.is_object() ? to_text(object) : "{}";
        return value;
    }
    if (parameter.type == ParameterType::number || parameter.type == ParameterType::integer) {
        const auto number = number_in(parameter, given);
        if (!number) return pass_on(number);
        value.number = *number;
        return value;
    }
    const bool is_flag = parameter.type == ParameterType::boolean;
    if (given.is_structured()) return must_be(parameter.name, is_flag ? "true or false" : "a string", given);
    value.text = given.is_string() ? std::string(trimmed(given.get_ref<const std::string&>())) : to_text(given);
    if (is_flag) {
        const auto spelling = find_word(value.text, Words{"false", "true", "0", "1", "no", "yes"});
        if (!spelling) return must_be(parameter.name, "true or false", given);
        value.number = static_cast<double>(*spelling % 2);
    } else if (!parameter.choices.empty()) {
        const auto choice = find_word(value.text, parameter.choices);
        if (!choice) return must_be(parameter.name, join_words(parameter.choices), given);
        value.text = parameter.choices[*choice];
    }
    return value;
}

Result<Arguments::Value> Arguments::check_list(const Parameter& parameter, const Json& given) {
    Json list = unquoted(given);
    if (list.is_object()) list = list.empty() ? Json::array() : Json::array({list});
    const bool holds_texts = parameter.fields == nullptr;
    if (holds_texts && list.is_string()) list = Json::array({list});
    if (!list.is_array())
        return must_be(parameter.name, holds_texts ? "an array of strings" : "an array of objects", given);
    if (list.size() > max_list_entries) {
        return refuse(error::bad_argument, fmt::format("{} may have {} entries at most, not {}.", parameter.name,
                                                       max_list_entries, list.size()));
    }
    if (holds_texts) return check_texts(parameter, list);
    Value value{parameter.name, {}, 0, {}};
    for (const Json& entry : list) value.entries.push_back(read(*parameter.fields, named(entry, *parameter.fields)));
    return value;
}

Result<Arguments::Value> Arguments::check_texts(const Parameter& parameter, const Json& list) {
    Value value{parameter.name, {}, 0, {}};
    for (const Json& entry : list) {
        value.texts.push_back(entry.is_string() ? std::string(trimmed(entry.get_ref<const std::string&>()))
                                                : to_text(entry));
        if (entry.is_structured() || entry.is_null() || value.texts.back().empty())
            return must_be(fmt::format("Each of {}", parameter.name), "a string with some text", entry);
    }
    return value;
}

void Arguments::rewrite_texts(const std::function<std::string(std::string_view, std::string)>& rewrite) {
    for (Value& value : values_) {
        value.text = rewrite(value.name, std::move(value.text));
        for (Arguments& entry : value.entries) entry.rewrite_texts(rewrite);
        for (std::string& text : value.texts) text = rewrite(value.name, std::move(text));
    }
}

const Arguments::Value* Arguments::find(std::string_view name) const {
    const auto found = std::ranges::find(values_, name, &Value::name);
    return found == values_.end() ? nullptr : &*found;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    return has(name) ? std::optional(find(name)->text) : std::nullopt;
}

std::optional<double> Arguments::number(std::string_view name) const {
    return has(name) ? std::optional(find(name)->number) : std::nullopt;
}

std::optional<int> Arguments::integer(std::string_view name) const {
    return has(name) ? std::optional(static_cast<int>(find(name)->number)) : std::nullopt;
}

bool Arguments::flag(std::string_view name) const {
    return number(name).value_or(0) != 0;
}

bool Arguments::asks_for(std::string_view name) const {
    return flag(name) || (has(name) && !find(name)->entries.empty());
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
    return has(name) ? find(name)->texts : std::vector<std::string>();
}

Json Arguments::object(std::string_view name) const {
    return parse_json(text(name).value_or("{}")).value_or(Json());
}

std::vector<Arguments> Arguments::list(std::string_view name) const {
    return has(name) ? find(name)->entries : std::vector<Arguments>();
}

}  // namespace sandtable::mcp
