#include "app/page/private_text.hpp"

#include <gtest/gtest.h>

namespace sandtable::app {
namespace {

TEST(PrivateText, RemovesWindowsPaths) {
    for (const std::string path : {R"(C:\Users\ann\maps\x.json)", "C:/Users/Ann Lee/x",
                                   R"(C:\Users\Ann Lee\My maps\x.json)", R"(\\server\ann\x)"}) {
        EXPECT_EQ(without_private_text("See " + path + ". Then attack"), "See ***. Then attack");
    }
}

TEST(PrivateText, KeepsTextThatOnlyResemblesAWindowsPath) {
    for (const char* text : {"Plan A: hold", "https://example.org", R"(a \\ b)", R"(\\frac)", "A:/"})
        EXPECT_EQ(without_private_text(text), text);
}

}  // namespace
}  // namespace sandtable::app
