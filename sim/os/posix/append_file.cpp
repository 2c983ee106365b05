#include "sim/os/append_file.hpp"

#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

#include "sim/os/posix/posix.hpp"

namespace sandtable::os {
namespace {

constexpr int append_flags = O_CREAT | O_APPEND | O_CLOEXEC;

}  // namespace

SystemResult<AppendFile> AppendFile::adopt(NativeHandle opened) {
    Handle handle(opened);
    if (!handle) return std::unexpected(last_error());
    return AppendFile(std::move(handle));
}

SystemResult<AppendFile> AppendFile::create_new(const std::filesystem::path& path) {
    return adopt(open(path.c_str(), append_flags | O_WRONLY | O_EXCL, default_file_mode));
}

SystemResult<AppendFile> AppendFile::create_private(const std::filesystem::path& path) {
    return adopt(open(path.c_str(), append_flags | O_WRONLY | O_TRUNC, private_file_mode));
}

SystemResult<AppendFile> AppendFile::open_or_create(const std::filesystem::path& path) {
    return adopt(open(path.c_str(), append_flags | O_RDWR, default_file_mode));
}

SystemResult<AppendFile> AppendFile::open_stream(const std::filesystem::path& path) {
    return adopt(open(path.c_str(), append_flags | O_WRONLY, default_file_mode));
}

std::error_code AppendFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor_of(handle_), bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return last_error();
        bytes_appended_ += static_cast<std::size_t>(written);
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return {};
}

std::error_code AppendFile::truncate(std::size_t size) const {
    return ftruncate(descriptor_of(handle_), static_cast<off_t>(size)) == 0 ? std::error_code() : last_error();
}

std::error_code AppendFile::read_at(std::size_t offset, std::span<char> buffer) const {
    const ssize_t count = pread(descriptor_of(handle_), buffer.data(), buffer.size(), static_cast<off_t>(offset));
    return count >= 0 ? std::error_code() : last_error();
}

std::size_t AppendFile::size() const {
    return static_cast<std::size_t>(lseek(descriptor_of(handle_), 0, SEEK_END));
}

}  // namespace sandtable::os
