#include "app/games/battle/editor/undo_stack.hpp"

#include "sim/battle/content/map_file.hpp"

namespace sandtable::app {

Draft::Draft(battle::Map map, std::shared_ptr<const battle::Rulebook> rules)
    : rules_(std::move(rules)), steps_{std::move(map)} {}

Result<> Draft::sketch(const battle::Map& map) {
    // The reader alone knows the limits.
    auto as_saved = content::reread(map, *rules_, *rules_);
    if (!as_saved) return refuse(as_saved.error().code, "A map cannot hold that. " + as_saved.error().message);
    if (*as_saved != this->map()) ++version_;
    sketch_ = std::move(*as_saved);
    return {};
}

void Draft::commit() {
    if (sketch_ && *sketch_ != settled()) {
        steps_.resize(++step_);
        steps_.push_back(*sketch_);
    }
    drop_sketch();
}

void Draft::drop_sketch() {
    if (std::exchange(sketch_, std::nullopt)) ++version_;
}

Result<> Draft::change(const battle::Map& map) {
    drop_sketch();
    auto done = sketch(map);
    commit();
    return done;
}

void Draft::undo() {
    drop_sketch();
    if (can_undo()) --step_;
    ++version_;
}

void Draft::redo() {
    drop_sketch();
    if (can_redo()) ++step_;
    ++version_;
}

Result<> Draft::adopt(std::shared_ptr<const battle::Rulebook> rules) {
    std::vector<battle::Map> steps;
    for (const battle::Map& step : steps_) {
        auto map = content::reread(step, *rules_, *rules);
        if (!map) return pass_on(map);
        steps.push_back(std::move(*map));
    }
    sketch_.reset();
    steps_ = std::move(steps);
    rules_ = std::move(rules);
    ++version_;
    return {};
}

}  // namespace sandtable::app
