#include "sim/core/json/json_cursor.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable {

void JsonCursor::fail(const std::string& cause) const {
    throw ParseError(path_.empty() ? cause : path_ + ": " + cause);
}

void JsonCursor::fail_to_be(const std::string& wanted) const {
    fail(fmt::format("must be {}, not {}", wanted, printable(to_text(*value_), 40)));
}

const Json& JsonCursor::object() const {
    if (!value_->is_object()) fail_to_be("an object in { }");
    return *value_;
}

void JsonCursor::allow_keys(const Words& keys) const {
    for (const auto& [key, value] : object().items()) {
        if (find_word(key, keys) || is_comment_key(key)) continue;
        fail(fmt::format("unknown key {}. Did you mean '{}'? The keys here are {}", in_quotes(key),
                         nearest_word(key, keys), join_words(keys, "and")));
    }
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

std::vector<JsonCursor> JsonCursor::items(std::size_t fewest, std::size_t most) const {
    if (!value_->is_array()) fail_to_be("a list in [ ]");
    if (value_->size() < fewest || value_->size() > most) {
        fail(fmt::format("must have {} to {} entries, not {}", fewest, most, value_->size()));
    }
    std::vector<JsonCursor> items;
    for (const Json& item : *value_) items.emplace_back(item, fmt::format("{}[{}]", path_, items.size()));
    return items;
}

std::string JsonCursor::text(std::size_t most_characters) const {
    if (value_->is_number()) return to_text(*value_);
    if (!value_->is_string()) fail_to_be("text in quotes");
    return printable(value_->get_ref<const std::string&>(), most_characters);
}

std::size_t JsonCursor::choice(std::span<const std::string_view> words) const {
    const auto found = find_word(text(80), words);
    if (!found) fail_to_be(join_words(words));
    return *found;
}

bool JsonCursor::flag() const {
    return value_->is_boolean() ? value_->get<bool>() : choice({"false", "true"}) == 1;
}

double JsonCursor::number(double least, double most) const {
    std::optional<double> number;
    if (value_->is_number()) number = value_->get<double>();
    if (value_->is_string()) number = parse_number(value_->get_ref<const std::string&>());
    if (!number || *number < least || *number > most)
        fail_to_be(fmt::format("a number from {:g} to {:g}", least, most));
    return *number;
}

int JsonCursor::integer(int least, int most) const {
    const double whole = number(least, most);
    if (whole != std::round(whole)) fail_to_be("a whole number");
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
    const auto fault = [&](std::string_view cause) {
        return refuse(error::bad_file, fmt::format("{}: {}", printable(file_name, 200), cause));
    };
    if (!bytes) return fault(bytes.error().message);
    const auto json = parse_lenient_json(*bytes);
    if (!json) return fault(json.error().message);
    const auto read = catch_parse_error([&] {
        const JsonCursor root(*json, "");
        if (const auto format = root.find("format"); format && format->integer(1, 1'000'000) > newest_format) {
            format->fail(fmt::format("is newer than this version of Sandtable reads, which is {}. Upgrade Sandtable",
                                     newest_format));
        }
        reader(root);
    });
    if (!read) return fault(read.error().message);
    return {};
}

}  // namespace sandtable
