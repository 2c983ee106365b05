#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sandtable::app {

/// A line of text that is being typed, always printable.
class TextLine {
public:
    explicit TextLine(std::size_t most_characters) : most_characters_(most_characters) {}

    /// Line breaks and other control characters become spaces. What does not fit is dropped.
    void append(std::string_view typed);
    void erase_last();
    void clear() { text_.clear(); }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::size_t most_characters_;
    std::string text_;
};

}  // namespace sandtable::app
