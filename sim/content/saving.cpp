#include "sim/content/saving.hpp"

#include <cerrno>
#include <cstdio>

#include <fmt/format.h>
#include <unistd.h>

#include "sim/core/text.hpp"

namespace sandtable {
namespace {

std::error_code write_through_to_the_disk(const std::filesystem::path& file, std::string_view bytes) {
    std::FILE* stream = std::fopen(file.c_str(), "wbe");
    if (stream == nullptr) return {errno, std::generic_category()};
    const bool written = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                         std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
    const std::error_code failure(written ? 0 : errno, std::generic_category());
    std::fclose(stream);
    return failure;
}

}  // namespace

Result<> write_file(const std::filesystem::path& file, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    const fs::path real = fs::weakly_canonical(fs::absolute(file, ignored), ignored);
    const fs::path target = real.empty() ? file : real;
    const fs::path beside = fmt::format("{}.{}.new", target.string(), getpid());

    std::error_code failure;
    fs::create_directories(target.parent_path(), failure);
    const fs::file_status old = fs::status(target, ignored);
    // Renaming would replace a file that its owner has protected.
    if (!failure && fs::exists(old) && access(target.c_str(), W_OK) != 0) failure = {errno, std::generic_category()};
    if (!failure) failure = write_through_to_the_disk(beside, bytes);
    if (!failure && fs::is_regular_file(old)) fs::permissions(beside, old.permissions(), ignored);
    if (!failure) fs::rename(beside, target, failure);
    if (!failure) return {};
    fs::remove(beside, ignored);
    return refuse(error::bad_file,
                  fmt::format("{} cannot be written: {}.", printable(file.string(), 200), failure.message()));
}

}  // namespace sandtable
