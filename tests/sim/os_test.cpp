#include <array>
#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <gtest/gtest.h>

#include "sim/os/append_file.hpp"
#include "sim/os/child_process.hpp"
#include "sim/os/file_lock.hpp"
#include "sim/os/files.hpp"
#include "sim/os/private_folder.hpp"
#include "tests/sim/scratch_folder.hpp"

namespace sandtable::os {
namespace {

TEST(AppendFile, AppendsAfterWhatTruncatingLeaves) {
    const ScratchFolder folder;
    const auto path = folder.write("log", "one two");
    auto file = AppendFile::open_or_create(path).value();
    EXPECT_FALSE(file.truncate(4));
    EXPECT_FALSE(file.append("three"));
    EXPECT_EQ(file.size(), 9U);
    EXPECT_EQ(file.bytes_appended(), 5U);
    std::array<char, 3> middle{};
    EXPECT_FALSE(file.read_at(2, middle));
    EXPECT_EQ(std::string(middle.begin(), middle.end()), "e t");
    EXPECT_EQ(read_file(path).value(), "one three");
}

TEST(AppendFile, CreateNewLeavesAnExistingFileAlone) {
    const ScratchFolder folder;
    const auto path = folder.write("taken", "kept");
    const auto file = AppendFile::create_new(path);
    ASSERT_FALSE(file);
    EXPECT_TRUE(file.error() == std::errc::file_exists);
    EXPECT_EQ(read_file(path).value(), "kept");
}

TEST(LockFile, ExcludesOthersUntilItIsDestroyed) {
    const ScratchFolder folder;
    const auto path = folder.path() / "lock";
    EXPECT_FALSE(is_file_locked(path));
    auto lock = LockFile::try_acquire(path);
    ASSERT_TRUE(lock);
    EXPECT_TRUE(is_file_locked(path));
    EXPECT_FALSE(LockFile::try_acquire(path));
    lock.reset();
    EXPECT_TRUE(LockFile::try_acquire(path));
}

TEST(PrivateFolder, KnowsWhenAFileHasBeenReplaced) {
    const ScratchFolder scratch;
    const auto folder = PrivateFolder::create(scratch.path() / "keys").value();
    const auto first = folder.write_locked_file("key", "draft", "first").value();
    EXPECT_TRUE(folder.is_same_file("key", first));
    EXPECT_TRUE(is_file_locked(folder.open_file("key")));
    const auto second = folder.write_locked_file("key", "draft", "second").value();
    EXPECT_FALSE(folder.is_same_file("key", first));
    EXPECT_EQ(folder.file_names(), std::vector<std::string>{"key"});
    EXPECT_EQ(read_private_file(folder.open_file("key"), 100), "second");
}

TEST(PrivateFolder, DoesNotReadAFileThatOthersCanRead) {
    namespace fs = std::filesystem;
    const ScratchFolder scratch;
    fs::permissions(scratch.write("key", "secret"), fs::perms::others_read, fs::perm_options::add);
    EXPECT_EQ(read_private_file(PrivateFolder::open(scratch.path()).value().open_file("key"), 100), "");
}

/// Empty if the command is still running after a minute.
std::optional<int> wait_for_exit(const ChildProcess& process) {
    for (int tries = 0; tries < 6000 && !process.exit_status(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return process.exit_status();
}

TEST(ChildProcess, RunsInItsFolderWithItsEnvironmentAndGivesItsStatus) {
    const ScratchFolder folder;
    ASSERT_TRUE(write_file(folder.path() / "file", ""));
    std::string output;
    const auto process = ChildProcess::start({"echo $WORD; ls >&2; exit 3", folder.path(), {{"WORD", "hello"}}},
                                             [&](std::string_view bytes) { output += bytes; })
                             .value();
    EXPECT_EQ(wait_for_exit(*process), 3);
    process->flush_output();
    EXPECT_EQ(output, "hello\nfile\n");
}

TEST(ChildProcess, AForcedStopGivesTheShellsStatusForAKill) {
    const ScratchFolder folder;
    const auto process = ChildProcess::start({"sleep 100", folder.path(), {}}, [](std::string_view) {}).value();
    EXPECT_FALSE(process->exit_status());
    process->stop(ChildProcess::StopMode::force);
    EXPECT_EQ(wait_for_exit(*process), 137);
}

}  // namespace
}  // namespace sandtable::os
