#include "app/games/battle/editor/undo_stack.hpp"

#include "sim/battle/content/map_file.hpp"

namespace sandtable::app {

UndoStack::UndoStack(battle::Map map, std::shared_ptr<const battle::Rulebook> rules)
    : rules_(std::move(rules)), steps_{std::move(map)} {}

Result<> UndoStack::preview(const battle::Map& map) {
    // Only the map parser knows the limits, so the map is checked by writing it and reading it back.
    auto as_saved = content::convert_map(map, *rules_, *rules_);
    if (!as_saved) return refuse(as_saved.error().code, "A map cannot hold that. " + as_saved.error().message);
    // Unchanged rules keep their address, by which the view knows that its battlefield is still right.
    if (as_saved->own_rules == this->map().own_rules) as_saved->own_rules = this->map().own_rules;
    if (*as_saved != this->map()) ++version_;
    preview_ = std::move(*as_saved);
    return {};
}

void UndoStack::commit() {
    if (preview_ && *preview_ != committed()) {
        steps_.resize(++step_);
        steps_.push_back(*preview_);
    }
    discard_preview();
}

void UndoStack::discard_preview() {
    if (std::exchange(preview_, std::nullopt)) ++version_;
}

Result<> UndoStack::change(const battle::Map& map) {
    discard_preview();
    auto done = preview(map);
    commit();
    return done;
}

void UndoStack::undo() {
    discard_preview();
    if (can_undo()) --step_;
    ++version_;
}

void UndoStack::redo() {
    discard_preview();
    if (can_redo()) ++step_;
    ++version_;
}

Result<> UndoStack::set_rules(std::shared_ptr<const battle::Rulebook> rules) {
    std::vector<battle::Map> steps;
    for (const battle::Map& step : steps_) {
        auto map = content::convert_map(step, *rules_, *rules);
        if (!map) return pass_on(map);
        steps.push_back(std::move(*map));
    }
    preview_.reset();
    steps_ = std::move(steps);
    rules_ = std::move(rules);
    ++version_;
    return {};
}

}  // namespace sandtable::app
