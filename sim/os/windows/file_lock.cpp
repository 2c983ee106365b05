#include "sim/os/file_lock.hpp"

#include "sim/os/windows/win32.hpp"

namespace sandtable::os {
namespace {

/// Windows keeps others from reading the bytes that are locked. So the lock is on one byte, far past any file's end.
OVERLAPPED lock_position() {
    OVERLAPPED position{};
    position.OffsetHigh = 1U << 30U;
    return position;
}

std::error_code take_lock(const Handle& file, DWORD flags) {
    OVERLAPPED position = lock_position();
    if (LockFileEx(win32_handle(file), flags, 0, 1, 0, &position)) return {};
    return GetLastError() == ERROR_LOCK_VIOLATION ? make_error_code(std::errc::operation_would_block) : last_error();
}

}  // namespace

void lock_file(const Handle& file) {
    take_lock(file, LOCKFILE_EXCLUSIVE_LOCK);
}

std::error_code try_lock_file(const Handle& file) {
    return take_lock(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY);
}

void unlock_file(const Handle& file) {
    OVERLAPPED position = lock_position();
    UnlockFileEx(win32_handle(file), 0, 1, 0, &position);
}

bool is_file_locked(const Handle& file) {
    if (!file) return false;
    const std::error_code failure = take_lock(file, LOCKFILE_FAIL_IMMEDIATELY);
    // Shared locks would pile up.
    if (!failure) unlock_file(file);
    return failure == std::errc::operation_would_block;
}

bool is_file_locked(const std::filesystem::path& file) {
    return is_file_locked(open_shared(file, GENERIC_READ, OPEN_EXISTING));
}

std::optional<LockFile> LockFile::try_acquire(const std::filesystem::path& file) {
    Handle handle = open_shared(file, GENERIC_WRITE, OPEN_ALWAYS);
    if (!handle || try_lock_file(handle)) return std::nullopt;
    return LockFile(std::move(handle));
}

}  // namespace sandtable::os
