#pragma once

#include <cstdint>
#include <optional>

#include "app/games/battle/editor/ui/editor_fields.hpp"

namespace sandtable::app {

/// The editor's dialog for what a scenario has off the field. Each change applies at once, as one undo step.
class ScenarioDialog {
public:
    enum class Page : std::uint8_t { briefing, armies, units };

    void show(Page page);
    /// Applies the text that is being typed.
    void close();
    [[nodiscard]] bool is_open() const { return page_.has_value(); }

    /// Tab goes from field to field, and Esc closes the dialog. Returns false for a shortcut that the screen should
    /// run.
    bool handle(const InputEvent& event, MapEditor& editor);
    void draw(MapEditor& editor);

private:
    std::optional<Page> page_;
    EditorFields fields_;
    bool scrolls_to_chosen_unit_ = false;
};

}  // namespace sandtable::app
