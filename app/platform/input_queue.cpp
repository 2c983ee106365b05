#include "app/platform/input_queue.hpp"

#include <algorithm>

namespace sandtable::app {

void InputQueue::push_repeated_key(InputEvent event) {
    constexpr std::ptrdiff_t max_waiting = 3;
    const auto other_key = std::find_if(events_.rbegin(), events_.rend(), [&](const InputEvent& waiting) {
        return waiting.kind != InputEvent::Kind::motion && waiting.key != event.key;
    });
    if (std::ranges::count(events_.rbegin(), other_key, event.key, &InputEvent::key) < max_waiting)
        push(std::move(event));
}

bool InputQueue::opens_text_field(Key pressed) const {
    return std::ranges::count(text_field_keys_, pressed) > 0;
}

std::vector<InputEvent> InputQueue::take_frame(TextFocus focus) {
    using enum InputEvent::Kind;
    std::vector<InputEvent> frame;
    bool has_text = false;
    for (bool is_last = false; !is_last && !events_.empty(); events_.pop_front()) {
        const InputEvent& event = events_.front();
        if (focus == TextFocus::pending && (event.kind == keystroke || event.kind == typing || event.kind == press))
            break;
        const bool is_text = focus == TextFocus::active && !event.text.empty();
        const bool is_last_key = event.kind == keystroke && (focus == TextFocus::active || opens_text_field(event.key));
        is_last = !is_text && (is_last_key || event.kind == press || event.kind == release);
        if (is_last && has_text) break;
        if (focus != TextFocus::none && event.kind == release && !frame.empty()) break;
        has_text = has_text || is_text;
        frame.push_back(event);
    }
    return frame;
}

}  // namespace sandtable::app
