#pragma once

#include <filesystem>
#include <memory>
#include <stop_token>
#include <vector>

#include "sim/arena/game_result.hpp"
#include "sim/os/append_file.hpp"

namespace sandtable::arena {

inline constexpr std::size_t max_results_file_bytes = std::size_t{1} << 30U;

/// The contents of a results file.
struct ParsedResults {
    /// A result and its line number.
    struct Entry {
        GameResult result;
        std::size_t line = 0;
    };
    std::vector<Entry> entries;
    /// The size of a last line that a crash cut short. 0 if there is no such line.
    std::size_t partial_line_bytes = 0;
};

/// Tells a results file from a replay by its first bytes.
[[nodiscard]] bool is_results_file(const std::filesystem::path& file);
/// A refusal gives the file, the line and the cause.
[[nodiscard]] Result<ParsedResults> read_results(const std::filesystem::path& file, const std::stop_token& stop = {});

/// The file that an arena run appends results to. It is locked against other runs while it is open.
class ResultsFile {
public:
    /// Creates the file if it is missing. An existing file is not changed until the first result is appended.
    [[nodiscard]] static Result<std::unique_ptr<ResultsFile>> open(const std::filesystem::path& path);

    [[nodiscard]] const ParsedResults& earlier() const { return earlier_; }
    /// Appends the whole line, or nothing.
    [[nodiscard]] Result<> append(std::string line);

private:
    ResultsFile(std::filesystem::path path, os::AppendFile file) : path_(std::move(path)), file_(std::move(file)) {}
    [[nodiscard]] Result<> load_existing();

    std::filesystem::path path_;
    os::AppendFile file_;
    ParsedResults earlier_;
    /// The file's size without any partial last line. Empty for a pipe or a device.
    std::optional<std::size_t> size_;
    bool lacks_line_end_ = false;
};

}  // namespace sandtable::arena
