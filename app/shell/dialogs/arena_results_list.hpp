#pragma once

#include <filesystem>
#include <future>
#include <thread>

#include "app/session/game_info.hpp"
#include "sim/arena/standings_report.hpp"

namespace sandtable::app {

/// A list of arena result files, and the combined standings of the files that are selected ("pooled"). The files are
/// read on another thread.
class ArenaResultsList {
public:
    struct File {
        std::filesystem::path path;
        bool is_pooled = false;
    };

    /// How the files are rated.
    struct Options {
        GameList games = {};
        /// The match conditions that may differ between results.
        std::vector<std::string> mixed = {};
        /// Results that cannot be anchored are still shown, and the summary says why they are not.
        bool is_anchored = false;
    };

    /// The `given` files are listed first, and pooled. If none is given, the folder's newest file is pooled.
    ArenaResultsList(std::filesystem::path folder, const std::vector<std::filesystem::path>& given, Options options);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
    [[nodiscard]] const std::vector<File>& files() const { return files_; }
    /// Pools only that file, or with `toggles` adds it to the pool or removes it.
    void choose(std::size_t file, bool toggles);
    [[nodiscard]] bool is_anchored() const { return options_.is_anchored; }
    void set_anchored(bool is_anchored);
    /// Looks for new files, and reads the pooled ones again if any has changed.
    void refresh();
    /// Takes over the files' contents, once they have been read. Call it on each frame.
    void update();
    /// While this is true, there are no standings and no matches.
    [[nodiscard]] bool is_reading() const { return reading_.valid(); }

    /// Why the pooled files cannot be shown. Empty if they can.
    [[nodiscard]] const std::string& refusal() const { return contents_.refusal; }
    [[nodiscard]] const arena::Standings& standings() const { return contents_.standings; }
    [[nodiscard]] const std::vector<std::string>& summary() const { return contents_.summary; }

    /// Lists only the matches that all these entrants played in.
    void filter_by(std::vector<std::string> entrants);
    [[nodiscard]] const std::vector<std::string>& filter() const { return filter_; }
    [[nodiscard]] std::size_t matches() const { return shown_.size(); }
    [[nodiscard]] const arena::GameResult& match(std::size_t row) const { return contents_.results[shown_[row]]; }

private:
    struct Contents {
        std::string refusal;
        std::vector<arena::GameResult> results;
        arena::Standings standings;
        std::vector<std::string> summary;
    };

    /// Tells whether a file has changed.
    struct FileVersion {
        std::filesystem::path path;
        std::filesystem::file_time_type written;
        std::uintmax_t bytes = 0;

        friend bool operator==(const FileVersion&, const FileVersion&) = default;
    };

    void pool();
    [[nodiscard]] static Contents read(std::span<const std::filesystem::path> files, const Options& options,
                                       const std::stop_token& stop);

    std::filesystem::path folder_;
    Options options_;
    std::vector<File> files_;
    std::vector<FileVersion> versions_read_;
    Contents contents_;
    std::vector<std::string> filter_;
    std::vector<std::size_t> shown_;
    std::future<Contents> reading_;
    std::jthread reader_;
};

}  // namespace sandtable::app
