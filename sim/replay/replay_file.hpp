#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "sim/core/result.hpp"

namespace sandtable::replay {

inline constexpr std::string_view file_ending = ".jsonl.gz";

/// The file that a replay is being written to. Other programs can tell so by a lock, which a crash lets go of.
class ReplayFile {
public:
    /// Never takes the place of another file: if `stem` is taken, it adds a number.
    [[nodiscard]] static Result<ReplayFile> create(const std::filesystem::path& folder, const std::string& stem);
    ReplayFile(ReplayFile&& other) noexcept;
    ReplayFile& operator=(ReplayFile&&) = delete;
    ~ReplayFile();

    /// Adds as much as it can. `size` says how far it came.
    [[nodiscard]] Result<> append(std::string_view bytes);
    void unlock() const;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    ReplayFile(int descriptor, std::filesystem::path path) : descriptor_(descriptor), path_(std::move(path)) {}

    int descriptor_;
    std::filesystem::path path_;
    std::size_t size_ = 0;
};

/// Whether some program is still recording its match there.
[[nodiscard]] bool is_being_written(const std::filesystem::path& file);

}  // namespace sandtable::replay
