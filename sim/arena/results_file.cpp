#include "sim/arena/results_file.hpp"

#include <array>
#include <fstream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "sim/core/json/json.hpp"
#include "sim/core/text.hpp"
#include "sim/core/text_encoding.hpp"
#include "sim/os/file_lock.hpp"
#include "sim/os/files.hpp"

namespace sandtable::arena {
namespace {

std::unexpected<Refusal> refuse_file(const std::filesystem::path& file, std::string_view what) {
    return refuse(error::bad_file, fmt::format("{} {}", printable(file.string(), 300), what));
}

std::unexpected<Refusal> cannot_write(const std::filesystem::path& file, std::error_code cause) {
    return refuse_file(file, fmt::format("cannot be written: {}.", cause.message()));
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

Result<ParsedResults> read_results(const std::filesystem::path& file, const std::stop_token& stop) {
    const auto bytes = os::read_file(file, max_results_file_bytes);
    if (!bytes)
        return refuse(error::bad_file, fmt::format("{}: {}", printable(file.string(), 300), bytes.error().message));
    if (bytes->starts_with("\x1F\x8B"))
        return refuse_file(file, "is zipped, as a replay is. Results are plain JSON Lines.");
    // The last line is decoded apart: if it is cut inside a character, the rest must still be recognised as UTF-8.
    const std::string_view whole_lines =
        std::string_view(*bytes).substr(0, bytes->contains('\0') ? bytes->size() : bytes->rfind('\n') + 1);
    const std::string text =
        decode_text(whole_lines) + decode_text(std::string_view(*bytes).substr(whole_lines.size()));
    ParsedResults results;
    std::size_t number = 0;
    for (std::string_view rest = text; !rest.empty();) {
        if (stop.stop_requested()) return refuse_file(file, "was not read to its end.");
        ++number;
        const std::size_t end = rest.find('\n');
        std::string_view line = trimmed(rest.substr(0, end));
        rest.remove_prefix(end == std::string_view::npos ? rest.size() : end + 1);
        // Files that were concatenated keep each file's byte order mark.
        if (line.starts_with(utf8_byte_order_mark)) line.remove_prefix(utf8_byte_order_mark.size());
        if (line.empty()) continue;
        auto result = read_result(line);
        if (!result && end == std::string_view::npos && is_cut_short(line)) {
            results.partial_line_bytes = bytes->size() - (bytes->rfind('\n') + 1);
        } else if (!result) {
            std::string_view cause = result.error().message;
            constexpr std::string_view redundant_line_prefix = "parse error at line 1, ";
            if (cause.starts_with(redundant_line_prefix)) cause.remove_prefix(redundant_line_prefix.size());
            return refuse_file(file, fmt::format("line {} is not an arena's result: {}", number, cause));
        } else if (*result) {
            results.entries.push_back({std::move(**result), number});
        }
    }
    return results;
}

Result<std::unique_ptr<ResultsFile>> ResultsFile::open(const std::filesystem::path& path) {
    std::error_code ignored;
    std::filesystem::create_directories(absolute(path, ignored).parent_path(), ignored);
    const bool is_stream = is_other(status(path, ignored));
    auto file = is_stream ? os::AppendFile::open_stream(path) : os::AppendFile::open_or_create(path);
    if (!file) return cannot_write(path, file.error());
    std::unique_ptr<ResultsFile> results(new ResultsFile(path, std::move(*file)));
    if (const auto taken = is_stream ? Result<>() : results->load_existing(); !taken) return pass_on(taken);
    return results;
}

Result<> ResultsFile::load_existing() {
    if (os::try_lock_file(file_.handle()) == std::errc::operation_would_block)
        return refuse_file(path_, "is being written by another arena. Give each run or shard its own --out.");
    auto earlier = read_results(path_);
    if (!earlier) return pass_on(earlier);
    earlier_ = std::move(*earlier);
    size_ = file_.size() - earlier_.partial_line_bytes;
    std::array<char, 2> ending{' ', '\n'};
    if (*size_ >= ending.size()) {
        if (const auto failure = file_.read_at(*size_ - ending.size(), ending)) return cannot_write(path_, failure);
    }
    if (ending[0] == '\0' || ending[1] == '\0')
        return refuse_file(path_, "is in UTF-16. Save it as UTF-8 to add to it.");
    lacks_line_end_ = ending[1] != '\n';
    return {};
}

Result<> ResultsFile::append(std::string line) {
    const auto cut_back = [&] { return size_ ? file_.truncate(*size_) : std::error_code(); };
    if (std::exchange(earlier_.partial_line_bytes, 0) > 0) {
        if (const auto failure = cut_back()) return cannot_write(path_, failure);
    }
    line = (lacks_line_end_ ? "\n" : "") + line + '\n';
    if (const auto failure = file_.append(line)) {
        cut_back();
        return cannot_write(path_, failure);
    }
    lacks_line_end_ = false;
    if (size_) *size_ += line.size();
    return {};
}

}  // namespace sandtable::arena
