#pragma once

#include <filesystem>

#include "sim/battle/playtest/playtest_run.hpp"
#include "sim/os/append_file.hpp"

namespace sandtable::playtest {

/// The file that keeps a playtest's games, a line for each. It is locked against other runs while it is open.
class PlaytestFile {
public:
    /// Creates the file if it is missing.
    [[nodiscard]] static Result<PlaytestFile> open(const std::filesystem::path& path);

    /// The plan's games that the file has, for each variant. Games of other maps, rules or seeds stay in it, unread.
    /// A last line that a crash cut short is removed.
    [[nodiscard]] Result<std::vector<VariantStats>> read_games_of(const PlaytestPlan& plan);
    /// Appends the whole line, or nothing.
    [[nodiscard]] Result<> append(const Variant& variant, const GameRecord& game);

private:
    PlaytestFile(std::filesystem::path path, os::AppendFile file) : path_(std::move(path)), file_(std::move(file)) {}

    std::filesystem::path path_;
    os::AppendFile file_;
    bool lacks_line_end_ = false;
};

}  // namespace sandtable::playtest
