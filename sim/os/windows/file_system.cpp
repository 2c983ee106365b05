#include "sim/os/file_system.hpp"

#include <string>

#include "sim/core/file_names.hpp"
#include "sim/os/entropy.hpp"
#include "sim/os/windows/access_lists.hpp"

namespace sandtable::os {
namespace {

std::error_code check_file_name(const std::filesystem::path& file) {
    // Windows would take such a name for a device, or for a hidden stream of another file.
    if (!is_windows_file_name(file.filename().string())) return win32_error(ERROR_INVALID_NAME);
    // The library would call a path on a missing drive too long.
    const bool lacks_drive = file.root_name().native().ends_with(L':') &&
                             GetDriveTypeW((file.root_name() / "/").make_preferred().c_str()) == DRIVE_NO_ROOT_DIR;
    return lacks_drive ? win32_error(ERROR_INVALID_DRIVE) : std::error_code();
}

}  // namespace

SystemResult<std::filesystem::path> resolve_path(const std::filesystem::path& file) {
    std::error_code failure = check_file_name(file);
    if (failure) return std::unexpected(failure);
    // This also resolves `..`. The library's `canonical` knows neither links nor network shares.
    std::filesystem::path whole = absolute(file, failure);
    if (failure) return std::unexpected(failure);
    const DWORD attributes = GetFileAttributesW(whole.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return whole;

    const Handle target = open_shared(whole, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (!target) return whole;
    std::wstring name(UNICODE_STRING_MAX_CHARS, L'\0');
    name.resize(GetFinalPathNameByHandleW(win32_handle(target), name.data(), UNICODE_STRING_MAX_CHARS, 0));
    if (name.starts_with(LR"(\\?\UNC\)")) return L'\\' + name.substr(7);
    return name.starts_with(LR"(\\?\)") ? std::filesystem::path(name.substr(4)) : whole;
}

std::error_code check_replaceable(const std::filesystem::path& file) {
    if (const auto failure = check_file_name(file)) return failure;
    const DWORD attributes = GetFileAttributesW(file.c_str());
    const bool is_read_only = attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
    return is_read_only ? win32_error(ERROR_ACCESS_DENIED) : std::error_code();
}

std::error_code write_and_sync(const std::filesystem::path& file, std::string_view bytes) {
    const Handle contents = open_shared(file, GENERIC_WRITE, CREATE_ALWAYS);
    if (!contents) return last_error();
    if (const auto failure = write_whole(win32_handle(contents), bytes)) return failure;
    return FlushFileBuffers(win32_handle(contents)) ? std::error_code() : last_error();
}

std::error_code sync_file(const std::filesystem::path& file) {
    const Handle contents = open_shared(file, GENERIC_WRITE, OPEN_EXISTING);
    return contents && FlushFileBuffers(win32_handle(contents)) ? std::error_code() : last_error();
}

std::error_code replace_file(const std::filesystem::path& file, const std::filesystem::path& target) {
    constexpr int max_tries = 25;
    constexpr DWORD pause_ms = 20;
    copy_own_access_list(target, file);
    // An open file cannot be replaced, and a virus scanner or the search index opens every new one for a moment.
    for (int tries = 1; !MoveFileExW(file.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING); ++tries) {
        const DWORD cause = GetLastError();
        if (tries == max_tries || (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION))
            return win32_error(cause);
        Sleep(pause_ms);
    }
    return {};
}

SystemResult<std::filesystem::path> create_hidden_folder(const std::filesystem::path& parent, std::string_view prefix) {
    // The folder is not private: a file that is moved out of it keeps the access list that it had there.
    std::filesystem::path folder = parent / (std::string(prefix) + random_characters(8));
    if (!CreateDirectoryW(folder.c_str(), nullptr)) return std::unexpected(last_error());
    SetFileAttributesW(folder.c_str(), FILE_ATTRIBUTE_HIDDEN);
    return folder;
}

}  // namespace sandtable::os
