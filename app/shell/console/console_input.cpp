#include "app/shell/console/console_input.hpp"

#include "app/platform/clipboard.hpp"
#include "mcp/script/sandbox.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t max_console_field_length = 2000;
constexpr std::size_t max_console_history = 200;

}  // namespace

ConsoleInput::ConsoleInput() : field_(max_console_field_length) {}

std::optional<std::string> ConsoleInput::handle_key(const InputEvent& event) {
    const bool pastes =
        (event.key == 'v' && event.modifiers.control) || (event.key == key::insert && event.modifiers.shift);
    if (event.key == key::enter && !trimmed(code()).empty()) {
        if (!event.modifiers.shift && !mcp::script::is_unfinished(code())) return code();
        set_code(code() + '\n');
    } else if (event.key == key::up && recalled_ > 0) {
        recall(recalled_ - 1);
    } else if (event.key == key::down && recalled_ < history_.size()) {
        recall(recalled_ + 1);
    } else if (event.key == key::backspace && field_.text().empty() && !earlier_lines_.empty()) {
        field_.set_text(earlier_lines_.back());
        earlier_lines_.pop_back();
    } else if (pastes) {
        // The field would join the lines, and a comment would then swallow the rest.
        const std::string pasted = lines_without_controls(clipboard_text());
        if (pasted.contains('\n')) set_code(code() + std::string(trimmed(pasted)));
    }
    return std::nullopt;
}

void ConsoleInput::accept() {
    if (history_.empty() || history_.back() != code()) history_.push_back(code());
    if (history_.size() > max_console_history) history_.erase(history_.begin());
    recalled_ = history_.size();
    clear();
}

std::string ConsoleInput::code() const {
    std::string text;
    for (const std::string& line : earlier_lines_) text += line + '\n';
    return text + field_.text();
}

void ConsoleInput::set_code(std::string_view code) {
    Words lines = split(code, '\n');
    // The field would cut a line that is too long for it.
    if (lines.back().size() > max_console_field_length) lines.emplace_back();
    earlier_lines_.assign(lines.begin(), lines.end() - 1);
    field_.set_text(lines.back());
}

void ConsoleInput::recall(std::size_t entry) {
    if (recalled_ == history_.size()) typed_ = code();
    recalled_ = entry;
    set_code(entry < history_.size() ? history_[entry] : typed_);
}

}  // namespace sandtable::app
