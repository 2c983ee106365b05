#include "app/shell/console/console_log.hpp"

#include <algorithm>
#include <utility>

#include "app/ui/drawable_text.hpp"
#include "app/ui/painter.hpp"
#include "sim/core/text.hpp"

namespace sandtable::app {
namespace {

constexpr std::size_t max_console_lines = 500;
constexpr std::size_t max_console_rows = 2000;
constexpr std::size_t max_console_line_length = 20'000;

std::string console_line_text(std::string_view line) {
    std::string spaced;
    for (const char character : line) character == '\t' ? spaced.append(4, ' ') : spaced += character;
    const std::string shown = without_controls(spaced, max_console_line_length);
    return without_controls(spaced, max_console_line_length + 1).size() > shown.size() ? shown + "…" : shown;
}

}  // namespace

void ConsoleLog::add(Kind kind, std::string_view text) {
    int number = 0;
    for (const std::string_view line : split(text, '\n')) {
        lines_.push_back({kind, console_line_text(line), kind == Kind::code ? ++number : 0});
        if (lines_.size() > max_console_lines) lines_.pop_front();
        unwrapped_ = std::min(unwrapped_ + 1, lines_.size());
    }
}

void ConsoleLog::add_output(std::string_view text) {
    unfinished_output_ += text;
    const std::size_t end = unfinished_output_.rfind('\n');
    if (end == std::string::npos) return;
    add(Kind::output, std::string_view(unfinished_output_).substr(0, end));
    unfinished_output_.erase(0, end + 1);
}

void ConsoleLog::end_output() {
    if (!unfinished_output_.empty()) add(Kind::output, std::exchange(unfinished_output_, {}));
}

void ConsoleLog::clear() {
    *this = {};
}

const std::deque<ConsoleLog::Line>& ConsoleLog::rows(float width) {
    if (std::exchange(rows_width_, width) != width) unwrapped_ = lines_.size();
    if (unwrapped_ == lines_.size()) rows_.clear();
    for (std::size_t index = lines_.size() - std::exchange(unwrapped_, 0); index < lines_.size(); ++index) {
        const Line& line = lines_[index];
        const std::string text = line.text.empty() ? " " : ui::drawable_text(line.text);
        int number = line.number;
        for (const std::string_view row : ui::wrap_lines(text, ui::small, width))
            rows_.push_back({line.kind, std::string(row), std::exchange(number, 0)});
    }
    while (rows_.size() > max_console_rows) rows_.pop_front();
    return rows_;
}

std::string ConsoleLog::tail(std::size_t count) const {
    std::string text;
    for (std::size_t index = lines_.size() - std::min(count, lines_.size()); index < lines_.size(); ++index)
        text += lines_[index].text + '\n';
    return text;
}

}  // namespace sandtable::app
