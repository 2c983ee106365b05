#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sim/battle/model/map.hpp"
#include "sim/core/result.hpp"

namespace sandtable::app {

/// The map that is being edited, and its undo history. It refuses any map that a map file could not hold.
class UndoStack {
public:
    UndoStack(battle::Map map, std::shared_ptr<const battle::Rulebook> rules);

    /// The map as shown: the preview, if there is one.
    [[nodiscard]] const battle::Map& map() const { return preview_ ? *preview_ : steps_[step_]; }
    /// The map without the preview.
    [[nodiscard]] const battle::Map& committed() const { return steps_[step_]; }
    /// The rules without the scenario's own changes.
    [[nodiscard]] const std::shared_ptr<const battle::Rulebook>& rules() const { return rules_; }
    /// Increases whenever `map` or the rules change.
    [[nodiscard]] int version() const { return version_; }

    /// Shows an unfinished change, such as a drag. If `map` is refused, the previous preview stays.
    [[nodiscard]] Result<> preview(const battle::Map& map);
    [[nodiscard]] bool has_preview() const { return preview_.has_value(); }
    /// Turns the preview into one undo step, unless it changes nothing.
    void commit();
    void discard_preview();
    /// Previews and commits `map` in one call.
    [[nodiscard]] Result<> change(const battle::Map& map);

    [[nodiscard]] bool can_undo() const { return step_ > 0; }
    [[nodiscard]] bool can_redo() const { return step_ + 1 < steps_.size(); }
    void undo();
    void redo();

    /// Refused if any undo step uses a unit type or a spell that `rules` lacks.
    [[nodiscard]] Result<> set_rules(std::shared_ptr<const battle::Rulebook> rules);

private:
    std::shared_ptr<const battle::Rulebook> rules_;
    std::vector<battle::Map> steps_;
    std::size_t step_ = 0;
    std::optional<battle::Map> preview_;
    int version_ = 0;
};

}  // namespace sandtable::app
