#include "app/shell/dialogs/replay_list.hpp"

#include "app/input/list_navigation.hpp"

namespace sandtable::app {

ReplayList::ReplayList(std::filesystem::path folder)
    : folder_(std::move(folder)), files_(replay::replays_in(folder_)), summaries_(files_.size()) {}

const Result<replay::ReplaySummary>& ReplayList::summary(std::size_t index) {
    auto& known = summaries_[index];
    if (!known) known.emplace(replay::read_summary(files_[index]));
    return *known;
}

bool ReplayList::handle_key(Key pressed) {
    const auto row = row_after_key(pressed, chosen_, size());
    chosen_ = row.value_or(chosen_);
    return row.has_value();
}

}  // namespace sandtable::app
