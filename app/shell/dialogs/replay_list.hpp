#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "app/input/input_event.hpp"
#include "sim/replay/replay_index.hpp"

namespace sandtable::app {

/// The replays in a folder, newest first, with one selected. A file is read only when its summary is needed.
class ReplayList {
public:
    explicit ReplayList(std::filesystem::path folder);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] std::size_t size() const { return files_.size(); }
    [[nodiscard]] const std::filesystem::path& file(std::size_t index) const { return files_[index]; }
    [[nodiscard]] const Result<replay::ReplaySummary>& summary(std::size_t index);

    [[nodiscard]] std::size_t chosen() const { return chosen_; }
    void choose(std::size_t index) { chosen_ = index; }
    /// Handles the arrows, the page keys, Home and End. False for any other key.
    bool handle_key(Key pressed);

private:
    std::filesystem::path folder_;
    std::vector<std::filesystem::path> files_;
    std::vector<std::optional<Result<replay::ReplaySummary>>> summaries_;
    std::size_t chosen_ = 0;
};

}  // namespace sandtable::app
