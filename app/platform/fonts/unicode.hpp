#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// What drawing needs to know about characters: which of them form one sign, which font suits it, and where a line may
// end.

namespace sandtable::app::fonts {

/// The kinds of text that call for different fonts.
enum class FontUse : std::uint8_t { general, emoji, chinese, japanese, korean };

/// Removes the first grapheme and returns it: a character with its accents, or a whole emoji sequence or flag.
std::string_view pop_grapheme(std::string_view& text);
/// Removes the first text that must be shaped as a whole, and returns it. That is a word in scripts whose letters
/// change with their neighbours, such as Arabic, and otherwise a grapheme.
std::string_view pop_shaping_unit(std::string_view& text);

/// Accents, joiners, variation selectors, skin tones and the tags of flags.
[[nodiscard]] bool extends_grapheme(char32_t character);
[[nodiscard]] bool is_skin_tone(char32_t character);
/// Controls, joiners, variation selectors and the like, which never have a picture of their own.
[[nodiscard]] bool is_invisible(char32_t character);
[[nodiscard]] bool is_space(char32_t character);

/// Ideographs count as Chinese. `has_kana` tells whether they are Japanese.
[[nodiscard]] FontUse font_use_of(std::string_view grapheme);
[[nodiscard]] bool has_kana(std::string_view text);

/// The last offset up to `limit` at which a line may end without a space: beside an ideograph, a kana or an emoji, but
/// neither before closing punctuation nor after an opening bracket. 0 if there is none.
[[nodiscard]] std::size_t last_break_without_space(std::string_view text, std::size_t limit);

}  // namespace sandtable::app::fonts
