#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

// A place in a field's text is the number of characters before it.

namespace sandtable::app::ui {

/// The text between its two places is selected.
struct Caret {
    std::size_t position = 0;
    std::size_t anchor = 0;

    bool operator==(const Caret&) const = default;
};

/// Where the caret can stand in a field's text, measured from the text's left edge.
class TextFieldLayout {
public:
    explicit TextFieldLayout(std::string_view text);

    [[nodiscard]] float width() const { return width_; }
    [[nodiscard]] std::size_t end() const { return stops_.back().place; }
    [[nodiscard]] float x_of(std::size_t place) const;
    [[nodiscard]] std::size_t place_at(float x) const;
    /// Moves a place that is inside a grapheme to that grapheme's end, or else to its start.
    [[nodiscard]] std::size_t whole_place(std::size_t place, bool to_end) const;
    /// Selects the word around the place.
    [[nodiscard]] Caret word_at(std::size_t place) const;

private:
    struct Stop {
        std::size_t place = 0;
        float x = 0;
        /// Whether the grapheme after it belongs to a word.
        bool is_before_letter = false;
    };

    /// The first stop at or after the place, or the last one.
    [[nodiscard]] std::size_t stop_from(std::size_t place) const;

    /// Never empty.
    std::vector<Stop> stops_;
    float width_ = 0;
};

}  // namespace sandtable::app::ui
