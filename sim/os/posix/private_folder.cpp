#include "sim/os/private_folder.hpp"

#include <cerrno>
#include <cstdio>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "sim/os/file_lock.hpp"
#include "sim/os/posix/posix.hpp"

namespace sandtable::os {
namespace {

constexpr mode_t private_folder_mode = 0700;
constexpr mode_t group_and_other_bits = 0077;

bool is_owner_only(const Handle& file) {
    struct stat info{};
    return fstat(descriptor_of(file), &info) == 0 && info.st_uid == geteuid() &&
           (info.st_mode & group_and_other_bits) == 0;
}

Handle open_folder(const std::filesystem::path& path) {
    return Handle(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
}

}  // namespace

std::expected<PrivateFolder, std::string> PrivateFolder::create(const std::filesystem::path& path) {
    if (mkdir(path.c_str(), private_folder_mode) != 0 && errno != EEXIST)
        return std::unexpected(last_error().message());
    Handle handle = open_folder(path);
    if (!handle && (errno == ENOTDIR || errno == ELOOP)) return std::unexpected("it is a link or a file, not a folder");
    if (!handle || fchmod(descriptor_of(handle), private_folder_mode) != 0)
        return std::unexpected(last_error().message());
    if (!is_owner_only(handle)) return std::unexpected("the folder is not this user's alone");
    return PrivateFolder(path, std::move(handle));
}

std::optional<PrivateFolder> PrivateFolder::open(const std::filesystem::path& path) {
    Handle handle = open_folder(path);
    if (!handle) return std::nullopt;
    return PrivateFolder(path, std::move(handle));
}

bool PrivateFolder::is_private() const {
    return is_owner_only(handle_);
}

void PrivateFolder::lock() const {
    lock_file(handle_);
}

void PrivateFolder::unlock() const {
    unlock_file(handle_);
}

std::vector<std::string> PrivateFolder::file_names() const {
    std::vector<std::string> names;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(path_, failure), end; !failure && entry != end;
         entry.increment(failure))
        names.push_back(entry->path().filename().string());
    return names;
}

Handle PrivateFolder::open_file(const std::string& name) const {
    return Handle(openat(descriptor_of(handle_), name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
}

SystemResult<Handle> PrivateFolder::write_locked_file(const std::string& name, const std::string& draft_name,
                                                      std::string_view text) const {
    const int folder = descriptor_of(handle_);
    Handle file(openat(folder, draft_name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, private_file_mode));
    if (!file) return std::unexpected(last_error());

    const ssize_t written = write(descriptor_of(file), text.data(), text.size());
    std::error_code failure = written < 0 ? last_error() : std::error_code();
    // A short write sets no error, and can only mean a full disk.
    if (!failure && written != std::ssize(text)) failure = std::make_error_code(std::errc::no_space_on_device);
    if (!failure) failure = try_lock_file(file);
    if (!failure && renameat(folder, draft_name.c_str(), folder, name.c_str()) != 0) failure = last_error();
    if (!failure) return file;
    remove_file(draft_name);
    return std::unexpected(failure);
}

bool PrivateFolder::is_same_file(const std::string& name, const Handle& file) const {
    struct stat opened{};
    struct stat named{};
    return fstat(descriptor_of(file), &opened) == 0 &&
           fstatat(descriptor_of(handle_), name.c_str(), &named, AT_SYMLINK_NOFOLLOW) == 0 &&
           opened.st_ino == named.st_ino;
}

void PrivateFolder::remove_file(const std::string& name) const {
    unlinkat(descriptor_of(handle_), name.c_str(), 0);
}

std::string read_private_file(const Handle& file, std::size_t max_bytes) {
    if (!is_owner_only(file)) return {};
    std::string text(max_bytes, '\0');
    text.resize(transfer_of(read(descriptor_of(file), text.data(), text.size())).bytes);
    return text;
}

}  // namespace sandtable::os
