#include "sim/core/json/json_cursor.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable {

void JsonCursor::fail(const std::string& cause) const {
    throw ParseError(path_.empty() ? cause : path_ + ": " + cause);
}

void JsonCursor::fail_expecting(const std::string& wanted) const {
    fail(fmt::format("must be {}, not {}", wanted, printable(to_text(*value_), 40)));
}

const Json& JsonCursor::object() const {
    if (!value_->is_object()) fail_expecting("an object in { }");
    return *value_;
}

void JsonCursor::allow_keys(const Words& keys) const {
    for (const auto& [key, value] : object().items()) allow_key(key, keys);
}

void JsonCursor::allow_key(std::string_view key, const Words& keys) const {
    if (find_word(key, keys) || is_comment_key(key)) return;
    fail(fmt::format("unknown key {}.{} The keys here are {}", in_quotes(key),
                     did_you_mean(similar_word(key, keys), "'"), join_words(keys, "and")));
}

bool JsonCursor::is_null() const {
    return value_->is_null();
}

JsonCursor JsonCursor::member(std::string_view key, const Json& value) const {
    return {value, (path_.empty() ? "" : path_ + ".") + printable(key, 40)};
}

std::optional<JsonCursor> JsonCursor::find(std::string_view key) const {
    const auto& members = object().get_ref<const Json::object_t&>();
    auto found = std::ranges::find(members, key, &Json::object_t::value_type::first);
    if (found == members.end()) {
        found = std::ranges::find_if(members, [wanted = normalize_key(key)](const auto& entry) {
            return !is_comment_key(entry.first) && normalize_key(entry.first) == wanted;
        });
    }
    if (found == members.end() || found->second.is_null()) return std::nullopt;
    return member(found->first, found->second);
}

JsonCursor JsonCursor::operator[](std::string_view key) const {
    auto found = find(key);
    if (!found) fail(fmt::format("'{}' is missing", key));
    return std::move(*found);
}

std::vector<std::pair<std::string, JsonCursor>> JsonCursor::members() const {
    std::vector<std::pair<std::string, JsonCursor>> members;
    for (const auto& [key, value] : object().get_ref<const Json::object_t&>()) {
        if (!is_comment_key(key)) members.emplace_back(key, member(key, value));
    }
    return members;
}

std::vector<JsonCursor> JsonCursor::items(std::size_t minimum, std::size_t maximum) const {
    if (!value_->is_array()) fail_expecting("a list in [ ]");
    if (value_->size() < minimum || value_->size() > maximum) {
        fail(fmt::format("must have {} to {} entries, not {}", minimum, maximum, value_->size()));
    }
    std::vector<JsonCursor> items;
    for (const Json& item : *value_) items.emplace_back(item, fmt::format("{}[{}]", path_, items.size()));
    return items;
}

std::string JsonCursor::text(std::size_t max_characters) const {
    if (value_->is_number()) return to_text(*value_);
    if (!value_->is_string()) fail_expecting("text in quotes");
    return printable(value_->get_ref<const std::string&>(), max_characters);
}

std::size_t JsonCursor::choice(std::span<const std::string_view> words) const {
    const auto found = find_word(text(80), words);
    if (!found) fail_expecting(join_words(words));
    return *found;
}

bool JsonCursor::flag() const {
    return value_->is_boolean() ? value_->get<bool>() : choice({"false", "true"}) == 1;
}

double JsonCursor::number(double minimum, double maximum) const {
    std::optional<double> number;
    if (value_->is_number()) number = value_->get<double>();
    if (value_->is_string()) number = parse_number(value_->get_ref<const std::string&>());
    if (!number || *number < minimum || *number > maximum)
        fail_expecting(fmt::format("a number from {:g} to {:g}", minimum, maximum));
    return *number;
}

int JsonCursor::integer(int minimum, int maximum) const {
    const double whole = number(minimum, maximum);
    if (whole != std::round(whole)) fail_expecting("a whole number");
    return static_cast<int>(whole);
}

Result<> catch_parse_error(const std::function<void()>& reader) {
    try {
        reader();
    } catch (const ParseError& failure) {
        return refuse(error::bad_file, failure.what());
    }
    return {};
}

Result<> read_document(std::string_view file_name, const Result<std::string>& bytes, int newest_format,
                       const std::function<void(const JsonCursor&)>& reader) {
    const auto refuse_file = [&](std::string_view cause) {
        return refuse(error::bad_file, fmt::format("{}: {}", printable(file_name, 200), cause));
    };
    if (!bytes) return refuse_file(bytes.error().message);
    const auto json = parse_lenient_json(*bytes);
    if (!json) return refuse_file(json.error().message);
    const auto read = catch_parse_error([&] {
        const JsonCursor root(*json, "");
        if (const auto format = root.find("format"); format && format->integer(1, 1'000'000) > newest_format) {
            format->fail(fmt::format("is newer than this version of Sandtable reads, which is {}. Upgrade Sandtable",
                                     newest_format));
        }
        reader(root);
    });
    if (!read) return refuse_file(read.error().message);
    return {};
}

}  // namespace sandtable
