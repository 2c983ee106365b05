#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sandtable {

/// A list of strings that it does not own.
using Words = std::vector<std::string_view>;

/// Lower case, with no `-`, `_` or space: the form in which ids, kinds and codes are compared.
[[nodiscard]] std::string normalize_key(std::string_view word);

/// The index of `word` in `known`, ignoring letter case and separators.
[[nodiscard]] std::optional<std::size_t> find_word(std::string_view word, std::span<const std::string_view> known);

/// The known word that is most like `word`, however little that is. Empty if `known` is empty.
[[nodiscard]] std::string_view nearest_word(std::string_view word, std::span<const std::string_view> known);
/// The known word that `word` could be a misspelling or an abbreviation of. Empty if there is none.
[[nodiscard]] std::string_view similar_word(std::string_view word, std::span<const std::string_view> known);
/// A sentence to add to a message, with its leading space. Empty if there is no `suggestion`.
[[nodiscard]] std::string did_you_mean(std::string_view suggestion, std::string_view quote = "");

/// Joins words as "a, b or c".
[[nodiscard]] std::string join_words(std::span<const std::string_view> words, std::string_view conjunction = "or");
[[nodiscard]] std::string join_words(std::span<const std::string> words, std::string_view conjunction = "or");

/// The first `max_characters` of `text` as valid UTF-8, with a space for each control character.
[[nodiscard]] std::string without_controls(std::string_view text, std::size_t max_characters);

/// As `without_controls`, but for text of any length, and newlines stay. Carriage returns are dropped.
[[nodiscard]] std::string lines_without_controls(std::string_view text);

/// Untrusted text, made safe for a terminal, a window or JSON: valid UTF-8 on one line, with no control characters, and
/// cut with an ellipsis to at most `max_characters`.
[[nodiscard]] std::string printable(std::string_view text, std::size_t max_characters);

/// An untrusted word, made printable and put in quotes for a message.
[[nodiscard]] std::string in_quotes(std::string_view word);

[[nodiscard]] std::string capitalised(std::string_view word);
[[nodiscard]] std::string_view trimmed(std::string_view text);
/// The result always has one more part than `text` has separators.
[[nodiscard]] Words split(std::string_view text, char separator);

/// Empty unless all of `text` is a finite number.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);
/// Empty unless all of `text` is a whole number of 0 or more that fits 64 bits.
[[nodiscard]] std::optional<std::uint64_t> parse_unsigned(std::string_view text);

[[nodiscard]] bool is_utf8(std::string_view bytes);
/// The number of bytes at the end that begin a character and do not finish it.
[[nodiscard]] std::size_t unfinished_utf8_bytes(std::string_view bytes);
/// The longest end of `text` that has at most `max_bytes` and begins with a whole character.
[[nodiscard]] std::string_view last_bytes(std::string_view text, std::size_t max_bytes);
void append_utf8(std::string& text, char32_t character);

/// A count with its noun: "1 hill", "3 hills".
[[nodiscard]] std::string pluralize(std::size_t count, std::string_view one, std::string_view many);

/// Minutes and seconds: "04:12".
[[nodiscard]] std::string clock_text(double seconds);

}  // namespace sandtable
