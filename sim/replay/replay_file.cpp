#include "sim/replay/replay_file.hpp"

#include <system_error>

#include <fmt/format.h>

#include "sim/os/file_lock.hpp"

namespace sandtable::replay {
namespace {

std::unexpected<Refusal> cannot_write(const std::filesystem::path& path, std::error_code cause) {
    return refuse(error::bad_file, fmt::format("cannot write to {}: {}", path.string(), cause.message()));
}

}  // namespace

Result<ReplayFile> ReplayFile::create(const std::filesystem::path& folder, const std::string& stem) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) return cannot_write(folder, failure);
    for (int number = 1;; ++number) {
        auto path = folder / fmt::format("{}{}{}", stem, number == 1 ? "" : fmt::format("-{}", number), file_ending);
        auto file = os::AppendFile::create_new(path);
        if (!file && file.error() == std::errc::file_exists) continue;
        if (!file) return cannot_write(folder, file.error());
        os::lock_file(file->handle());
        return ReplayFile(std::move(*file), std::move(path));
    }
}

Result<> ReplayFile::append(std::string_view bytes) {
    if (const auto failure = file_.append(bytes)) return cannot_write(path_, failure);
    return {};
}

void ReplayFile::unlock() const {
    os::unlock_file(file_.handle());
}

bool is_being_written(const std::filesystem::path& file) {
    return os::is_file_locked(file);
}

}  // namespace sandtable::replay
