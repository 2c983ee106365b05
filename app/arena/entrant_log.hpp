#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "sim/os/append_file.hpp"

namespace sandtable::app {

/// The file that keeps an entrant's output. Of a long output, it keeps the beginning and the end.
class EntrantLog {
public:
    /// For each of the two parts.
    static constexpr std::size_t max_part_bytes = 4 << 20;

    EntrantLog(os::AppendFile file, std::filesystem::path path) : file_(std::move(file)), path_(std::move(path)) {}

    /// The beginning is written at once, and the end by `finish`.
    void append(std::string_view bytes);
    /// Writes the end, and passes the whole log through `redact`. If that cannot be saved, the file is deleted.
    void finish(const std::function<std::string(std::string)>& redact);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    /// Empty after `finish`.
    std::optional<os::AppendFile> file_;
    std::filesystem::path path_;
    std::size_t total_bytes_ = 0;
    std::string tail_;
};

}  // namespace sandtable::app
