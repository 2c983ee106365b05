#include "sim/os/windows/win32.hpp"

#include <algorithm>

namespace sandtable::os {
namespace {

DWORD transfer_size(std::size_t bytes) {
    return static_cast<DWORD>(std::min<std::size_t>(bytes, 1 << 30));
}

}  // namespace

Handle::~Handle() {
    if (*this) CloseHandle(win32_handle(*this));
}

std::wstring to_utf16(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    const int size = static_cast<int>(text.size());
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

std::string to_utf8(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    const int size = static_cast<int>(text.size());
    bytes.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr)));
    return bytes;
}

Handle open_shared(const std::filesystem::path& path, DWORD access, DWORD disposition, DWORD flags,
                   SECURITY_ATTRIBUTES* security) {
    return own_handle(CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                  security, disposition, flags, nullptr));
}

IoResult read_some(HANDLE handle, std::span<char> buffer) {
    DWORD count = 0;
    if (!ReadFile(handle, buffer.data(), transfer_size(buffer.size()), &count, nullptr))
        return {GetLastError() == ERROR_BROKEN_PIPE ? IoResult::Status::end_of_stream : IoResult::Status::failed};
    if (count > 0) return {IoResult::Status::ok, count};
    // A pipe gives no bytes when its writer has written none.
    return {GetFileType(handle) == FILE_TYPE_PIPE ? IoResult::Status::try_again : IoResult::Status::end_of_stream};
}

IoResult write_some(HANDLE handle, std::string_view bytes) {
    DWORD count = 0;
    if (!WriteFile(handle, bytes.data(), transfer_size(bytes.size()), &count, nullptr)) return {};
    return {count > 0 ? IoResult::Status::ok : IoResult::Status::try_again, count};
}

std::error_code write_whole(HANDLE handle, std::string_view bytes) {
    // A pipe that does not block takes nothing of a write that is larger than its buffer.
    std::size_t piece = bytes.size();
    while (!bytes.empty()) {
        const IoResult written = write_some(handle, bytes.substr(0, piece));
        if (written.is_final()) return last_error();
        bytes.remove_prefix(written.bytes);
        if (written.bytes > 0) continue;
        piece = 512;
        Sleep(1);
    }
    return {};
}

}  // namespace sandtable::os
