#include "app/platform/fonts/unicode.hpp"

#include <gtest/gtest.h>

#include "sim/core/text.hpp"

namespace sandtable::app::fonts {
namespace {

Words parts_of(std::string_view text, std::string_view (*pop)(std::string_view&)) {
    Words parts;
    while (!text.empty()) parts.push_back(pop(text));
    return parts;
}

/// The first line of the text, if only `fitting` fits.
std::string_view line_of(std::string_view text, std::string_view fitting) {
    return text.substr(0, last_break_without_space(text, fitting.size()));
}

TEST(Unicode, AGraphemeIsAWholeEmojiFlagOrAccentedLetter) {
    const Words signs{"e\u0301", "👨\u200D👩\u200D👧", "👍🏽", "🇯🇵",     "🇫🇷",   "1\uFE0F\u20E3",
                      "丘",      "\u1112\u1161\u11AB", "\n",   "\u0301", "\xFF", "a"};
    std::string text;
    for (const std::string_view sign : signs) text += sign;
    EXPECT_EQ(parts_of(text, pop_grapheme), signs);
}

TEST(Unicode, OnlyScriptsThatJoinTheirLettersAreShapedByTheWord) {
    EXPECT_EQ(parts_of("سلام नमस्ते山丘ệ", pop_shaping_unit), (Words{"سلام", " ", "नमस्ते", "山", "丘", "ệ"}));
}

TEST(Unicode, ASymbolIsAnEmojiByDefaultOrWhenAskedTo) {
    for (const char* emoji : {"🐎", "✅", "⚔\uFE0F", "1\uFE0F\u20E3", "☝🏽"})
        EXPECT_EQ(font_use_of(emoji), FontUse::emoji) << emoji;
    for (const char* symbol : {"⚔", "→", "✅\uFE0E", "1"}) EXPECT_EQ(font_use_of(symbol), FontUse::general) << symbol;
}

TEST(Unicode, ALineEndsBetweenIdeographsButKeepsPunctuationAndWordsTogether) {
    EXPECT_EQ(line_of("先占山丘再守", "先占山"), "先占山");
    EXPECT_EQ(line_of("先占山丘，再守", "先占山丘"), "先占山");
    EXPECT_EQ(line_of("先占「山丘」", "先占「"), "先占");
    EXPECT_EQ(line_of("派出knights去", "派出knig"), "派出");
    EXPECT_EQ(line_of("🐎👍🏽👍🏽", "🐎👍"), "🐎");
    EXPECT_EQ(line_of("언덕을 점령", "언덕"), "");
    EXPECT_EQ(line_of("voilà tout", "voilà to"), "");
}

}  // namespace
}  // namespace sandtable::app::fonts
