#pragma once

#include <filesystem>

#include "sim/arena/standings_report.hpp"

namespace sandtable::app {

/// A list of arena result files, and the combined standings of the files that are selected ("pooled").
class ArenaResultsList {
public:
    struct File {
        std::filesystem::path path;
        bool is_pooled = false;
    };

    /// The `given` files are listed first, and pooled. If none is given, the folder's newest file is pooled.
    ArenaResultsList(std::filesystem::path folder, const std::vector<std::filesystem::path>& given,
                     std::vector<std::string> mixed);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const std::vector<File>& files() const { return files_; }
    /// Pools only that file, or with `toggles` adds it to the pool or removes it.
    void choose(std::size_t file, bool toggles);
    /// Looks for new files, and reads the pooled ones again.
    void refresh();

    /// Why the pooled files cannot be shown. Empty if they can.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }
    [[nodiscard]] const arena::Standings& standings() const { return standings_; }
    [[nodiscard]] const std::vector<std::string>& summary() const { return summary_; }

    /// Lists only the matches that all these entrants played in.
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
