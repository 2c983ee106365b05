#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/battle/model/map.hpp"
#include "sim/core/result.hpp"

namespace sandtable::app {

/// A map that is being edited, with every step that led to it. It only ever holds what a map file can.
class UndoStack {
public:
    UndoStack(battle::Map map, std::shared_ptr<const battle::Rulebook> rules);

    /// As it is shown: the sketch, if there is one.
    [[nodiscard]] const battle::Map& map() const { return preview_ ? *preview_ : steps_[step_]; }
    /// Without the sketch.
    [[nodiscard]] const battle::Map& committed() const { return steps_[step_]; }
    [[nodiscard]] const std::shared_ptr<const battle::Rulebook>& rules() const { return rules_; }
    /// Goes up whenever `map` or the rules change.
    [[nodiscard]] int version() const { return version_; }

    /// Shows a change that is still under way, such as a drag. On a refusal the last sketch stays.
    [[nodiscard]] Result<> preview(const battle::Map& map);
    [[nodiscard]] bool has_preview() const { return preview_.has_value(); }
    /// The sketch becomes one step, unless it changes nothing.
    void commit();
    void discard_preview();
    [[nodiscard]] Result<> change(const battle::Map& map);

    [[nodiscard]] bool can_undo() const { return step_ > 0; }
    [[nodiscard]] bool can_redo() const { return step_ + 1 < steps_.size(); }
    void undo();
    void redo();

    /// Refused if any step fields a unit type or a spell that those rules lack.
    [[nodiscard]] Result<> set_rules(std::shared_ptr<const battle::Rulebook> rules);

private:
    std::shared_ptr<const battle::Rulebook> rules_;
    std::vector<battle::Map> steps_;
    std::size_t step_ = 0;
    std::optional<battle::Map> preview_;
    int version_ = 0;
};

}  // namespace sandtable::app
