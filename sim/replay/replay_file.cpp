#include "sim/replay/replay_file.hpp"

#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

namespace sandtable::replay {
namespace {

constexpr mode_t as_the_umask_allows = 0666;

std::unexpected<Refusal> cannot_write(const std::filesystem::path& path, std::error_code cause) {
    return refuse(error::bad_file, fmt::format("cannot write to {}: {}", path.string(), cause.message()));
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

}  // namespace

Result<ReplayFile> ReplayFile::create(const std::filesystem::path& folder, const std::string& stem) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure) return cannot_write(folder, failure);
    for (int number = 1;; ++number) {
        auto path = folder / fmt::format("{}{}{}", stem, number == 1 ? "" : fmt::format("-{}", number), file_ending);
        const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, as_the_umask_allows);
        if (descriptor < 0 && errno != EEXIST) return cannot_write(folder, last_error());
        if (descriptor < 0) continue;
        flock(descriptor, LOCK_EX);
        return ReplayFile(descriptor, std::move(path));
    }
}

ReplayFile::ReplayFile(ReplayFile&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)), path_(std::move(other.path_)), size_(other.size_) {}

ReplayFile::~ReplayFile() {
    if (descriptor_ >= 0) close(descriptor_);
}

Result<> ReplayFile::append(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) return cannot_write(path_, last_error());
        size_ += static_cast<std::size_t>(written);
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return {};
}

void ReplayFile::unlock() const {
    flock(descriptor_, LOCK_UN);
}

bool is_being_written(const std::filesystem::path& file) {
    const int descriptor = open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return false;
    const bool is_locked = flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    close(descriptor);
    return is_locked;
}

}  // namespace sandtable::replay
