#pragma once

#include <optional>

#include "app/input/input_event.hpp"
#include "app/ui/panel.hpp"
#include "sim/match/call_log.hpp"

namespace sandtable::app {

/// An agent's calls, newest first, and beside them the arguments and the exact reply of one.
class ToolCallInspector {
public:
    void draw(const ui::Panel& panel, Rect box, const match::CallLog::Contents& log);
    void handle_key(Key pressed, const match::CallLog::Contents& log);

private:
    [[nodiscard]] std::size_t inspected_row(const match::CallLog::Contents& log) const;
    void draw_call_list(const ui::Panel& panel, const Rect& box, const match::CallLog::Contents& log);

    /// The latest, unless one has been chosen.
    std::optional<int> inspected_;
    /// The keys have moved the choice, and the list must follow.
    bool scroll_to_chosen_ = false;
};

}  // namespace sandtable::app
