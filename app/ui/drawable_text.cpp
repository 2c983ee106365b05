#include "app/ui/drawable_text.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/platform/imgui_backend.hpp"
#include "app/ui/text_filter.hpp"
#include "sim/core/code_point.hpp"

namespace sandtable::app::ui {
namespace {

using AsciiSpelling = std::pair<char32_t, std::string_view>;

/// The signs whose loss would change the meaning.
constexpr auto ascii_spellings = std::to_array<AsciiSpelling>({{U'→', "->"},
                                                               {U'←', "<-"},
                                                               {U'↔', "<->"},
                                                               {U'⇒', "=>"},
                                                               {U'≤', "<="},
                                                               {U'≥', ">="},
                                                               {U'≠', "!="},
                                                               {U'≈', "~"},
                                                               {U'−', "-"},
                                                               {U'\u2011', "-"},
                                                               {U'\u2009', " "},
                                                               {U'\u202F', " "}});

/// Punctuation, symbols and dingbats; variation selectors; emoji; and the tags of flags.
bool is_symbol_or_emoji(char32_t character) {
    return (character >= 0x2000 && character < 0x2C00) || (character >= 0xFE00 && character < 0xFE10) ||
           (character >= 0x1F000 && character < 0x20000) || character >= 0xE0000;
}

bool attaches_to_word_before(std::string_view bytes) {
    return bytes == "”" || std::string_view(" \n,.;:!?)").contains(bytes);
}

std::string without_missing_symbols(std::string_view text) {
    // Every character that may be changed begins with such a byte.
    if (std::ranges::none_of(text, [](unsigned char byte) { return byte >= 0xE2; })) return std::string(text);
    std::string drawable;
    drawable.reserve(text.size());
    bool follows_gap = false;
    while (!text.empty()) {
        std::string_view bytes = text;
        const char32_t character = pop_code_point(text);
        bytes.remove_suffix(text.size());
        if (is_symbol_or_emoji(character) && !imgui_backend::has_glyph(character)) {
            const auto spelling = std::ranges::find(ascii_spellings, character, &AsciiSpelling::first);
            if (spelling == ascii_spellings.end()) {
                follows_gap = true;
                continue;
            }
            bytes = spelling->second;
        }
        // The space that set an emoji apart goes with it.
        if (std::exchange(follows_gap, false)) {
            if (bytes == " " && (drawable.empty() || drawable.ends_with('\n'))) continue;
            if (drawable.ends_with(' ') && attaches_to_word_before(bytes)) drawable.pop_back();
        }
        drawable += bytes;
    }
    if (follows_gap && drawable.ends_with(' ')) drawable.pop_back();
    return drawable.empty() ? "[emoji]" : drawable;
}

}  // namespace

std::string drawable_text(std::string_view text) {
    return ScopedTextFilter::apply(without_missing_symbols(text));
}

}  // namespace sandtable::app::ui
