#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/games/battle/editor/map_editor.hpp"
#include "app/ui/text_field.hpp"

namespace sandtable::app {

/// A set of the editor's text fields. Each shows a value of the map, and applies what was typed when it loses the
/// focus.
class EditorFields {
public:
    /// How one field looks. `name` is its widget's name.
    struct Style {
        std::string name;
        std::string_view placeholder = {};
        std::size_t max_characters = battle::longest_name;
        ui::TextField::Content content = ui::TextField::Content::value;
    };

    /// `apply` is called after the frame, and only if the text was changed. Returns the text that the field now holds.
    const std::string& text(const ui::Panel& panel, const Rect& box, const Style& style, const std::string& value,
                            std::function<void(const std::string&)> apply);
    /// An empty field is applied as no number, if it has a placeholder. Other text that is not a number gets a message.
    void number(const ui::Panel& panel, const Rect& box, const Style& style, std::optional<double> value,
                MapEditor& editor, std::function<void(std::optional<double>)> apply);
    /// Forgets the fields that were not drawn since the last call.
    void end_frame();

    [[nodiscard]] bool is_typing() const { return focused_index().has_value(); }
    /// Enter, Tab or a click outside the focused field applies its text, and Esc discards it. Returns true for every
    /// key while a field is focused, so that none is taken for a shortcut.
    bool handle(const InputEvent& event);
    void finish_typing();
    /// Applies the focused field, and focuses the one drawn after it, or with a `step` of -1 before it.
    void focus_next(int step);

private:
    struct Entry {
        ui::TextField field;
        std::string value = {};
        std::function<void(const std::string&)> apply = {};
    };

    /// An index into `order_`.
    [[nodiscard]] std::optional<std::size_t> focused_index() const;

    std::map<std::string, Entry> entries_;
    /// The fields' names in the order drawn, in the last frame and in this one.
    std::vector<std::string> order_;
    std::vector<std::string> drawn_;
};

/// Seconds that were typed, as game time. An absurd number is cut down to one that the map reader then refuses.
[[nodiscard]] Ticks typed_seconds(double seconds);

}  // namespace sandtable::app
