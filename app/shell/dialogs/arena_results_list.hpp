#pragma once

#include <filesystem>

#include "sim/arena/standings_report.hpp"

namespace sandtable::app {

/// Files of arena results, and the standings of those that are pooled.
class ArenaResultsList {
public:
    struct File {
        std::filesystem::path path;
        bool is_pooled = false;
    };

    /// The `given` files come first, and are pooled. With none given, the folder's newest is.
    ArenaResultsList(std::filesystem::path folder, const std::vector<std::filesystem::path>& given,
                     std::vector<std::string> mixed);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const std::vector<File>& files() const { return files_; }
    /// That file alone, or with `toggles` as well as the others or no longer.
    void choose(std::size_t file, bool toggles);
    /// Looks for new files, and reads the pooled ones again.
    void refresh();

    /// Why there is nothing to show, if there is not.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }
    [[nodiscard]] const arena::Standings& standings() const { return standings_; }
    [[nodiscard]] const std::vector<std::string>& summary() const { return summary_; }

    /// Keeps to the matches that all these entrants played in.
    void filter_by(std::vector<std::string> entrants);
    [[nodiscard]] const std::vector<std::string>& filter() const { return filter_; }
    [[nodiscard]] std::size_t matches() const { return shown_.size(); }
    [[nodiscard]] const arena::GameResult& match(std::size_t row) const { return results_[shown_[row]]; }

private:
    void pool();

    std::filesystem::path folder_;
    std::vector<std::string> mixed_;
    std::vector<File> files_;
    std::string refusal_;
    std::vector<arena::GameResult> results_;
    arena::Standings standings_;
    std::vector<std::string> summary_;
    std::vector<std::string> filter_;
    std::vector<std::size_t> shown_;
};

}  // namespace sandtable::app
