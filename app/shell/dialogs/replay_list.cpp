#include "app/shell/dialogs/replay_list.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/input/list_navigation.hpp"
#include "sim/core/text.hpp"
#include "sim/replay/replay_file.hpp"

namespace sandtable::app {

ReplayList::ReplayList(std::filesystem::path folder) : folder_(std::move(folder)) {
    for (const std::filesystem::path& file : replay::replays_in(folder_)) {
        std::error_code failure;
        const std::uintmax_t bytes = file_size(file, failure);
        if (!failure) entries_.push_back({file, bytes, last_write_time(file, failure)});
    }
}

const Result<replay::ReplaySummary>& ReplayList::summary(std::size_t index) {
    auto& known = entries_[index].summary;
    if (!known) known.emplace(replay::read_summary(file(index)));
    return *known;
}

const std::string& ReplayList::map_note(std::size_t index, const MatchFactories& factories) {
    auto& known = entries_[index].map_note;
    const auto& read = summary(index);
    if (!known) known = read ? factories.of(read->header.game).map_note(read->header.record) : "";
    return *known;
}

ReplayList::Rows ReplayList::older_than(std::chrono::days age) const {
    const auto limit = std::filesystem::file_time_type::clock::now() - age;
    const auto first = std::ranges::find_if(entries_, [&](const Entry& entry) { return entry.written < limit; });
    return {static_cast<std::size_t>(first - entries_.begin()), size()};
}

std::uintmax_t ReplayList::bytes_of(Rows rows) const {
    std::uintmax_t total = 0;
    for (std::size_t row = rows.first; row < rows.end; ++row) total += entries_[row].bytes;
    return total;
}

Result<> ReplayList::remove(Rows rows) {
    Result<> outcome;
    for (std::size_t row = rows.first; row < rows.end; ++row) {
        std::error_code failure;
        const bool is_running = replay::is_being_written(file(row));
        if (!is_running) std::filesystem::remove(file(row), failure);
        if (is_running || failure) {
            outcome = refuse(error::bad_file,
                             fmt::format("{} was not deleted: {}.", printable(file(row).filename().string(), 200),
                                         is_running ? "its match is still being played" : failure.message()));
        } else {
            entries_[row].file.clear();
        }
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.file.empty(); });
    chosen_ = std::min(rows.first, std::max<std::size_t>(size(), 1) - 1);
    return outcome;
}

bool ReplayList::handle_key(Key pressed) {
    const auto row = row_after_key(pressed, chosen_, size());
    chosen_ = row.value_or(chosen_);
    return row.has_value();
}

}  // namespace sandtable::app
