#include "sim/replay/load_replay.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/text_encoding.hpp"
#include "sim/os/files.hpp"
#include "sim/replay/gzip.hpp"

namespace sandtable::replay {
namespace {

/// A recompressed file is a single section, and damage near its end should not lose the rest. Corrupt text can still
/// parse as JSON for a while. So this trusts only the text before the last keyframe that precedes the first invalid
/// line.
std::size_t trusted_length(std::string_view text) {
    std::size_t trusted = 0;
    for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string_view::npos; start = end + 1) {
        const std::string_view line = text.substr(start, end - start);
        if (!Json::accept(line)) break;
        if (line.substr(0, 30).contains("keyframe")) trusted = start;
    }
    return trusted;
}

/// Far longer than any line that is merely damaged.
constexpr std::size_t max_unzipped_line_bytes = 32 << 20;

std::unexpected<Refusal> refuse_line_count() {
    return refuse(error::bad_file, fmt::format("it has more than the limit of {} lines", max_replay_lines));
}

/// Checks the size without keeping the text. Keeping it would double the time to refuse a decompression bomb.
Result<> check_unzipped_size(std::string_view bytes) {
    std::size_t size = 0;
    std::size_t lines = 0;
    std::size_t line_bytes = 0;
    return unzip_in_chunks(bytes, [&](std::string_view piece) -> Result<> {
        const std::size_t lines_before = lines;
        for (auto at = piece.find('\n'); at != std::string_view::npos; at = piece.find('\n', at + 1)) ++lines;
        size += piece.size();
        line_bytes = lines > lines_before ? 0 : line_bytes + piece.size();
        if (lines > max_replay_lines) return refuse_line_count();
        if (size > max_replay_bytes) return refuse_unzipped_size(max_replay_bytes);
        if (line_bytes > max_unzipped_line_bytes) return refuse_unzipped_size(max_unzipped_line_bytes, " in one line");
        return {};
    });
}

Result<std::vector<GzipSection>> sections_of(const std::string& bytes) {
    if (bytes.starts_with("PK\x03\x04"))
        return refuse(error::bad_file, "it is a ZIP archive. Take the replay out of it");
    if (!is_gzip(bytes)) return std::vector<GzipSection>{{.text = decode_text(bytes)}};
    if (const auto size = check_unzipped_size(bytes); !size) return pass_on(size);
    auto sections = unzip(bytes, max_replay_bytes);
    if (!sections) return sections;
    GzipSection& first = sections->front();
    if (sections->size() == 1 && first.state == GzipSection::State::whole) first.text = decode_text(first.text);
    if (first.state == GzipSection::State::damaged) first.text.resize(trusted_length(first.text));
    if (first.state != GzipSection::State::whole && !first.text.contains('\n')) {
        return refuse(error::bad_file, first.state == GzipSection::State::cut ? "it is cut short, inside its header"
                                                                              : "its beginning is corrupt");
    }
    return sections;
}

Result<> check_line_count(const std::vector<GzipSection>& sections) {
    std::size_t lines = 0;
    for (const GzipSection& section : sections)
        lines += static_cast<std::size_t>(std::ranges::count(section.text, '\n'));
    if (lines > max_replay_lines) return refuse_line_count();
    return {};
}

}  // namespace

Result<Replay> load_replay(const std::filesystem::path& file) {
    const auto bytes = os::read_file(file, max_replay_bytes);
    if (!bytes) return pass_on(bytes);
    auto sections = sections_of(*bytes);
    if (!sections) return pass_on(sections);
    if (const auto counted = check_line_count(*sections); !counted) return pass_on(counted);

    Replay replay;
    for (GzipSection& section : *sections) {
        const bool is_damaged = section.state == GzipSection::State::damaged;
        if (!is_damaged || section.start == 0) {
            if (const auto added = replay.add_lines(std::move(section.text)); !added) return pass_on(added);
        }
        if (is_damaged) replay.add_gap(fmt::format("the data from byte {} on fails its check", section.start));
        if (section.state == GzipSection::State::cut) replay.mark_as_cut();
    }
    if (!replay.has_header()) return refuse(error::bad_file, "it is empty");
    return replay;
}

std::unexpected<Refusal> refuse_file(const std::filesystem::path& file, const Refusal& cause) {
    return refuse(error::bad_file, fmt::format("{}: {}.", printable(file.string(), 200), cause.message));
}

}  // namespace sandtable::replay
