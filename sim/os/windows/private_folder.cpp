#include "sim/os/private_folder.hpp"

#include "sim/os/entropy.hpp"
#include "sim/os/file_lock.hpp"
#include "sim/os/file_system.hpp"
#include "sim/os/windows/access_lists.hpp"

namespace sandtable::os {
namespace {

constexpr std::string_view folder_lock_name = ".lock";
constexpr std::string_view removed_file_prefix = ".removed-";
constexpr DWORD follow_no_link = FILE_FLAG_OPEN_REPARSE_POINT;

Handle open_folder(const std::filesystem::path& path, DWORD access) {
    return open_shared(path, access | FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | follow_no_link);
}

/// All zero if the file is not open.
BY_HANDLE_FILE_INFORMATION information_on(const Handle& file) {
    BY_HANDLE_FILE_INFORMATION information{};
    if (file) GetFileInformationByHandle(win32_handle(file), &information);
    return information;
}

bool is_real_folder(const Handle& file) {
    constexpr DWORD kind = FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT;
    return (information_on(file).dwFileAttributes & kind) == FILE_ATTRIBUTE_DIRECTORY;
}

}  // namespace

std::expected<PrivateFolder, std::string> PrivateFolder::create(const std::filesystem::path& path) {
    auto access = UserOnlyAccess::make();
    if (!access) return std::unexpected(access.error().message());
    if (!CreateDirectoryW(path.c_str(), access->attributes()) && GetLastError() != ERROR_ALREADY_EXISTS)
        return std::unexpected(last_error().message());
    Handle handle = open_folder(path, READ_CONTROL | WRITE_DAC);
    if (!handle) return std::unexpected(last_error().message());
    if (!is_real_folder(handle)) return std::unexpected("it is a link or a file, not a folder");
    if (const auto failure = access->apply_to(handle)) return std::unexpected(failure.message());
    if (!is_user_only(handle)) return std::unexpected("the folder is not this user's alone");
    return PrivateFolder(path, std::move(handle));
}

std::optional<PrivateFolder> PrivateFolder::open(const std::filesystem::path& path) {
    Handle handle = open_folder(path, READ_CONTROL);
    if (!is_real_folder(handle)) return std::nullopt;
    return PrivateFolder(path, std::move(handle));
}

bool PrivateFolder::is_private() const {
    return is_user_only(handle_);
}

void PrivateFolder::lock() const {
    lock_file_ = open_shared(path_ / folder_lock_name, GENERIC_READ, OPEN_ALWAYS, follow_no_link);
    if (*lock_file_) lock_file(*lock_file_);
}

void PrivateFolder::unlock() const {
    if (lock_file_ && *lock_file_) unlock_file(*lock_file_);
    lock_file_.reset();
}

std::vector<std::string> PrivateFolder::file_names() const {
    std::vector<std::string> names;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry(path_, failure), end; !failure && entry != end;
         entry.increment(failure)) {
        std::string name = entry->path().filename().string();
        if (name != folder_lock_name && !name.starts_with(removed_file_prefix)) names.push_back(std::move(name));
    }
    return names;
}

Handle PrivateFolder::open_file(const std::string& name) const {
    return open_shared(path_ / name, GENERIC_READ, OPEN_EXISTING, follow_no_link);
}

SystemResult<Handle> PrivateFolder::write_locked_file(const std::string& name, const std::string& draft_name,
                                                      std::string_view text) const {
    if (const auto failure = check_replaceable(path_ / name)) return std::unexpected(failure);
    auto access = UserOnlyAccess::make();
    if (!access) return std::unexpected(access.error());
    const std::filesystem::path draft = path_ / draft_name;
    Handle file = open_shared(draft, GENERIC_READ | GENERIC_WRITE, CREATE_NEW, 0, access->attributes());
    if (!file) return std::unexpected(last_error());

    std::error_code failure = write_whole(win32_handle(file), text);
    if (!failure) failure = try_lock_file(file);
    if (!failure && !MoveFileExW(draft.c_str(), (path_ / name).c_str(), MOVEFILE_REPLACE_EXISTING)) {
        // An open file cannot be replaced, but it can be removed.
        remove_file(name);
        failure = replace_file(draft, path_ / name);
    }
    if (!failure) return file;
    remove_file(draft_name);
    return std::unexpected(failure);
}

bool PrivateFolder::is_same_file(const std::string& name, const Handle& file) const {
    const BY_HANDLE_FILE_INFORMATION opened = information_on(file);
    const BY_HANDLE_FILE_INFORMATION named = information_on(open_file(name));
    return named.nNumberOfLinks > 0 && opened.nFileIndexHigh == named.nFileIndexHigh &&
           opened.nFileIndexLow == named.nFileIndexLow;
}

void PrivateFolder::remove_file(const std::string& name) const {
    // A deleted file may keep its name for as long as anybody has it open, so it gets another name first.
    const std::filesystem::path file = path_ / name;
    const std::filesystem::path aside = path_ / (std::string(removed_file_prefix) + random_characters(8));
    DeleteFileW(MoveFileExW(file.c_str(), aside.c_str(), 0) ? aside.c_str() : file.c_str());
}

std::string read_private_file(const Handle& file, std::size_t max_bytes) {
    if (!is_user_only(file)) return {};
    std::string text(max_bytes, '\0');
    text.resize(read_some(win32_handle(file), text).bytes);
    return text;
}

}  // namespace sandtable::os
