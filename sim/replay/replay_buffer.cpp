#include "sim/replay/replay_buffer.hpp"

#include <ctime>

#include "sim/os/local_time.hpp"

namespace sandtable::replay {
namespace {

/// Measured before compression. It limits how much one damaged byte can destroy.
constexpr std::size_t max_section_bytes = 1 << 18;

/// For example "2026-12-25-1030", in local time.
std::string date_and_time() {
    return os::format_local_time(std::time(nullptr), "%Y-%m-%d-%H%M");
}

}  // namespace

ReplayBuffer::ReplayBuffer(std::filesystem::path folder, std::string match_id, std::string room_id, bool is_sealed)
    : folder_(std::move(folder)), match_id_(std::move(match_id)), room_id_(std::move(room_id)), is_sealed_(is_sealed) {}

void ReplayBuffer::append(std::string_view lines) {
    const std::scoped_lock lock(mutex_);
    while (!lines.empty()) {
        const std::string_view part = lines.substr(0, std::min(lines.find('\n', max_section_bytes), lines.size()) + 1);
        lines.remove_prefix(part.size());
        if (queued_.empty() || queued_.back().ends_section) queued_.emplace_back();
        queued_.back().text += part;
        section_size_ += part.size();
        // After `end`, close each section at once, since no later call may come to close it.
        if (section_size_ >= max_section_bytes || ending_) end_section();
    }
}

void ReplayBuffer::end_section() {
    if (std::exchange(section_size_, 0) == 0) return;
    if (queued_.empty()) queued_.emplace_back();
    queued_.back().ends_section = true;
}

void ReplayBuffer::begin_section() {
    const std::scoped_lock lock(mutex_);
    end_section();
}

void ReplayBuffer::end() {
    const std::scoped_lock lock(mutex_);
    end_section();
    ending_ = true;
}

void ReplayBuffer::write_queued() {
    std::unique_lock lock(mutex_);
    const std::vector<QueuedText> texts = std::exchange(queued_, {});
    const bool ending = ending_;
    lock.unlock();

    if (!gzip_writer_) gzip_writer_.emplace();
    std::string bytes;
    for (const QueuedText& queued : texts) bytes += gzip_writer_->compress(queued.text, queued.ends_section);
    if (ending) gzip_writer_.reset();
    lock.lock();
    bytes_ += bytes;
    lock.unlock();

    const auto saved = is_sealed_ && !ending ? Result<>() : save();
    if (ending && file_) file_->unlock();
    lock.lock();
    file_status_ = {file_ ? file_->path() : "", {}, ending};
    if (!saved) file_status_.warning = "The match goes on, but its replay is not being saved: " + saved.error().message;
}

/// Always continues from the end of the file, so nothing is lost once a full disk has space again.
Result<> ReplayBuffer::save() {
    if (folder_.empty()) return {};
    if (!file_) {
        auto file = ReplayFile::create(folder_, date_and_time() + "-" + room_id_);
        if (!file) return pass_on(file);
        file_.emplace(std::move(*file));
    }
    return file_->append(std::string_view(bytes_).substr(file_->size()));
}

ReplayBuffer::FileStatus ReplayBuffer::file_status() const {
    const std::scoped_lock lock(mutex_);
    return file_status_;
}

std::string ReplayBuffer::bytes_from(std::size_t offset) const {
    const std::scoped_lock lock(mutex_);
    return bytes_.substr(offset);
}

}  // namespace sandtable::replay
