#include "sim/os/files.hpp"

#include <array>
#include <cstdio>
#include <fstream>

#include <fmt/format.h>
#include <unistd.h>

#include "sim/core/text.hpp"
#include "sim/os/posix.hpp"

namespace sandtable::os {
namespace {

std::error_code write_and_sync(const std::filesystem::path& file, std::string_view bytes) {
    std::FILE* stream = std::fopen(file.c_str(), "wbe");
    if (stream == nullptr) return last_error();
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                         std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
    const std::error_code failure = written ? std::error_code() : last_error();
    std::fclose(stream);
    return failure;
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) return refuse(error::bad_file, "it is a folder, not a file");
    std::ifstream file(path, std::ios::binary);
    if (!file)
        return refuse(error::bad_file,
                      std::filesystem::exists(path, ignored) ? "it cannot be read" : "there is no such file");
    const auto too_large =
        refuse(error::bad_file, fmt::format("it is larger than the limit of {} MB", max_bytes >> 20U));
    if (const auto size = std::filesystem::file_size(path, ignored); !ignored && size > max_bytes) return too_large;
    // A pipe has no size, so the limit is also checked while reading.
    std::string bytes;
    for (std::array<char, 1 << 16> part; file.read(part.data(), part.size()).gcount() > 0;) {
        bytes.append(part.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > max_bytes) return too_large;
    }
    return bytes;
}

Result<> write_file(const std::filesystem::path& file, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path real = fs::weakly_canonical(fs::absolute(file, ignored), ignored);
    const fs::path target = real.empty() ? file : real;
    const fs::path temporary = fmt::format("{}.{}.new", target.string(), getpid());

    std::error_code failure;
    fs::create_directories(target.parent_path(), failure);
    const fs::file_status old = fs::status(target, ignored);
    // A rename would replace even a file that its owner has made read-only.
    if (!failure && fs::exists(old) && access(target.c_str(), W_OK) != 0) failure = last_error();
    if (!failure) failure = write_and_sync(temporary, bytes);
    if (!failure && fs::is_regular_file(old)) fs::permissions(temporary, old.permissions(), ignored);
    if (!failure) fs::rename(temporary, target, failure);
    if (!failure) return {};
    fs::remove(temporary, ignored);
    return refuse(error::bad_file,
                  fmt::format("{} cannot be written: {}.", printable(file.string(), 200), failure.message()));
}

}  // namespace sandtable::os
