#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/input/input_event.hpp"
#include "app/ui/text_field.hpp"

namespace sandtable::app {

/// The script that is being typed in the console, and the scripts that were run before it. The field holds the last
/// line.
class ConsoleInput {
public:
    ConsoleInput();

    /// Handles the keys that the field does not. Returns the script once Enter has finished it, and leaves it in place.
    [[nodiscard]] std::optional<std::string> handle_key(const InputEvent& event);
    /// Moves the script into the history.
    void accept();
    void clear() { set_code(""); }

    [[nodiscard]] std::string code() const;
    [[nodiscard]] const std::vector<std::string>& earlier_lines() const { return earlier_lines_; }
    [[nodiscard]] ui::TextField& field() { return field_; }

private:
    void set_code(std::string_view code);
    /// Shows that entry of the history. One past the last is what was being typed.
    void recall(std::size_t entry);

    ui::TextField field_;
    std::vector<std::string> earlier_lines_;
    std::vector<std::string> history_;
    std::size_t recalled_ = 0;
    std::string typed_;
};

}  // namespace sandtable::app
