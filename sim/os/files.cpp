#include "sim/os/files.hpp"

#include <array>
#include <fstream>

#include <fmt/format.h>

#include "sim/core/text.hpp"
#include "sim/os/file_system.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::os {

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
    const fs::path target = resolve_path(file).value_or(file);
    const fs::path temporary = fmt::format("{}.{}.new", target.string(), process_id());

    std::error_code ignored;
    std::error_code failure = check_replaceable(file);
    if (!failure && !fs::is_directory(target.parent_path(), ignored))
        fs::create_directories(target.parent_path(), failure);
    if (!failure) failure = write_and_sync(temporary, bytes);
    if (!failure) failure = replace_file(temporary, target);
    if (!failure) return {};
    fs::remove(temporary, ignored);
    return refuse(error::bad_file,
                  fmt::format("{} cannot be written: {}.", printable(file.string(), 200), failure.message()));
}

}  // namespace sandtable::os
