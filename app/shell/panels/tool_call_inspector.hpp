#pragma once

#include <optional>

#include "app/input/input_event.hpp"
#include "app/ui/panel.hpp"
#include "sim/match/call_log.hpp"

namespace sandtable::app {

/// Lists an agent's tool calls, newest first, beside the arguments and the exact reply of the selected call.
class ToolCallInspector {
public:
    void draw(const ui::Panel& panel, Rect box, const match::CallLog::Contents& log);
    void handle_key(Key pressed, const match::CallLog::Contents& log);

private:
    [[nodiscard]] std::size_t inspected_row(const match::CallLog::Contents& log) const;
    void draw_call_list(const ui::Panel& panel, const Rect& box, const match::CallLog::Contents& log);

    /// The selected call's number. Empty to follow the latest call.
    std::optional<int> inspected_;
    /// Set when a key moves the selection, so that the list scrolls to it.
    bool scroll_to_chosen_ = false;
};

}  // namespace sandtable::app
