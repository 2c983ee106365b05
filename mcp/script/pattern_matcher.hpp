#pragma once

#include <array>
#include <optional>
#include <string_view>

struct lua_State;

namespace sandtable::mcp::script {

/// Matches one Lua pattern against one text. Lua's own matcher can backtrack for years and cannot be stopped, so this
/// matcher calls `stop_if_due`. An invalid pattern raises a Lua error.
class PatternMatcher {
public:
    /// Where a match ends, if there is one.
    using End = std::optional<std::size_t>;

    /// `pattern` comes without its leading `^`.
    PatternMatcher(lua_State* lua, std::string_view text, std::string_view pattern)
        : lua_(lua), text_(text), pattern_(pattern) {}

    [[nodiscard]] End match_at(std::size_t start);
    /// Matches the pattern as plain text.
    [[nodiscard]] End match_plainly_at(std::size_t start);

    // These describe the last match.
    [[nodiscard]] bool has_captures() const { return captures_made_ > 0; }
    /// `index` counts from 0. With no captures, capture 0 is the whole match.
    void push_capture(std::size_t index) const;
    /// Returns the number of values pushed.
    int push_captures() const;

private:
    struct Capture {
        std::size_t start = 0;
        End end;
        bool is_position = false;
    };

    // `at` is a position in the text, and `item` is a position in the pattern.
    End match_rest(std::size_t at, std::size_t item);
    End match_items(std::size_t at, std::size_t item);
    End open_capture(std::size_t at, std::size_t item);
    End close_capture(std::size_t at, std::size_t item);
    End match_repeated(std::size_t at, std::size_t item, std::string_view kind);
    /// Matches an item that can match in only one way: `%b`, `%f` or `%1`. Moves `item` past it.
    End match_escape(std::size_t at, std::size_t& item);
    End match_balanced(std::size_t at, char opener, char closer);

    /// The character, class or set that begins at `item`.
    std::string_view kind_at(std::size_t item);
    bool has_kind(std::size_t at, std::string_view kind);
    void spend(std::size_t work);

    lua_State* lua_;
    std::string_view text_;
    std::string_view pattern_;
    std::string_view matched_;
    std::array<Capture, 32> captures_{};
    std::size_t captures_made_ = 0;
    int depth_ = 0;
    std::size_t work_ = 0;
};

}  // namespace sandtable::mcp::script
