#include "sim/match/secrets.hpp"

#include <cctype>

#include "sim/core/text.hpp"
#include "sim/os/entropy.hpp"

namespace sandtable::match {
namespace {

/// The length of a code or a token, with its two-letter prefix and without separators.
constexpr std::size_t secret_length = 18;

/// The end of the secret-shaped text that begins at `start`, or `start` if there is no such text. `npos` if the text
/// ends before that is known.
std::size_t end_of_candidate(std::string_view text, std::size_t start) {
    std::size_t letters = 0;
    for (std::size_t at = start; at < text.size(); ++at) {
        const int letter = std::tolower(static_cast<unsigned char>(text[at]));
        if (letters > 0 && is_secret_separator(text[at])) continue;
        const bool fits = letters == 0   ? letter == 'w' || letter == 's'
                          : letters == 1 ? letter == 'h' || letter == 't'
                                         : std::isalnum(letter) != 0;
        if (!fits) return start;
        if (++letters == secret_length) return at + 1;
    }
    return std::string_view::npos;
}

/// The first place from `from` on whose two characters could begin a secret, or the size of `text`. Every reply is
/// searched, and this quick test rules out nearly all of it.
std::size_t next_possible_start(std::string_view text, std::size_t from) {
    constexpr char lower_case_bit = 0x20;
    for (std::size_t at = from; at + 1 < text.size(); ++at) {
        const int first = text[at] | lower_case_bit;
        if (first != 's' && first != 'w') continue;
        const int second = text[at + 1] | lower_case_bit;
        if (second == 't' || second == 'h' || is_secret_separator(text[at + 1])) return at;
    }
    return text.size();
}

}  // namespace

std::string new_code() {
    std::string code = "WH";
    for (int group = 0; group < 4; ++group) code += "-" + os::random_characters(4);
    return code;
}

std::string new_token() {
    return "st_" + normalize_key(os::random_characters(secret_length - 2));
}

bool is_same_secret(std::string_view guess, std::string_view secret) {
    const std::string plain = normalize_key(secret);
    if (plain.size() != guess.size()) return false;
    unsigned differences = 0;
    for (std::size_t i = 0; i < plain.size(); ++i) differences |= static_cast<unsigned>(plain[i] != guess[i]);
    return differences == 0;
}

std::size_t start_of_unfinished_secret(std::string_view text) {
    std::size_t start = 0;
    while (start < text.size() && end_of_candidate(text, start) != std::string_view::npos) ++start;
    return start;
}

std::string with_secrets_redacted(std::string text, const std::function<bool(const std::string&)>& is_secret) {
    std::string clean;
    std::size_t copied = 0;
    for (std::size_t start = next_possible_start(text, 0); start < text.size();
         start = next_possible_start(text, start + 1)) {
        const std::size_t end = end_of_candidate(text, start);
        if (end == start || end == std::string_view::npos) continue;
        if (!is_secret(normalize_key(std::string_view(text).substr(start, end - start)))) continue;
        clean.append(text, copied, start - copied).append("***");
        copied = end;
        start = end - 1;
    }
    return copied == 0 ? std::move(text) : clean.append(text, copied);
}

}  // namespace sandtable::match
