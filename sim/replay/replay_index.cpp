#include "sim/replay/replay_index.hpp"

#include <algorithm>
#include <fstream>

#include "sim/replay/gzip.hpp"
#include "sim/replay/line_codec.hpp"
#include "sim/replay/load_replay.hpp"
#include "sim/replay/replay_file.hpp"

namespace sandtable::replay {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t head_size = 32 << 10;
constexpr std::size_t tail_size = 64 << 10;
constexpr std::size_t max_unzipped_part_bytes = 16 << 20;

std::string bytes_of(const fs::path& file, std::size_t offset, std::size_t count) {
    std::ifstream stream(file, std::ios::binary);
    std::string bytes(count, '\0');
    stream.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), static_cast<std::streamsize>(count));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

/// The text of those sections that begin within `bytes` and are not damaged.
std::string text_of(const std::string& bytes) {
    std::string text;
    for (const GzipSection& section : unzip(bytes, max_unzipped_part_bytes).value_or(std::vector<GzipSection>())) {
        if (section.state != GzipSection::State::damaged) text += section.text;
    }
    return text;
}

std::optional<ReplaySummary> summary_of(const Replay& replay) {
    if (replay.moments().empty()) return std::nullopt;
    return ReplaySummary{replay.header(), replay.status_at(replay.moments().size() - 1), replay.is_closed()};
}

/// There is a status and a keyframe every few kilobytes, so the header and the last such pair form a short valid
/// replay.
std::optional<ReplaySummary> summary_from_head_and_tail(const fs::path& file) {
    std::error_code failure;
    const std::size_t size = fs::file_size(file, failure);
    if (failure) return std::nullopt;
    const std::string head = text_of(bytes_of(file, 0, head_size));
    const std::string tail = text_of(bytes_of(file, size - std::min(size, tail_size), tail_size));
    const std::size_t status = tail.rfind(R"({"type":"status")", tail.rfind(R"({"type":"keyframe")"));
    Replay replay;
    if (status == std::string::npos || !replay.add_lines(head.substr(0, head.find('\n') + 1) + tail.substr(status)))
        return std::nullopt;
    return summary_of(replay);
}

}  // namespace

std::vector<fs::path> replays_in(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = entry.path().filename().string();
        if (entry.is_regular_file(ignored) && (name.ends_with(file_ending) || name.ends_with(".jsonl")))
            dated.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(dated, std::greater());
    std::vector<fs::path> files;
    for (auto& [time, file] : dated) files.push_back(std::move(file));
    return files;
}

Result<ReplaySummary> read_summary(const fs::path& file) {
    auto summary = summary_from_head_and_tail(file);
    if (!summary) {
        const auto replay = load_replay(file);
        if (!replay) return refuse_file(file.filename(), replay.error());
        summary = summary_of(*replay);
    }
    if (!summary) return refuse_file(file.filename(), {error::bad_file, "it is cut or corrupt, with no whole frame"});
    summary->is_running = is_being_written(file);
    return std::move(*summary);
}

}  // namespace sandtable::replay
