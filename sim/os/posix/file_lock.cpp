#include "sim/os/file_lock.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

#include "sim/os/posix/posix.hpp"

namespace sandtable::os {

void lock_file(const Handle& file) {
    flock(descriptor_of(file), LOCK_EX);
}

std::error_code try_lock_file(const Handle& file) {
    return flock(descriptor_of(file), LOCK_EX | LOCK_NB) == 0 ? std::error_code() : last_error();
}

void unlock_file(const Handle& file) {
    flock(descriptor_of(file), LOCK_UN);
}

bool is_file_locked(const Handle& file) {
    return flock(descriptor_of(file), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool is_file_locked(const std::filesystem::path& file) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const Handle handle(open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
    return handle && is_file_locked(handle);
}

std::optional<LockFile> LockFile::try_acquire(const std::filesystem::path& file) {
    Handle handle(open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, default_file_mode));
    if (!handle || try_lock_file(handle)) return std::nullopt;
    return LockFile(std::move(handle));
}

}  // namespace sandtable::os
