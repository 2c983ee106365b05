#include "app/platform/fonts/unicode.hpp"

#include <algorithm>
#include <array>

#include <hb.h>

#include "sim/core/code_point.hpp"

namespace sandtable::app::fonts {
namespace {

constexpr char32_t zero_width_non_joiner = 0x200C;
constexpr char32_t zero_width_joiner = 0x200D;
/// The longest emoji has 10. The limit keeps a pile of accents from covering other lines.
constexpr int max_characters_in_grapheme = 12;
/// Thai and its neighbours have no spaces, and their lines must still wrap.
constexpr int max_graphemes_in_word = 14;

constexpr bool is_between(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

char32_t first_character(std::string_view text) {
    return text.empty() ? 0 : pop_code_point(text);
}

hb_unicode_general_category_t category_of(char32_t character) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

hb_script_t script_of(char32_t character) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), character);
}

bool is_half_of_flag(char32_t character) {
    return is_between(character, 0x1F1E6, 0x1F1FF);
}

bool is_pictograph(char32_t character) {
    return is_between(character, 0x2190, 0x2BFF) || is_between(character, 0x1F000, 0x1FAFF);
}

/// Other symbols are emoji only when a variation selector asks for it.
bool is_emoji_by_default(char32_t character) {
    constexpr std::u32string_view among_symbols =
        U"⌚⌛⏩⏪⏫⏬⏰⏳◽◾☔☕♈♉♊♋♌♍♎♏♐♑♒♓♿⚓⚡⚪⚫⚽"
        U"⚾⛄⛅⛎⛔⛪⛲⛳⛵⛺⛽✅✊✋✨❌❎❓❔❕❗➕➖➗➰➿⬛⬜⭐⭕";
    return is_between(character, 0x1F000, 0x1FAFF) || (is_pictograph(character) && among_symbols.contains(character));
}

bool is_kana(char32_t character) {
    return is_between(character, 0x3041, 0x30FF) || is_between(character, 0x31F0, 0x31FF) ||
           is_between(character, 0xFF66, 0xFF9F);
}

bool is_hangul(char32_t character) {
    return is_between(character, 0x1100, 0x11FF) || is_between(character, 0x3130, 0x318F) ||
           is_between(character, 0xAC00, 0xD7FF);
}

/// Includes their punctuation and the full-width forms.
bool is_ideograph(char32_t character) {
    return is_between(character, 0x2E80, 0x9FFF) || is_between(character, 0xF900, 0xFAFF) ||
           is_between(character, 0xFE30, 0xFE4F) || is_between(character, 0xFF00, 0xFFEF) ||
           is_between(character, 0x20000, 0x3FFFF);
}

bool is_shaped_by_word(hb_script_t script) {
    constexpr std::array by_grapheme{HB_SCRIPT_HAN,   HB_SCRIPT_COMMON,  HB_SCRIPT_HIRAGANA, HB_SCRIPT_KATAKANA,
                                     HB_SCRIPT_LATIN, HB_SCRIPT_HANGUL,  HB_SCRIPT_BOPOMOFO, HB_SCRIPT_CYRILLIC,
                                     HB_SCRIPT_GREEK, HB_SCRIPT_UNKNOWN, HB_SCRIPT_INHERITED};
    return std::ranges::find(by_grapheme, script) == by_grapheme.end();
}

/// Korean is left out, because it has spaces between its words.
bool allows_break_beside(std::string_view grapheme) {
    const FontUse use = font_use_of(grapheme);
    return use != FontUse::general && use != FontUse::korean;
}

bool may_begin_line(char32_t character) {
    constexpr std::u32string_view closing =
        U",.;:!?)]}%”’…、。，．：；！？）］｝〉》」』】〕〗・ー々～％"
        U"ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    return character != U' ' && !closing.contains(character);
}

bool may_end_line(char32_t character) {
    return !std::u32string_view(U" ([{“‘（［｛〈《「『【〔〖").contains(character);
}

}  // namespace

bool is_skin_tone(char32_t character) {
    return is_between(character, 0x1F3FB, 0x1F3FF);
}

bool extends_grapheme(char32_t character) {
    if (character < 0x300 || is_between(character, 0x4E00, 0x9FFF)) return false;
    const hb_unicode_general_category_t category = category_of(character);
    // Korean can be spelled as a consonant, followed by these vowels and final consonants.
    const bool ends_syllable = is_between(character, 0x1160, 0x11FF);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || character == zero_width_joiner ||
           character == zero_width_non_joiner || is_skin_tone(character) || ends_syllable ||
           is_between(character, 0xE0020, 0xE007F);
}

bool is_invisible(char32_t character) {
    const hb_unicode_general_category_t category = category_of(character);
    const bool is_variation_selector = is_between(character, 0xFE00, 0xFE0F) || is_between(character, 0xE0100, 0xE01EF);
    return is_variation_selector || category == HB_UNICODE_GENERAL_CATEGORY_CONTROL ||
           category == HB_UNICODE_GENERAL_CATEGORY_FORMAT || is_between(character, 0x2028, 0x2029);
}

bool is_space(char32_t character) {
    return category_of(character) == HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR;
}

std::string_view pop_grapheme(std::string_view& text) {
    const std::string_view whole = text;
    const char32_t first = pop_code_point(text);
    char32_t last = first;
    for (int count = 1; first >= U' ' && !text.empty() && count < max_characters_in_grapheme; ++count) {
        std::string_view rest = text;
        const char32_t next = pop_code_point(rest);
        const bool is_joined = last == zero_width_joiner && is_pictograph(first) && is_pictograph(next);
        const bool completes_flag = count == 1 && is_half_of_flag(first) && is_half_of_flag(next);
        if (!is_joined && !completes_flag && !extends_grapheme(next)) break;
        last = next;
        text = rest;
    }
    return whole.substr(0, whole.size() - text.size());
}

std::string_view pop_shaping_unit(std::string_view& text) {
    const std::string_view whole = text;
    const hb_script_t script = script_of(first_character(pop_grapheme(text)));
    if (is_shaped_by_word(script)) {
        for (int count = 1; count < max_graphemes_in_word && script_of(first_character(text)) == script; ++count)
            pop_grapheme(text);
    }
    return whole.substr(0, whole.size() - text.size());
}

FontUse font_use_of(std::string_view grapheme) {
    const char32_t first = pop_code_point(grapheme);
    const char32_t second = first_character(grapheme);
    constexpr char32_t as_text = 0xFE0E;
    constexpr char32_t as_emoji = 0xFE0F;
    constexpr char32_t keycap = 0x20E3;
    if (second == as_emoji || second == keycap || (second != as_text && is_emoji_by_default(first)) ||
        (is_pictograph(first) && is_skin_tone(second)))
        return FontUse::emoji;
    if (is_kana(first)) return FontUse::japanese;
    if (is_hangul(first)) return FontUse::korean;
    return is_ideograph(first) ? FontUse::chinese : FontUse::general;
}

bool has_kana(std::string_view text) {
    while (!text.empty()) {
        if (is_kana(pop_code_point(text))) return true;
    }
    return false;
}

std::size_t last_break_without_space(std::string_view text, std::size_t limit) {
    if (std::ranges::all_of(text.substr(0, limit + 1), [](unsigned char byte) { return byte < 0x80; })) return 0;
    std::size_t found = 0;
    std::string_view rest = text;
    std::string_view before = pop_grapheme(rest);
    for (std::size_t at = before.size(); at <= limit && !rest.empty(); at += before.size()) {
        const std::string_view after = pop_grapheme(rest);
        if ((allows_break_beside(before) || allows_break_beside(after)) && may_end_line(first_character(before)) &&
            may_begin_line(first_character(after)))
            found = at;
        before = after;
    }
    return found;
}

}  // namespace sandtable::app::fonts
