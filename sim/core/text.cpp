#include "sim/core/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <memory>
#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "sim/core/code_point.hpp"

namespace sandtable {
namespace {

/// Swapping two neighbouring letters counts as one edit.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    std::iota(cost[0].begin(), cost[0].end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        cost[i][0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            cost[i][j] = std::min({replaced, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost.back().back();
}

/// "target" abbreviates `target_regiment_id`, although the edit distance is large.
bool is_abbreviation(std::string_view part, std::string_view whole) {
    return part.size() > 2 ? whole.contains(part) : part.size() == 2 && whole.starts_with(part);
}

bool resembles(std::string_view a, std::string_view b) {
    return is_abbreviation(a, b) || is_abbreviation(b, a) || edit_distance(a, b) * 3 <= std::max(a.size(), b.size());
}

std::string comparable(std::string_view word) {
    return normalize_key(word.substr(0, 64));
}

/// Includes line separators and changes of writing direction, because they rearrange the text around them.
bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) ||
           (character >= 0x2028 && character <= 0x202E) || (character >= 0x2066 && character <= 0x2069);
}

}  // namespace

std::string normalize_key(std::string_view word) {
    std::string plain;
    for (const char letter : trimmed(word)) {
        if (letter == '-' || letter == '_' || letter == ' ') continue;
        plain += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return plain;
}

std::optional<std::size_t> find_word(std::string_view word, std::span<const std::string_view> known) {
    auto found = std::ranges::find(known, word);
    if (found == known.end()) found = std::ranges::find(known, normalize_key(word), normalize_key);
    if (found == known.end()) return std::nullopt;
    return static_cast<std::size_t>(found - known.begin());
}

std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known) {
    const std::string plain = comparable(word);
    const auto mismatch = [&](std::string_view candidate) {
        const std::string other = comparable(candidate);
        return std::pair(!resembles(plain, other), edit_distance(plain, other));
    };
    return known.empty() ? std::string_view{} : *std::ranges::min_element(known, {}, mismatch);
}

std::string_view similar_word(std::string_view word, std::span<const std::string_view> known) {
    const std::string_view nearest = nearest_word(word, known);
    return resembles(comparable(word), comparable(nearest)) ? nearest : std::string_view{};
}

std::string did_you_mean(std::string_view suggestion, std::string_view quote) {
    return suggestion.empty() ? "" : fmt::format(" Did you mean {1}{0}{1}?", suggestion, quote);
}

std::string join_words(std::span<const std::string_view> words, std::string_view conjunction) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) list += i + 1 == words.size() ? fmt::format(" {} ", conjunction) : ", ";
        list += words[i];
    }
    return list;
}

std::string join_words(std::span<const std::string> words, std::string_view conjunction) {
    return join_words(Words(words.begin(), words.end()), conjunction);
}

std::string without_controls(std::string_view text, std::size_t max_characters) {
    std::string clean;
    for (std::size_t count = 0; count < max_characters && !text.empty(); ++count) {
        const char32_t character = pop_code_point(text);
        append_utf8(clean, is_control(character) ? U' ' : character);
    }
    return clean;
}

std::string lines_without_controls(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        const char32_t character = pop_code_point(text);
        if (character != U'\r') append_utf8(clean, is_control(character) && character != U'\n' ? U' ' : character);
    }
    return clean;
}

std::string printable(std::string_view text, std::size_t max_characters) {
    text = trimmed(text);
    const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
    if (text.size() <= max_characters && std::ranges::all_of(text, is_plain)) return std::string(text);
    std::string clean;
    for (std::size_t count = 1; !text.empty(); ++count) {
        const char32_t character = pop_code_point(text);
        if (count >= max_characters && !text.empty()) return std::string(trimmed(clean + "…"));
        append_utf8(clean, is_control(character) ? U' ' : character);
    }
    return std::string(trimmed(clean));
}

std::string in_quotes(std::string_view word) {
    return "'" + printable(word, 40) + "'";
}

std::string capitalised(std::string_view word) {
    std::string text(word);
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

Words split(std::string_view text, char separator) {
    Words parts;
    for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
        end = text.find(separator);
        parts.push_back(text.substr(0, end));
    }
    return parts;
}

std::optional<double> parse_number(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) text.remove_prefix(1);
    double number = 0;
    const char* const begin = std::to_address(text.begin());
    const char* const end = std::to_address(text.end());
    const auto [stop, failure] = std::from_chars(begin, end, number);
    if (failure != std::errc{} || stop != end || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::optional<std::uint64_t> parse_unsigned(std::string_view text) {
    std::uint64_t number = 0;
    const auto [stop, failure] = std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), number);
    return failure == std::errc{} && stop == std::to_address(text.end()) ? std::optional(number) : std::nullopt;
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const bool is_literal = bytes.starts_with("\xEF\xBF\xBD");
        if (pop_code_point(bytes) == replacement_character && !is_literal) return false;
    }
    return true;
}

std::size_t unfinished_utf8_bytes(std::string_view bytes) {
    for (std::size_t count = 1; count <= std::min<std::size_t>(3, bytes.size()); ++count) {
        const auto byte = static_cast<unsigned char>(bytes[bytes.size() - count]);
        if (byte < 0x80) break;
        const std::size_t length = 2U + static_cast<unsigned>(byte >= 0xE0) + static_cast<unsigned>(byte >= 0xF0);
        if (byte >= 0xC0) return count < length ? count : 0;
    }
    return 0;
}

std::string_view last_bytes(std::string_view text, std::size_t max_bytes) {
    if (text.size() <= max_bytes) return text;
    text.remove_prefix(text.size() - max_bytes);
    while (!text.empty() && (static_cast<unsigned char>(text.front()) & 0xC0U) == 0x80) text.remove_prefix(1);
    return text;
}

void append_utf8(std::string& text, char32_t character) {
    const unsigned trailing = static_cast<unsigned>(character >= 0x80) + static_cast<unsigned>(character >= 0x800) +
                              static_cast<unsigned>(character >= 0x10000);
    constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(lead[trailing] | character >> (6 * trailing));
    for (unsigned i = trailing; i > 0; --i) text += static_cast<char>(0x80U | (character >> (6 * (i - 1)) & 0x3FU));
}

std::string pluralize(std::size_t count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string clock_text(double seconds) {
    const auto whole = static_cast<int>(seconds);
    return fmt::format("{:02}:{:02}", whole / 60, whole % 60);
}

}  // namespace sandtable
