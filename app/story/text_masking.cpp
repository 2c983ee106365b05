#include "app/story/text_masking.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr std::string_view masked_word = "***";
constexpr std::string_view word_separators = " \t\n\"'`()[]{}<>,;=|*";
/// Chinese and Japanese have no spaces, so a whole clause counts as a word.
constexpr auto cjk_punctuation = std::to_array<std::string_view>({"，", "。", "、", "：", "；", "！", "？"});
constexpr std::string_view decimal_digits = "0123456789";

bool is_ascii_digit(unsigned char letter) {
    return std::isdigit(letter) != 0;
}

bool is_ascii_letter(unsigned char letter) {
    return std::isalpha(letter) != 0;
}

bool is_ascii_alphanumeric(unsigned char letter) {
    return std::isalnum(letter) != 0;
}

/// The length of the run of letters and digits that `text` begins with.
std::size_t alphanumeric_run(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, is_ascii_alphanumeric) - text.begin());
}

/// "10.0.0.7", "example.com" or "models.json", but not "12.5", "e.g" or "done.Next".
bool is_dotted_name(std::string_view word) {
    int dots_between_digits = 0;
    for (std::size_t dot = word.find('.', 1); dot < word.size() - 1; dot = word.find('.', dot + 1)) {
        const std::string_view after = word.substr(dot + 1, alphanumeric_run(word.substr(dot + 1)));
        if (after.empty() || word[dot - 1] == '.') continue;
        if (after.size() >= 2 && std::islower(static_cast<unsigned char>(after.front())) != 0) return true;
        if (decimal_digits.contains(word[dot - 1]) && decimal_digits.contains(after.front())) ++dots_between_digits;
    }
    return dots_between_digits >= 3;
}

/// "host:8765" or "fe80::1", but not "01:20".
bool has_port_or_ipv6_address(std::string_view word) {
    if (word.contains("::") || std::ranges::count(word, ':') >= 4) return true;
    const std::size_t colon = word.rfind(':');
    if (colon == std::string_view::npos) return false;
    const std::string_view after = word.substr(colon + 1);
    return std::min(after.find_first_not_of(decimal_digits), after.size()) >= 4;
}

bool is_shaped_like_path(std::string_view word) {
    if (word.contains('\\') || word.contains(":/") || word.contains("~/") || word.contains("./")) return true;
    if (word.starts_with('$')) return word.contains('/');
    // A slash before a number is a total, as in "3 /8".
    return word.size() > 1 && word.front() == '/' && !decimal_digits.contains(word[1]);
}

/// A known prefix, or more letters and digits in a row than a word has.
bool is_shaped_like_key(std::string_view word) {
    constexpr std::size_t least_random_run = 12;
    constexpr std::size_t longest_real_word = 24;
    for (std::size_t at = 0; at < word.size(); ++at) {
        const std::string_view rest = word.substr(at);
        if (std::ranges::any_of(secret_prefixes, [&](std::string_view prefix) { return rest.starts_with(prefix); }))
            return true;
        const std::string_view run = rest.substr(0, alphanumeric_run(rest));
        const bool is_mixed = std::ranges::any_of(run, is_ascii_digit) && std::ranges::any_of(run, is_ascii_letter);
        if (run.size() > longest_real_word || (is_mixed && run.size() >= least_random_run)) return true;
        at += run.size();
    }
    return false;
}

/// Whether the word before, such as "port" or "API_KEY", says that this one is private.
bool is_announced_as_private(std::string_view before, std::string_view word) {
    const std::string name = normalize_key(before.substr(0, before.find_last_not_of(':') + 1));
    if (name == "port" || name == "ports" || before.ends_with("_PORT") || before.ends_with("_port"))
        return std::ranges::all_of(word, is_ascii_digit);
    constexpr std::array<std::string_view, 5> names{"key", "token", "password", "secret", "bearer"};
    return word.size() >= 8 && !std::ranges::all_of(word, is_ascii_letter) && !word.contains('-') &&
           std::ranges::any_of(names, [&](std::string_view each) { return name.ends_with(each); });
}

bool is_private_word(std::string_view before, std::string_view word) {
    // A path may have spaces in it.
    const bool continues_path = is_shaped_like_path(before) && word.contains('/');
    return continues_path || word.contains("localhost") || is_dotted_name(word) || has_port_or_ipv6_address(word) ||
           is_shaped_like_path(word) || is_shaped_like_key(word) || is_announced_as_private(before, word);
}

/// The length of the separator that `text` begins with, or 0.
std::size_t separator_length(std::string_view text) {
    if (word_separators.contains(text.front())) return 1;
    if (static_cast<unsigned char>(text.front()) < 0x80) return 0;
    const auto mark =
        std::ranges::find_if(cjk_punctuation, [&](std::string_view each) { return text.starts_with(each); });
    return mark == cjk_punctuation.end() ? 0 : mark->size();
}

bool ends_in_cjk(std::string_view text) {
    // The first of the three bytes of the characters from U+3000 to U+D7FF.
    return text.size() >= 3 && text[text.size() - 3] >= '\xE3' && text[text.size() - 3] <= '\xED';
}

/// Chinese puts no space before a path, so a word also ends where a path could begin after a CJK character.
std::string_view first_word(std::string_view text) {
    std::size_t length = 0;
    for (bool has_slash = false; length < text.size() && separator_length(text.substr(length)) == 0; ++length) {
        const bool is_before_letter =
            length + 1 < text.size() && is_ascii_letter(static_cast<unsigned char>(text[length + 1]));
        if (text[length] == '/' && !has_slash && is_before_letter && ends_in_cjk(text.substr(0, length))) break;
        has_slash = has_slash || text[length] == '/' || text[length] == '\\';
    }
    return text.substr(0, length);
}

}  // namespace

std::size_t length_of_whole_words(std::string_view text) {
    std::size_t length = text.find_last_of(" \n") + 1;
    for (const std::string_view mark : cjk_punctuation) {
        if (const std::size_t at = text.substr(length).rfind(mark); at != std::string_view::npos)
            length += at + mark.size();
    }
    return length;
}

std::string with_private_words_masked(std::string_view text) {
    std::string masked;
    masked.reserve(text.size());
    std::string_view before;
    while (!text.empty()) {
        std::string_view word = first_word(text);
        // The punctuation that ends a sentence stays.
        word = word.substr(0, word.find_last_not_of(".:!?") + 1);
        if (word.empty()) {
            const std::size_t length = std::max<std::size_t>(separator_length(text), 1);
            masked += text.substr(0, length);
            text.remove_prefix(length);
            continue;
        }
        masked += is_private_word(before, word) ? masked_word : word;
        before = word;
        text.remove_prefix(word.size());
    }
    return masked;
}

}  // namespace sandtable::app
