#include "app/games/battle/editor/ui/editor_fields.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/games/battle/editor/goal_choices.hpp"

namespace sandtable::app {

const std::string& EditorFields::text(const ui::Panel& panel, const Rect& box, const Style& style,
                                      const std::string& value, std::function<void(const std::string&)> apply) {
    auto found = entries_.find(style.name);
    if (found == entries_.end())
        found = entries_.emplace(style.name, Entry{ui::TextField(style.max_characters, style.content)}).first;
    Entry& entry = found->second;
    if (!entry.field.is_focused() && entry.field.text() != value) entry.field.set_text(value);
    if (!entry.field.is_focused()) entry.value = value;
    entry.apply = std::move(apply);
    entry.field.draw(panel, box, style.name, style.placeholder);
    drawn_.push_back(style.name);
    return entry.field.text();
}

void EditorFields::number(const ui::Panel& panel, const Rect& box, const Style& style, std::optional<double> value,
                          MapEditor& editor, std::function<void(std::optional<double>)> apply) {
    const bool may_be_empty = !style.placeholder.empty();
    text(panel, box, style, value ? fmt::format("{:g}", *value) : "",
         [&editor, may_be_empty, use = std::move(apply)](const std::string& typed) {
             const auto parsed = parse_number(typed);
             if (parsed || (typed.empty() && may_be_empty)) return use(parsed);
             editor.show_message(typed.empty() ? "That field needs a number." : in_quotes(typed) + " is not a number.");
         });
}

void EditorFields::end_frame() {
    order_ = std::exchange(drawn_, {});
    std::erase_if(entries_, [&](const auto& entry) { return std::ranges::count(order_, entry.first) == 0; });
}

std::optional<std::size_t> EditorFields::focused_index() const {
    for (std::size_t index = 0; index < order_.size(); ++index) {
        if (entries_.at(order_[index]).field.is_focused()) return index;
    }
    return std::nullopt;
}

bool EditorFields::handle(const InputEvent& event) {
    using enum InputEvent::Kind;
    const auto index = focused_index();
    if (!index) return false;
    ui::TextField& field = entries_.at(order_[*index]).field;
    if (event.key == key::enter || event.key == key::tab || (event.kind == press && !field.contains(event.pointer)))
        finish_typing();
    if (event.key == key::escape) field.unfocus();
    return event.kind == keystroke || event.kind == typing;
}

void EditorFields::finish_typing() {
    const auto index = focused_index();
    if (!index) return;
    Entry& entry = entries_.at(order_[*index]);
    entry.field.unfocus();
    if (entry.field.text() != entry.value) entry.apply(std::string(trimmed(entry.field.text())));
}

void EditorFields::focus_next(int step) {
    if (order_.empty()) return;
    const auto index = focused_index();
    finish_typing();
    entries_.at(order_[index ? next_in_ring(*index, step, order_.size()) : 0]).field.focus();
}

Ticks typed_seconds(double seconds) {
    return Ticks::from(std::clamp(seconds, -1e6, 1e6));
}

}  // namespace sandtable::app
