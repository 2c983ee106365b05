#include "app/page/private_text.hpp"

#include <algorithm>
#include <cctype>

#include <nlohmann/json.hpp>

#include "app/story/text_masking.hpp"

namespace sandtable::app {
namespace {

bool is_key_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || letter == '_';
}

bool is_shaped_like_a_secret(std::string_view word) {
    constexpr std::size_t shortest = 19;
    return word.size() >= shortest &&
           std::ranges::any_of(secret_prefixes, [&](std::string_view prefix) { return word.starts_with(prefix); });
}

constexpr std::string_view ends_of_a_path = " \t\n\"'`<>()[]{},;";

/// The length of the path such as `C:\Users` or `\\server\share` that `text` begins with, or 0.
std::size_t leading_windows_path_length(std::string_view text) {
    const bool has_drive = text.size() > 3 && std::isalpha(static_cast<unsigned char>(text[0])) != 0 &&
                           text[1] == ':' && (text[2] == '\\' || text[2] == '/');
    const bool has_server = text.size() > 2 && text.starts_with(R"(\\)") && is_key_letter(text[2]);
    if (!has_drive && !has_server) return 0;
    std::size_t end = std::min(text.find_first_of(ends_of_a_path), text.size());
    if (!has_drive && !text.substr(2, end - 2).contains('\\')) return 0;
    // A user's name often has a space in it.
    while (text.substr(end).starts_with(' ')) {
        const std::size_t next = std::min(text.find_first_of(ends_of_a_path, end + 1), text.size());
        if (!text.substr(end, next - end).contains(text[has_drive ? 2 : 0])) break;
        end = next;
    }
    return text.substr(0, end).find_last_not_of(".:") + 1;
}

/// The length of the path that `text` begins with, or 0.
std::size_t leading_path_length(std::string_view text) {
    if (const std::size_t length = leading_windows_path_length(text); length > 0) return length;
    const bool is_surely_a_path = text.starts_with("~/") || text.starts_with("file:/");
    if (!is_surely_a_path && (!text.starts_with('/') || text.starts_with("//"))) return 0;
    const std::string_view path = text.substr(0, text.find_first_of(ends_of_a_path));
    // With one slash it is more likely a closing tag or a chat command.
    if (!is_surely_a_path && std::ranges::count(path, '/') < 2) return 0;
    return path.find_last_not_of(".:") + 1;
}

}  // namespace

std::string without_private_text(std::string_view text) {
    std::string clean;
    while (!text.empty()) {
        // A slash inside a word, as in a model's name or a web address, begins no path.
        const bool is_in_a_word = !clean.empty() && (is_key_letter(clean.back()) || clean.back() == '/');
        const std::size_t path = is_in_a_word ? 0 : leading_path_length(text);
        const auto word = static_cast<std::size_t>(std::ranges::find_if_not(text, is_key_letter) - text.begin());
        const std::string_view piece = text.substr(0, std::max({path, word, std::size_t{1}}));
        clean += path > 0 || is_shaped_like_a_secret(piece) ? "***" : piece;
        text.remove_prefix(piece.size());
    }
    return clean;
}

void remove_private_text(Json& data) {
    if (data.is_string()) data = without_private_text(data.get_ref<const std::string&>());
    if (!data.is_structured()) return;
    for (Json& item : data) remove_private_text(item);
}

}  // namespace sandtable::app
