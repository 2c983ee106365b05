#include "app/shell/dialogs/arena_results_list.hpp"

#include <algorithm>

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
                                   std::vector<std::string> mixed)
    : folder_(std::move(folder)), mixed_(std::move(mixed)) {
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

void ArenaResultsList::pool() {
    std::vector<std::filesystem::path> pooled;
    for (const File& file : files_) {
        if (file.is_pooled) pooled.push_back(file.path);
    }
    auto read = arena::pool_results(pooled, mixed_);
    refusal_ = read ? "" : printable(read.error().message, 1000);
    results_ = read ? std::move(read->results) : std::vector<arena::GameResult>();
    standings_ = arena::standings_of(results_);
    summary_ = read ? arena::summary_of(standings_, results_) : std::vector<std::string>();
    if (read && !read->warnings.empty()) summary_.push_back(read->warnings.front());
    filter_by(filter_);
}

void ArenaResultsList::filter_by(std::vector<std::string> entrants) {
    filter_ = std::move(entrants);
    shown_.clear();
    for (std::size_t index = 0; index < results_.size(); ++index) {
        const auto is_seated = [&](const std::string& name) {
            return std::ranges::count(results_[index].seats, name) > 0;
        };
        if (std::ranges::all_of(filter_, is_seated)) shown_.push_back(index);
    }
}

}  // namespace sandtable::app
