#include "sim/core/shell_quoting.hpp"

#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace sandtable {
namespace {

std::string line_for(Shell shell, const std::vector<std::string>& words) {
    return shell_command(shell, words);
}

TEST(ShellQuoting, LeavesPlainWordsAlone) {
    for (const Shell shell : {Shell::posix, Shell::none, Shell::cmd, Shell::powershell})
        EXPECT_EQ(line_for(shell, {"claude", "--mcp-config", "a/b_1.json"}), "claude --mcp-config a/b_1.json");
}

TEST(ShellQuoting, QuotesForPosix) {
    EXPECT_EQ(line_for(Shell::posix, {"/my games/run", "it's $HOME", "", "a=b"}),
              R"('/my games/run' 'it'\''s $HOME' '' 'a=b')");
}

TEST(ShellQuoting, EscapesOnlyQuotesAndTheBackslashesBeforeThemForAWindowsProgram) {
    EXPECT_EQ(line_for(Shell::none, {R"(C:\My games\x.exe)", R"(say \"a & b")", R"(a b\)", "", "50%\n"}),
              R"("C:\My games\x.exe" "say \\\"a & b\"" "a b\\" "" "50%)"
              "\n\"");
}

TEST(ShellQuoting, KeepsOperatorsAndVariablesFromCmd) {
    EXPECT_EQ(line_for(Shell::cmd, {"x", "a & b\nc"}), R"(x "a & b c")");
    EXPECT_EQ(line_for(Shell::cmd, {"x", R"(a"&b c)", "|"}), R"(x "a\""&b" c" ""|)");
    EXPECT_EQ(line_for(Shell::cmd, {"x", "a%PATH%"}), R"(x "a%%cd:~,%PATH%%cd:~,%")");
}

TEST(ShellQuoting, QuotesForPowerShell) {
    EXPECT_EQ(line_for(Shell::powershell, {R"(C:\Program Files\sandtable.com)", "script", R"(C:\it's $x’.lua)"}),
              R"(& 'C:\Program Files\sandtable.com' script 'C:\it''s $x’’.lua')");
    EXPECT_EQ(line_for(Shell::powershell, {R"(C:\sandtable.com)", "-a.b"}), R"(C:\sandtable.com '-a.b')");
}

TEST(ShellQuoting, PassesDoubleQuotesAroundPowerShell) {
    EXPECT_EQ(line_for(Shell::powershell, {"claude", R"(Use "next".)", R"({"a":1})"}),
              R"(cmd --% /c claude "Use \"next\"." "{\"a\":1}")");
    EXPECT_EQ(line_for(Shell::powershell, {"my x", ""}), R"(cmd --% /c @"my x" "")");
}

TEST(ShellQuoting, AVariableCannotEndItsQuotesInCmd) {
    EXPECT_EQ(text_for_variable(Shell::cmd, "\" & del x\nb\\"), "' & del x b\\ ");
    EXPECT_EQ(text_for_variable(Shell::posix, "\"a\"\n"), "\"a\"\n");
}

}  // namespace
}  // namespace sandtable
