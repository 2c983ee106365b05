#include "app/input/text_line.hpp"

#include <gtest/gtest.h>

namespace sandtable::app {
namespace {

TEST(TextLine, CountsAndErasesWholeCharacters) {
    TextLine line(5);
    line.append("é\n🐎");
    line.append("abcd");
    EXPECT_EQ(line.text(), "é 🐎ab");
    for (int count = 0; count < 3; ++count) line.erase_last();
    EXPECT_EQ(line.text(), "é ");
}

TEST(TextLine, TakesNoControlCharacterFromAPaste) {
    TextLine line(9);
    line.append("a\x1B\x7F\u009B\u2028z");
    EXPECT_EQ(line.text(), "a    z");
}

}  // namespace
}  // namespace sandtable::app
