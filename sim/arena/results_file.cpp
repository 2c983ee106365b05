#include "sim/arena/results_file.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>
#include <unistd.h>

#include "sim/core/json/json.hpp"
#include "sim/core/text.hpp"
#include "sim/core/text_encoding.hpp"
#include "sim/os/files.hpp"

namespace sandtable::arena {
namespace {

std::unexpected<Refusal> file_fault(const std::filesystem::path& file, std::string_view what) {
    return refuse(error::bad_file, fmt::format("{} {}", printable(file.string(), 300), what));
}

std::unexpected<Refusal> cannot_write(const std::filesystem::path& file) {
    return file_fault(file, fmt::format("cannot be written: {}.", std::generic_category().message(errno)));
}

bool is_cut_short(std::string_view last_line) {
    constexpr std::string_view opening = R"({"event":"game")";
    return (last_line.starts_with(opening) || opening.starts_with(last_line)) && !parse_json(last_line);
}

}  // namespace

bool is_results_file(const std::filesystem::path& file) {
    std::string beginning(1000, ' ');
    std::ifstream(file, std::ios::binary).read(beginning.data(), std::ssize(beginning));
    return normalize_key(decode_text(beginning)).contains(R"("event":"game")");
}

Result<ParsedResults> read_results(const std::filesystem::path& file) {
    const auto bytes = os::read_file(file, largest_results_file);
    if (!bytes)
        return refuse(error::bad_file, fmt::format("{}: {}", printable(file.string(), 300), bytes.error().message));
    if (bytes->starts_with("\x1F\x8B"))
        return file_fault(file, "is zipped, as a replay is. Results are plain JSON Lines.");
    // A last line that is cut inside a character must not make the rest pass for another encoding.
    const std::string_view whole_lines =
        std::string_view(*bytes).substr(0, bytes->contains('\0') ? bytes->size() : bytes->rfind('\n') + 1);
    const std::string text =
        decode_text(whole_lines) + decode_text(std::string_view(*bytes).substr(whole_lines.size()));
    ParsedResults results;
    std::size_t number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        ++number;
        const std::size_t end = rest.find('\n');
        std::string_view line = trimmed(rest.substr(0, end));
        rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + 1);
        // Files that were joined end to end keep each one's mark.
        if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
        if (line.empty()) continue;
        auto result = read_result(line);
        if (!result && end == std::string_view::npos && is_cut_short(line)) {
            results.torn_bytes = bytes->size() - (bytes->rfind('\n') + 1);
        } else if (!result) {
            std::string_view cause = result.error().message;
            constexpr std::string_view its_own_line = "parse error at line 1, ";
            if (cause.starts_with(its_own_line)) cause.remove_prefix(its_own_line.size());
            return file_fault(file, fmt::format("line {} is not an arena's result: {}", number, cause));
        } else if (*result) {
            results.entries.push_back({std::move(**result), number});
        }
    }
    return results;
}

Result<std::unique_ptr<ResultsFile>> ResultsFile::open(const std::filesystem::path& file) {
    std::error_code ignored;
    std::filesystem::create_directories(absolute(file, ignored).parent_path(), ignored);
    const bool is_stream = is_other(status(file, ignored));
    const int descriptor = ::open(file.c_str(), (is_stream ? O_WRONLY : O_RDWR) | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (descriptor < 0) return cannot_write(file);
    std::unique_ptr<ResultsFile> results(new ResultsFile(file, descriptor));
    if (const auto taken = is_stream ? Result<>() : results->take_up(); !taken) return pass_on(taken);
    return results;
}

Result<> ResultsFile::take_up() {
    if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return file_fault(file_, "is being written by another arena. Give each run or shard its own --out.");
    auto earlier = read_results(file_);
    if (!earlier) return pass_on(earlier);
    earlier_ = std::move(*earlier);
    size_ = static_cast<std::size_t>(lseek(descriptor_, 0, SEEK_END)) - earlier_.torn_bytes;
    std::array<char, 2> ending{' ', '\n'};
    if (*size_ >= ending.size() &&
        pread(descriptor_, ending.data(), ending.size(), static_cast<off_t>(*size_ - ending.size())) < 0)
        return cannot_write(file_);
    if (ending[0] == '\0' || ending[1] == '\0')
        return file_fault(file_, "is in UTF-16. Save it as UTF-8 to add to it.");
    lacks_line_end_ = ending[1] != '\n';
    return {};
}

ResultsFile::~ResultsFile() {
    close(descriptor_);
}

Result<> ResultsFile::append(std::string line) {
    const auto cut_back = [&] { return !size_ || ftruncate(descriptor_, static_cast<off_t>(*size_)) == 0; };
    if (std::exchange(earlier_.torn_bytes, 0) > 0 && !cut_back()) return cannot_write(file_);
    line = (lacks_line_end_ ? "\n" : "") + line + '\n';
    for (std::string_view rest = line; !rest.empty();) {
        const ssize_t written = write(descriptor_, rest.data(), rest.size());
        if (written < 0 && errno == EINTR) continue;
        if (written < 0) {
            auto failure = cannot_write(file_);
            cut_back();
            return failure;
        }
        rest.remove_prefix(static_cast<std::size_t>(written));
    }
    lacks_line_end_ = false;
    if (size_) *size_ += line.size();
    return {};
}

}  // namespace sandtable::arena
