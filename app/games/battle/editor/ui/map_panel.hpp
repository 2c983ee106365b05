#pragma once

#include <array>
#include <string>
#include <string_view>

#include "app/games/battle/editor/map_editor.hpp"
#include "app/ui/text_field.hpp"

namespace sandtable::app {

/// The editor's panel for the map's name, description and seed.
class MapPanel {
public:
    MapPanel();

    [[nodiscard]] bool is_typing() const;
    /// Enter, Tab or a click outside the focused field applies its text, and Esc discards it. Returns true for every
    /// key while a field is focused, so that none is taken for a shortcut.
    bool handle(const InputEvent& event, MapEditor& editor);
    /// Applies the focused field's text as one undo step, unless that would leave the map without a name.
    void finish_typing(MapEditor& editor);
    void cancel_typing();

    /// Takes the room that it needs from the top of `column`.
    void draw(Rect& column, MapEditor& editor);

private:
    /// A text field and the member of the map that it edits.
    struct Entry {
        std::string battle::Map::* member;
        const char* widget_name;
        std::string_view placeholder;
        ui::TextField field;
    };

    std::array<Entry, 2> entries_;
};

}  // namespace sandtable::app
