// The children in these tests are this test program, started with the argument `as-child` and a role.

#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <tuple>
#include <vector>

#include <gtest/gtest.h>

#include "sim/core/shell_quoting.hpp"
#include "sim/os/child_process.hpp"
#include "sim/os/file_lock.hpp"
#include "sim/os/files.hpp"
#include "sim/os/paths.hpp"
#include "sim/os/piped_program.hpp"
#include "sim/os/signals.hpp"
#include "sim/os/standard_streams.hpp"
#include "sim/os/this_process.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::os {
namespace {

using Arguments = std::vector<std::string>;

/// GoogleTest prints a few lines before a child's own output.
constexpr std::string_view child_output_mark = "<child>";

/// False if it is still not so after a minute.
bool comes_true(const auto& condition) {
    for (int tries = 0; tries < 6000 && !condition(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return condition();
}

Arguments as_child(Arguments role) {
    role.insert(role.begin(), "as-child");
    return role;
}

void print_as_child(std::string_view text) {
    std::ignore = write_all(OutputStream::standard_output, text);
}

int play_child_role(const std::string& role, const Arguments& arguments) {
    if (role == "echo") {
        for (const std::string& argument : arguments) print_as_child('[' + argument + ']');
    } else if (role == "getenv") {
        for (const std::string& name : arguments) print_as_child('[' + environment_variable(name) + ']');
    } else if (role == "copy") {
        std::array<char, 5000> bytes{};
        for (IoResult got; got = read_stdin(bytes), !got.is_final();) print_as_child({bytes.data(), got.bytes});
    } else if (role == "lock") {
        catch_interrupts();
        std::optional<LockFile> lock;
        // The test takes the lock for a moment whenever it looks at it.
        comes_true([&] { return lock || (lock = LockFile::try_acquire(arguments[0])); });
        return comes_true(was_interrupted) ? 7 : 1;
    } else if (role == "supervise") {
        const auto child =
            ChildProcess::start({.command = ChildProcess::Program{executable_path(), as_child({"lock", arguments[0]})},
                                 .working_folder = arguments[1],
                                 .environment = {},
                                 .temporary_folder = arguments[1]},
                                [](std::string_view) {});
        // It ends with no destructors, as if it had been killed.
        std::_Exit(comes_true([&] { return is_file_locked(std::filesystem::path(arguments[0])); }) ? 0 : 1);
    }
    return 0;
}

class ChildRoles : public testing::Environment {
    void SetUp() override {
        const Arguments words = testing::internal::GetArgvs();
        if (words.size() < 3 || words[1] != "as-child") return;
        print_as_child(child_output_mark);
        std::_Exit(play_child_role(words[2], {words.begin() + 3, words.end()}));
    }
};
[[maybe_unused]] const auto* const child_roles = testing::AddGlobalTestEnvironment(new ChildRoles);

/// What a command prints, after the mark if there is one. It must exit with `status`.
std::string output_of(const ChildProcess::Options& options, int status = 0) {
    std::string output;
    auto process = ChildProcess::start(options, [&](std::string_view bytes) { output += bytes; }).value();
    comes_true([&] { return process->exit_status().has_value(); });
    EXPECT_EQ(process->exit_status(), status);
    process.reset();
    const std::size_t mark = output.find(child_output_mark);
    return mark == std::string::npos ? output : output.substr(mark + child_output_mark.size());
}

std::string shell_line_for_child(const Arguments& role) {
    Arguments words = as_child(role);
    words.insert(words.begin(), executable_path().string());
    return shell_command(command_shell, words);
}

std::string bracketed(const Arguments& arguments) {
    std::string text;
    for (const std::string& argument : arguments) text += '[' + argument + ']';
    return text;
}

/// With no percent sign, which the batch files of Wine, unlike those of Windows, expand a second time.
const Arguments awkward_arguments{"two words", "",          R"(say "yes" & "no)", "a|b>c^(d)", R"(C:\a b\)",
                                  R"(\"\\")",  "é 地图 🗺", "$PATH `x` 'y' *",    "!PATH!",    R"({"a":"b c"})"};

TEST(ChildProcess, RunsInItsFolderWithItsEnvironmentAndGivesItsStatus) {
    const ScratchFolder folder;
    ASSERT_TRUE(write_file(folder.path() / "file", "text"));
    const bool is_cmd = command_shell == Shell::cmd;
    const std::string command = is_cmd ? "echo %WORD%&type file>&2&exit 3" : "echo $WORD; cat file >&2; exit 3";
    EXPECT_EQ(output_of({command, folder.path(), {{"WORD", "hello"}}}, 3), is_cmd ? "hello\r\ntext" : "hello\ntext");
}

TEST(ChildProcess, HidesVariablesAndAddsOthersInAnyAlphabet) {
    set_default_environment_variable("SANDTABLE_TEST_KEPT", "kept");
    set_default_environment_variable("SANDTABLE_TEST_KEY", "secret");
    const ChildProcess::Program program{executable_path(),
                                        as_child({"getenv", "SANDTABLE_TEST_KEPT", "SANDTABLE_TEST_KEY", "WORD"})};
    EXPECT_EQ(output_of({program, ".", {{"WORD", "é 地图"}}, {"SANDTABLE_TEST_KEY"}}), "[kept][][é 地图]");
}

TEST(ChildProcess, GivesAProgramItsArgumentsUnchanged) {
    Arguments arguments = awkward_arguments;
    arguments.insert(arguments.end(), {"two\nlines", "%PATH%"});
    Arguments role = arguments;
    role.insert(role.begin(), "echo");
    EXPECT_EQ(output_of({ChildProcess::Program{executable_path(), as_child(role)}, ".", {}}), bracketed(arguments));
}

TEST(ChildProcess, AQuotedShellLineExpandsNoVariable) {
    EXPECT_EQ(output_of({shell_line_for_child({"echo", "%PATH%", "$PATH", "50% & 60%"}), ".", {}}),
              "[%PATH%][$PATH][50% & 60%]");
}

TEST(ChildProcess, GivesAScriptItsArgumentsUnchanged) {
    const ScratchFolder folder;
    // Like the scripts through which npm starts a program.
    const bool is_cmd = command_shell == Shell::cmd;
    const auto script = folder.path() / "my é & tools" / (is_cmd ? "client.cmd" : "client");
    ASSERT_TRUE(write_file(script, is_cmd ? "@\"%PROGRAM%\" as-child echo %*\r\n"
                                          : "#!/bin/sh\nexec \"$PROGRAM\" as-child echo \"$@\"\n"));
    permissions(script, std::filesystem::perms::owner_all);
    EXPECT_EQ(
        output_of({ChildProcess::Program{script, awkward_arguments}, ".", {{"PROGRAM", executable_path().string()}}}),
        bracketed(awkward_arguments));
}

TEST(ChildProcess, AForcedStopEndsTheWholeTreeWithTheShellsStatusForAKill) {
    const ScratchFolder folder;
    const auto lock = folder.path() / "lock";
    // The second command keeps the shell between this program and the first.
    const std::string command = shell_line_for_child({"lock", lock.string()}) + " && exit 1";
    const auto process = ChildProcess::start({command, folder.path(), {}}, [](std::string_view) {}).value();
    ASSERT_TRUE(comes_true([&] { return is_file_locked(lock); }));
    EXPECT_FALSE(process->exit_status());
    process->stop(ChildProcess::StopMode::force);
    EXPECT_TRUE(comes_true([&] { return !is_file_locked(lock) && process->exit_status(); }));
    EXPECT_EQ(process->exit_status(), 137);
}

TEST(ChildProcess, EndsAndLosesItsFolderWhenItsParentDies) {
    const ScratchFolder folder;
    const auto lock = folder.path() / "lock";
    const auto temporary = folder.path() / "temporary é";
    ASSERT_TRUE(write_file(temporary / "token", "secret"));
    const auto parent =
        PipedProgram::start({executable_path(), as_child({"supervise", lock.string(), temporary.string()})},
                            [](std::string_view) {})
            .value();
    ASSERT_EQ(parent->wait(std::chrono::minutes(1)), 0);
    std::error_code ignored;
    EXPECT_TRUE(comes_true([&] { return !is_file_locked(lock) && !exists(temporary, ignored); }));
}

TEST(PipedProgram, CarriesEveryByteBothWays) {
    catch_interrupts();
    std::vector<std::uint8_t> bytes(3 << 20);
    for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = static_cast<std::uint8_t>(at % 251);
    std::string output;
    auto program = PipedProgram::start({executable_path(), as_child({"copy"})}, [&](std::string_view text) {
                       output += text;
                   }).value();
    for (std::span<const std::uint8_t> rest = bytes; !rest.empty();) {
        const IoResult written = program->write_input(rest, std::chrono::milliseconds(100));
        ASSERT_FALSE(written.is_final());
        rest = rest.subspan(written.bytes);
    }
    program->close_input();
    EXPECT_EQ(program->wait(std::chrono::minutes(1)), 0);
    program.reset();
    EXPECT_TRUE(output.ends_with(std::string(child_output_mark) + std::string(bytes.begin(), bytes.end())));
}

TEST(PipedProgram, ARequestToStopLetsItCleanUp) {
    catch_interrupts();
    const ScratchFolder folder;
    const auto lock = folder.path() / "lock";
    const auto program =
        PipedProgram::start({executable_path(), as_child({"lock", lock.string()})}, [](std::string_view) {}).value();
    ASSERT_TRUE(comes_true([&] { return is_file_locked(lock); }));
    EXPECT_FALSE(program->wait({}));
    program->request_stop();
    EXPECT_EQ(program->wait(std::chrono::minutes(1)), 7);
    EXPECT_TRUE(program->write_input(std::array<std::uint8_t, 1>{}, {}).is_final());
}

TEST(ProgramOnPath, FindsTheShellAndNoOtherName) {
    const auto shell = program_on_path(command_shell == Shell::cmd ? "cmd" : "sh");
    EXPECT_TRUE(shell.is_absolute() && is_regular_file(shell));
    EXPECT_TRUE(program_on_path("no-such-program").empty());
}

}  // namespace
}  // namespace sandtable::os
