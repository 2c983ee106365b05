#include <array>
#include <filesystem>
#include <memory>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>

#include <gtest/gtest.h>

#include "sim/core/file_names.hpp"
#include "sim/os/append_file.hpp"
#include "sim/os/background_thread.hpp"
#include "sim/os/file_lock.hpp"
#include "sim/os/files.hpp"
#include "sim/os/paths.hpp"
#include "sim/os/private_folder.hpp"
#include "sim/os/staging_folder.hpp"
#include "sim/os/this_process.hpp"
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
    const ScratchFolder scratch;
    const auto file = scratch.write("key", "secret");
#ifdef _WIN32
    // The folder for all users lets them read what is made in it, and a file keeps that when it moves.
    const auto shared = std::filesystem::path(environment_variable("PUBLIC")) / scratch.path().filename();
    ASSERT_TRUE(write_file(shared, "secret"));
    std::filesystem::rename(shared, file);
#else
    permissions(file, std::filesystem::perms::others_read, std::filesystem::perm_options::add);
#endif
    EXPECT_EQ(read_private_file(PrivateFolder::open(scratch.path()).value().open_file("key"), 100), "");
}

TEST(PrivateFolder, RemovesAFileThatIsOpenAndFreesItsName) {
    const ScratchFolder scratch;
    const auto folder = PrivateFolder::create(scratch.path() / "keys").value();
    EXPECT_TRUE(folder.is_private());
    const std::scoped_lock lock(folder);
    const auto first = folder.write_locked_file("key", "draft", "first").value();
    folder.remove_file("key");
    EXPECT_TRUE(folder.file_names().empty());
    EXPECT_FALSE(folder.open_file("key"));
    EXPECT_TRUE(folder.write_locked_file("draft", "key", "second"));
    EXPECT_FALSE(PrivateFolder::create(scratch.write("file", "")));
}

TEST(FileLock, LetsOthersReadTheFile) {
    const ScratchFolder folder;
    auto file = AppendFile::create_new(folder.path() / "replay").value();
    lock_file(file.handle());
    EXPECT_FALSE(file.append("a\nb\r\n\x1A."));
    EXPECT_EQ(read_file(folder.path() / "replay").value(), "a\nb\r\n\x1A.");
    const auto other = AppendFile::open_or_create(folder.path() / "replay").value();
    EXPECT_TRUE(try_lock_file(other.handle()) == std::errc::operation_would_block);
    unlock_file(file.handle());
    EXPECT_FALSE(try_lock_file(other.handle()));
}

TEST(WriteFile, MakesFoldersAndReplacesFilesWithNamesInAnyAlphabet) {
    const ScratchFolder folder;
    const auto file = folder.path() / "Mes cartes é" / "карта 地图 🗺.json";
    ASSERT_TRUE(write_file(file, "one"));
    ASSERT_TRUE(write_file(file, "two\n"));
    EXPECT_EQ(read_file(file).value(), "two\n");
    EXPECT_EQ(PrivateFolder::open(file.parent_path()).value().file_names(),
              std::vector<std::string>{"карта 地图 🗺.json"});
}

TEST(StagingFolder, PutsItsFileInPlaceAndLeavesNothingElse) {
    const ScratchFolder folder;
    const auto file = folder.write("vidéo.mp4", "old");
    {
        const auto staging = StagingFolder::create_for(file).value();
        ASSERT_TRUE(write_file(staging.path() / "made", "new"));
        EXPECT_EQ(read_file(file).value(), "old");
        ASSERT_TRUE(staging.commit("made"));
    }
    EXPECT_EQ(read_file(file).value(), "new");
    EXPECT_EQ(PrivateFolder::open(folder.path()).value().file_names(), std::vector<std::string>{"vidéo.mp4"});
    EXPECT_FALSE(StagingFolder::create_for(folder.path()));
    EXPECT_FALSE(StagingFolder::create_for(folder.path() / "missing" / "video.mp4"));
}

TEST(FileNames, KnowsWhatWindowsForbids) {
    for (const char* name : {"two-fords.json", "карта.json", ".lock", "console.json", "com10", "a b"})
        EXPECT_TRUE(is_windows_file_name(name)) << name;
    for (const char* name : {"", "con", "NUL.json", "Aux .tar.gz", "lpt1", "10:30.mp4", "why?", "a.", "a ", "a\tb"})
        EXPECT_FALSE(is_windows_file_name(name)) << name;
}

#ifdef _WIN32
TEST(WriteFile, NamesTheCauseForADeviceAStreamAndAMissingDrive) {
    const auto says = [](const auto& result, int code) {
        return !result && result.error().message.contains(std::system_category().message(code));
    };
    constexpr int invalid_drive = 15;
    constexpr int invalid_name = 123;
    const ScratchFolder folder;
    EXPECT_TRUE(says(write_file(folder.path() / "10:30.html", ""), invalid_name));
    EXPECT_TRUE(says(StagingFolder::create_for(folder.path() / "nul.mp4"), invalid_name));
    EXPECT_TRUE(says(write_file("B:/pages/match.html", ""), invalid_drive));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}
#endif

TEST(Paths, ATemporaryFolderIsPrivate) {
    const auto folder = create_temporary_folder("sandtable-test-").value();
    EXPECT_TRUE(folder.is_absolute());
    EXPECT_TRUE(PrivateFolder::open(folder).value().is_private());
    EXPECT_TRUE(std::filesystem::remove(folder));
}

TEST(ThisProcess, MeasuresItself) {
    while (thread_cpu_seconds() < 0.02) std::ignore = random_seed();
    EXPECT_GT(cpu_seconds(), 0.01);
    EXPECT_GT(peak_memory_megabytes(), 1);
    EXPECT_LT(peak_memory_megabytes(), 100'000);
    EXPECT_TRUE(is_regular_file(executable_path()));
}

TEST(BackgroundThread, FinishesItsWorkAndDestroysItsOwnVariables) {
    const auto shared = std::make_shared<int>(0);
    BackgroundThread::start(1 << 20, [&] {
        thread_local std::vector<std::shared_ptr<int>> copies;
        copies.assign(100, shared);
        *shared = 1;
    }).reset();
    EXPECT_EQ(*shared, 1);
    EXPECT_EQ(shared.use_count(), 1);
}

}  // namespace
}  // namespace sandtable::os
