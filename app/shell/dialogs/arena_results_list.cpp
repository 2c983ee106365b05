#include "app/shell/dialogs/arena_results_list.hpp"

#include <algorithm>
#include <utility>

#include "app/arena/rating_scale.hpp"
#include "sim/arena/result_pool.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

std::vector<std::filesystem::path> newest_results_in(const std::filesystem::path& folder) {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().extension() == ".jsonl" && entry.is_regular_file(ignored) && entry.file_size(ignored) > 0)
            dated.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(dated, std::greater());
    std::vector<std::filesystem::path> files;
    files.reserve(dated.size());
    for (auto& [time, file] : dated) files.push_back(std::move(file));
    return files;
}

}  // namespace

ArenaResultsList::ArenaResultsList(std::filesystem::path folder, const std::vector<std::filesystem::path>& given,
                                   Options options)
    : folder_(std::move(folder)), options_(std::move(options)) {
    for (const std::filesystem::path& file : given) files_.push_back({file, true});
    refresh();
}

void ArenaResultsList::refresh() {
    for (const std::filesystem::path& file : newest_results_in(folder_)) {
        std::error_code ignored;
        if (std::ranges::none_of(files_, [&](const File& known) { return equivalent(known.path, file, ignored); }))
            files_.push_back({file, files_.empty()});
    }
    pool();
}

void ArenaResultsList::choose(std::size_t file, bool toggles) {
    const bool is_the_last = std::ranges::count_if(files_, &File::is_pooled) == 1 && files_[file].is_pooled;
    if (!toggles || is_the_last) {
        for (File& other : files_) other.is_pooled = false;
    }
    files_[file].is_pooled = !files_[file].is_pooled;
    filter_.clear();
    pool();
}

void ArenaResultsList::set_anchored(bool is_anchored) {
    options_.is_anchored = is_anchored;
    versions_read_.clear();
    pool();
}

void ArenaResultsList::pool() {
    std::vector<std::filesystem::path> pooled;
    std::vector<FileVersion> versions;
    for (const File& file : files_) {
        if (!file.is_pooled) continue;
        pooled.push_back(file.path);
        std::error_code ignored;
        versions.push_back({file.path, last_write_time(file.path, ignored), file_size(file.path, ignored)});
    }
    if (std::exchange(versions_read_, versions) == versions) return filter_by(filter_);
    contents_ = {};
    shown_.clear();
    std::packaged_task<Contents(const std::stop_token&)> task(
        [pooled, options = options_](const std::stop_token& stop) { return read(pooled, options, stop); });
    reading_ = task.get_future();
    reader_ = std::jthread(std::move(task));
    // A small file is read by then, and the dialog does not flicker.
    reading_.wait_for(std::chrono::milliseconds(50));
    update();
}

ArenaResultsList::Contents ArenaResultsList::read(std::span<const std::filesystem::path> files, const Options& options,
                                                  const std::stop_token& stop) {
    Contents contents;
    auto pool = arena::pool_results(files, options.mixed, stop);
    if (!pool) contents.refusal = printable(pool.error().message, 1000);
    if (!pool || stop.stop_requested()) return contents;
    contents.results = std::move(pool->results);
    const auto anchors = options.is_anchored ? ladder_anchors_for(contents.results, options.games) : arena::Anchors{};
    contents.standings = arena::standings_of(contents.results, anchors.value_or(arena::Anchors{}));
    contents.summary = arena::summary_of(contents.standings, contents.results);
    if (!anchors) contents.summary.push_back("Not anchored. " + anchors.error().message);
    if (!pool->warnings.empty()) contents.summary.push_back(pool->warnings.front());
    return contents;
}

void ArenaResultsList::update() {
    if (!is_reading() || reading_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    contents_ = reading_.get();
    filter_by(filter_);
}

void ArenaResultsList::filter_by(std::vector<std::string> entrants) {
    filter_ = std::move(entrants);
    shown_.clear();
    for (std::size_t index = 0; index < contents_.results.size(); ++index) {
        const auto is_seated = [&](const std::string& name) {
            return std::ranges::count(contents_.results[index].seats, name) > 0;
        };
        if (std::ranges::all_of(filter_, is_seated)) shown_.push_back(index);
    }
}

}  // namespace sandtable::app
