#include "sim/core/json/json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/json/json_text.hpp"
#include "sim/core/text.hpp"
#include "sim/core/text_encoding.hpp"

namespace sandtable {
namespace {

/// The position just past the string that opens at `quote`.
std::size_t end_of_string(std::string_view text, std::size_t quote) {
    std::size_t at = quote + 1;
    while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2U : 1U;
    return std::min(at + 1, text.size());
}

/// Runs before parsing, because nlohmann/json overflows the stack on a deeply nested value.
Result<> check_limits(std::string_view text) {
    std::array<int, max_json_depth + 1> keys{};
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size(); at = text[at] == '"' ? end_of_string(text, at) : at + 1) {
        if (text[at] == '[' || text[at] == '{') {
            if (++depth > max_json_depth)
                return refuse(error::bad_file, fmt::format("nested more than {} levels deep", max_json_depth));
            keys[depth] = 0;
        } else if ((text[at] == ']' || text[at] == '}') && depth > 0) {
            --depth;
        } else if (text[at] == ':' && ++keys[depth] > max_json_keys) {
            return refuse(error::bad_file, fmt::format("an object has more than {} keys", max_json_keys));
        }
    }
    return {};
}

std::ptrdiff_t line_at(std::string_view text, std::size_t at) {
    return 1 + std::ranges::count(text.substr(0, at), '\n');
}

/// nlohmann/json treats a NUL as the end, and would silently drop what follows. Padding at the end is harmless.
Result<> check_nothing_follows_a_nul(std::string_view text) {
    using namespace std::string_view_literals;
    const std::size_t nul = text.find('\0');
    if (text.find_first_not_of("\0 \t\r\n"sv, nul) == std::string_view::npos) return {};
    return refuse(error::bad_file, fmt::format("line {}: a NUL byte is in the text", line_at(text, nul)));
}

/// nlohmann/json would silently keep only the last of two equal keys. Notes are not checked, since nothing reads them.
/// `text` must be valid JSON.
Result<> check_keys_differ(std::string_view text) {
    struct OpenObject {
        bool is_in_a_note = false;
        /// Whether the member that is being read is a note, or a part of one.
        bool is_at_a_note = false;
        std::set<std::string> keys = {};
    };
    std::vector<OpenObject> open(1);
    std::string_view last_string;
    for (std::size_t at = 0; at < text.size(); at = text[at] == '"' ? end_of_string(text, at) : at + 1) {
        if (text[at] == '{') open.push_back({open.back().is_at_a_note});
        if (text[at] == '}') open.pop_back();
        if (text[at] == '"') last_string = text.substr(at + 1, end_of_string(text, at) - at - 2);
        if (text[at] != ':') continue;
        OpenObject& object = open.back();
        object.is_at_a_note = object.is_in_a_note || is_comment_key(last_string);
        if (object.is_at_a_note || object.keys.insert(normalize_key(last_string)).second) continue;
        return refuse(error::bad_file, fmt::format("line {}: {} is given twice. Keep one of them", line_at(text, at),
                                                   in_quotes(last_string)));
    }
    return {};
}

/// Replaces comments, trailing commas and Markdown code fences with spaces, which keeps the line numbers right.
void blank_out_extras(std::string& text) {
    std::size_t last_comma = std::string::npos;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = std::string_view(text).substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with("```")) {
            const std::string_view closer = rest[1] == '*' ? "*/" : "\n";
            const std::size_t end = std::min(rest.find(closer, 2), rest.size() - closer.size()) + closer.size() + at;
            for (; at < end; ++at) text[at] = text[at] == '\n' ? '\n' : ' ';
            continue;
        }
        if ((rest[0] == ']' || rest[0] == '}') && last_comma != std::string::npos) text[last_comma] = ' ';
        if (!trimmed(rest.substr(0, 1)).empty()) last_comma = rest[0] == ',' ? at : std::string::npos;
        at = rest[0] == '"' ? end_of_string(text, at) : at + 1;
    }
}

}  // namespace

Result<Json> parse_json(std::string_view text) {
    if (trimmed(text).empty()) return refuse(error::bad_file, "it is empty");
    if (const auto limits = check_limits(text); !limits) return pass_on(limits);
    if (const auto whole = check_nothing_follows_a_nul(text); !whole) return pass_on(whole);
    try {
        return Json::parse(text);
    } catch (const Json::exception& failure) {
        std::string_view cause = failure.what();
        cause.remove_prefix(cause.find("] ") + 2);
        return refuse(error::bad_file, printable(cause, 240));
    }
}

Result<Json> parse_lenient_json(std::string_view bytes) {
    std::string text = decode_text(bytes);
    blank_out_extras(text);
    auto json = parse_json(text);
    if (!json) return json;
    if (const auto keys = check_keys_differ(text); !keys) return pass_on(keys);
    return json;
}

std::string to_text(const Json& json) {
    std::string text;
    append_json(text, json);
    return text;
}

Json rounded(double number, int decimals) {
    double scale = 1;
    for (int place = 0; place < decimals; ++place) scale *= 10;
    const double nearest = std::round(number * scale) / scale;
    if (nearest == std::round(nearest)) return std::llround(nearest);
    return nearest;
}

}  // namespace sandtable
