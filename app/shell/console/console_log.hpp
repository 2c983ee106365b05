#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace sandtable::app {

/// What the console has shown, wrapped into rows. It drops its oldest lines.
class ConsoleLog {
public:
    enum class Kind : std::uint8_t { code, output, result, error, note };

    struct Line {
        Kind kind = Kind::output;
        std::string text;
        /// For code, its line number. 0 in the later rows of a wrapped line.
        int number = 0;
    };

    /// `text` may have many lines.
    void add(Kind kind, std::string_view text);
    /// Holds back the last line until its end comes, or until `end_output`.
    void add_output(std::string_view text);
    void end_output();
    void clear();

    /// Only the lines that are new since the last call are measured, unless the width has changed.
    [[nodiscard]] const std::deque<Line>& rows(float width);
    /// The last lines, for the test dump.
    [[nodiscard]] std::string tail(std::size_t count) const;

private:
    std::deque<Line> lines_;
    std::string unfinished_output_;
    std::deque<Line> rows_;
    float rows_width_ = 0;
    /// How many of the last `lines_` are not in `rows_` yet.
    std::size_t unwrapped_ = 0;
};

}  // namespace sandtable::app
