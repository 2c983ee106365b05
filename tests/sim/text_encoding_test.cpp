#include "sim/core/text_encoding.hpp"

#include <string>

#include <gtest/gtest.h>

#include "sim/core/text.hpp"

namespace sandtable {
namespace {

std::string utf16_bytes(std::u16string_view units, bool little_endian) {
    std::string bytes;
    for (const char16_t unit : units) {
        const auto low = static_cast<char>(unit & 0xFFU);
        const auto high = static_cast<char>(unit >> 8U);
        bytes += little_endian ? std::string{low, high} : std::string{high, low};
    }
    return bytes;
}

TEST(TextEncoding, DecodesUtf16InEitherByteOrderWithOrWithoutAMark) {
    for (const bool little_endian : {true, false}) {
        EXPECT_EQ(decode_text(utf16_bytes(u"{é€𝄞}\r\n", little_endian)), "{é€𝄞}\n");
        EXPECT_EQ(decode_text(utf16_bytes(u"\uFEFF€\r", little_endian)), "€\n");
    }
}

TEST(TextEncoding, DecodesLongTextWhole) {
    std::u16string units = u"{";
    std::string expected = "{";
    for (int copy = 0; copy < 10'000; ++copy) {
        units += u"€𝄞";
        expected += "€𝄞";
    }
    EXPECT_EQ(decode_text(utf16_bytes(units, true)), expected);
}

TEST(TextEncoding, DropsAnOddLastByteOfUtf16) {
    EXPECT_EQ(decode_text(utf16_bytes(u"{}", true) + "x"), "{}");
}

TEST(TextEncoding, KeepsTheTextAroundALoneSurrogate) {
    EXPECT_EQ(decode_text(utf16_bytes(u"{\xD834x}", true)), "{\U0001D078}");
    const std::string lone_low = decode_text(utf16_bytes(u"{\xDD1E}", true));
    EXPECT_TRUE(lone_low.starts_with('{') && lone_low.ends_with('}'));
#ifdef _WIN32
    EXPECT_EQ(lone_low, "{\uFFFD}");
#else
    EXPECT_FALSE(is_utf8(lone_low));
#endif
    EXPECT_TRUE(decode_text(utf16_bytes(u"{}\xD834", true)).starts_with("{}"));
}

TEST(TextEncoding, DecodesWindows1252WithAQuestionMarkForEachUndefinedByte) {
    EXPECT_EQ(decode_text("\x80 \x9F \xE9 \x81\x8D\x8F\x90\x9D \xFF"), "€ Ÿ é ????? ÿ");
}

}  // namespace
}  // namespace sandtable
