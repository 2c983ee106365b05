#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <vector>

#include "app/input/input_event.hpp"
#include "app/session/match_factory.hpp"
#include "sim/replay/replay_index.hpp"

namespace sandtable::app {

/// The replays in a folder, newest first, with one selected. A file is read only when its summary is needed.
class ReplayList {
public:
    /// Some neighbouring rows: from `first` up to, but not including, `end`.
    struct Rows {
        std::size_t first = 0;
        std::size_t end = 0;

        [[nodiscard]] std::size_t count() const { return end - first; }
    };

    explicit ReplayList(std::filesystem::path folder);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] const std::filesystem::path& file(std::size_t index) const { return entries_[index].file; }
    [[nodiscard]] const Result<replay::ReplaySummary>& summary(std::size_t index);
    /// What tells the replay's map from others of its name. Empty if nothing needs to, or if the file is broken.
    [[nodiscard]] const std::string& map_note(std::size_t index, const MatchFactories& factories);

    [[nodiscard]] Rows all() const { return {0, size()}; }
    [[nodiscard]] Rows older_than(std::chrono::days age) const;
    /// The size of their files.
    [[nodiscard]] std::uintmax_t bytes_of(Rows rows) const;
    /// Deletes their files, except those that are being recorded. The refusal says why a file was kept.
    [[nodiscard]] Result<> remove(Rows rows);

    [[nodiscard]] std::size_t chosen() const { return chosen_; }
    void choose(std::size_t index) { chosen_ = index; }
    /// Handles the arrows, the page keys, Home and End. False for any other key.
    bool handle_key(Key pressed);

private:
    struct Entry {
        std::filesystem::path file;
        std::uintmax_t bytes = 0;
        std::filesystem::file_time_type written;
        std::optional<Result<replay::ReplaySummary>> summary = std::nullopt;
        std::optional<std::string> map_note = std::nullopt;
    };

    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::size_t chosen_ = 0;
};

}  // namespace sandtable::app
