#include "sim/os/append_file.hpp"

#include <algorithm>
#include <cstdint>

#include "sim/os/windows/access_lists.hpp"

namespace sandtable::os {
namespace {

/// As the offset of a write, this means the end of the file.
constexpr std::uint64_t end_of_file_offset = ~std::uint64_t{0};

OVERLAPPED at_offset(std::uint64_t offset) {
    OVERLAPPED position{};
    position.Offset = static_cast<DWORD>(offset);
    position.OffsetHigh = static_cast<DWORD>(offset >> 32U);
    return position;
}

}  // namespace

SystemResult<AppendFile> AppendFile::adopt(NativeHandle opened) {
    Handle handle(opened);
    if (!handle) return std::unexpected(last_error());
    return AppendFile(std::move(handle));
}

SystemResult<AppendFile> AppendFile::create_new(const std::filesystem::path& path) {
    return adopt(open_shared(path, GENERIC_WRITE, CREATE_NEW).release());
}

SystemResult<AppendFile> AppendFile::create_private(const std::filesystem::path& path) {
    auto access = UserOnlyAccess::make();
    if (!access) return std::unexpected(access.error());
    return adopt(open_shared(path, GENERIC_WRITE, CREATE_ALWAYS, 0, access->attributes()).release());
}

SystemResult<AppendFile> AppendFile::open_or_create(const std::filesystem::path& path) {
    return adopt(open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS).release());
}

SystemResult<AppendFile> AppendFile::open_stream(const std::filesystem::path& path) {
    return adopt(open_shared(path, GENERIC_WRITE, OPEN_EXISTING).release());
}

std::error_code AppendFile::append(std::string_view bytes) {
    const bool has_an_end = GetFileType(win32_handle(handle_)) == FILE_TYPE_DISK;
    while (!bytes.empty()) {
        OVERLAPPED end = at_offset(end_of_file_offset);
        const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 30));
        DWORD written = 0;
        if (!WriteFile(win32_handle(handle_), bytes.data(), count, &written, has_an_end ? &end : nullptr))
            return last_error();
        bytes_appended_ += written;
        bytes.remove_prefix(written);
    }
    return {};
}

std::error_code AppendFile::truncate(std::size_t size) const {
    FILE_END_OF_FILE_INFO end{};
    end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
    const bool is_cut = SetFileInformationByHandle(win32_handle(handle_), FileEndOfFileInfo, &end, sizeof end) != 0;
    return is_cut ? std::error_code() : last_error();
}

std::error_code AppendFile::read_at(std::size_t offset, std::span<char> buffer) const {
    OVERLAPPED position = at_offset(offset);
    DWORD count = 0;
    const bool has_read =
        ReadFile(win32_handle(handle_), buffer.data(), static_cast<DWORD>(buffer.size()), &count, &position) != 0;
    return has_read || GetLastError() == ERROR_HANDLE_EOF ? std::error_code() : last_error();
}

std::size_t AppendFile::size() const {
    LARGE_INTEGER size{};
    GetFileSizeEx(win32_handle(handle_), &size);
    return static_cast<std::size_t>(size.QuadPart);
}

}  // namespace sandtable::os
