#include "sim/core/json/json_text.hpp"

#include <array>
#include <cmath>
#include <cstdint>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

std::string written_by_library(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The length of each byte within a JSON string: 2 with a backslash, and 0 for the bytes that are left to the library.
constexpr auto quoted_lengths = [] {
    std::array<std::uint8_t, 256> lengths{};
    for (std::size_t byte = ' '; byte <= '~'; ++byte) lengths[byte] = byte == '"' || byte == '\\' ? 2 : 1;
    return lengths;
}();

/// Copies `value` to `end` with its escapes, up to the first byte that is not printable ASCII. Leaves the rest in
/// `value`, and returns the new end.
char* copy_printable_start(std::string_view& value, char* end) {
    std::size_t count = 0;
    for (const char letter : value) {
        const std::size_t length = quoted_lengths[static_cast<unsigned char>(letter)];
        if (length == 0) break;
        // A letter that needs no backslash overwrites it: quoted JSON has too many quotes for a branch to be quick.
        end[0] = '\\';
        end[length - 1] = letter;
        end += length;
        ++count;
    }
    value.remove_prefix(count);
    return end;
}

void append_integer(std::string& text, auto number) {
    const fmt::format_int digits(number);
    text.append(digits.data(), digits.size());
}

/// Nearly every fraction is a small one that has been `rounded` to one or two decimals.
void append_fraction(std::string& text, double number) {
    constexpr double limit = 1000;
    const double size = std::abs(number);
    const int hundredths = size < limit ? static_cast<int>(std::lround(size * 100)) : 0;
    if (hundredths == 0 || hundredths / 100.0 != size) {
        text += written_by_library(number);
        return;
    }
    if (number < 0) text += '-';
    append_integer(text, hundredths / 100);
    text += '.';
    text += static_cast<char>('0' + hundredths / 10 % 10);
    if (hundredths % 10 != 0) text += static_cast<char>('0' + hundredths % 10);
}

void append_object(std::string& text, const Json::object_t& object) {
    text += '{';
    for (const auto& [key, value] : object) {
        if (&value != &object.front().second) text += ',';
        append_quoted(text, key);
        text += ':';
        append_json(text, value);
    }
    text += '}';
}

void append_array(std::string& text, const Json::array_t& array) {
    text += '[';
    for (const Json& value : array) {
        if (&value != &array.front()) text += ',';
        append_json(text, value);
    }
    text += ']';
}

/// A prewritten value is kept as a binary one, which no JSON text can give, so no input can pass for it.
std::string_view prewritten_text(const Json& json) {
    const Json::binary_t& bytes = json.get_binary();
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

void append_quoted(std::string& text, std::string_view value) {
    const std::size_t start = text.size();
    text.resize_and_overwrite(start + value.size() * 2 + 2, [&](char* buffer, std::size_t /*room*/) {
        buffer[start] = '"';
        char* end = copy_printable_start(value, buffer + start + 1);
        if (value.empty()) *end++ = '"';
        return static_cast<std::size_t>(end - buffer);
    });
    // The library writes the rest, less its opening quote.
    if (!value.empty()) text.append(written_by_library(value), 1);
}

void append_json(std::string& text, const Json& json) {
    switch (json.type()) {
        case Json::value_t::object: return append_object(text, json.get_ref<const Json::object_t&>());
        case Json::value_t::array: return append_array(text, json.get_ref<const Json::array_t&>());
        case Json::value_t::string: return append_quoted(text, json.get_ref<const std::string&>());
        case Json::value_t::number_integer: return append_integer(text, json.get<std::int64_t>());
        case Json::value_t::number_unsigned: return append_integer(text, json.get<std::uint64_t>());
        case Json::value_t::number_float: return append_fraction(text, json.get<double>());
        case Json::value_t::boolean: text += json.get<bool>() ? "true" : "false"; break;
        case Json::value_t::binary: text += prewritten_text(json); break;
        case Json::value_t::null:
        case Json::value_t::discarded: text += "null"; break;
    }
}

Json prewritten(std::string_view json) {
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(std::to_address(json.begin()));
    return Json::binary(Json::binary_t::container_type(bytes, bytes + json.size()));
}

void unwrap_prewritten(Json& json) {
    if (json.is_binary()) json = Json::parse(prewritten_text(json));
}

}  // namespace sandtable
