#include "sim/os/file_system.hpp"

#include <cstdio>
#include <cstdlib>
#include <string>

#include <fcntl.h>
#include <unistd.h>

#include "sim/os/posix/posix.hpp"

namespace sandtable::os {

SystemResult<std::filesystem::path> resolve_path(const std::filesystem::path& file) {
    std::error_code failure;
    std::filesystem::path resolved = weakly_canonical(absolute(file, failure), failure);
    if (failure) return std::unexpected(failure);
    return resolved;
}

std::error_code check_replaceable(const std::filesystem::path& file) {
    std::error_code ignored;
    return exists(file, ignored) && access(file.c_str(), W_OK) != 0 ? last_error() : std::error_code();
}

std::error_code write_and_sync(const std::filesystem::path& file, std::string_view bytes) {
    std::FILE* stream = std::fopen(file.c_str(), "wbe");
    if (stream == nullptr) return last_error();
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                         std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
    const std::error_code failure = written ? std::error_code() : last_error();
    std::fclose(stream);
    return failure;
}

std::error_code sync_file(const std::filesystem::path& file) {
    const Handle contents(open(file.c_str(), O_RDONLY | O_CLOEXEC));
    return contents && fsync(descriptor_of(contents)) == 0 ? std::error_code() : last_error();
}

std::error_code replace_file(const std::filesystem::path& file, const std::filesystem::path& target) {
    std::error_code failure;
    if (const auto old = status(target, failure); is_regular_file(old)) permissions(file, old.permissions(), failure);
    std::filesystem::rename(file, target, failure);
    return failure;
}

SystemResult<std::filesystem::path> create_hidden_folder(const std::filesystem::path& parent, std::string_view prefix) {
    std::string folder = (parent / prefix).string() + "XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) return std::unexpected(last_error());
    return folder;
}

}  // namespace sandtable::os
