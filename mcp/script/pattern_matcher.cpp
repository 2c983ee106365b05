#include "mcp/script/pattern_matcher.hpp"

#include <algorithm>
#include <cctype>

#include <lua.hpp>

#include "mcp/script/lua_json.hpp"
#include "mcp/script/sandbox.hpp"

namespace sandtable::mcp::script {
namespace {

constexpr int max_depth = 200;
constexpr std::size_t work_between_checks = 4096;

int code_of(char letter) {
    return static_cast<unsigned char>(letter);
}

/// `name` is what follows a `%`.
bool is_in_class(int code, int name) {
    const auto unless_capital = [&](int is_in) { return (is_in != 0) != (std::isupper(name) != 0); };
    switch (std::tolower(name)) {
        case 'a': return unless_capital(std::isalpha(code));
        case 'c': return unless_capital(std::iscntrl(code));
        case 'd': return unless_capital(std::isdigit(code));
        case 'g': return unless_capital(std::isgraph(code));
        case 'l': return unless_capital(std::islower(code));
        case 'p': return unless_capital(std::ispunct(code));
        case 's': return unless_capital(std::isspace(code));
        case 'u': return unless_capital(std::isupper(code));
        case 'w': return unless_capital(std::isalnum(code));
        case 'x': return unless_capital(std::isxdigit(code));
        default: return code == name;
    }
}

/// `set` includes its brackets.
bool is_in_set(int code, std::string_view set) {
    const bool excludes = set[1] == '^';
    set.remove_prefix(excludes ? 2 : 1);
    while (set.size() > 1) {
        const std::size_t length = set[0] == '%' ? 2 : set.size() > 3 && set[1] == '-' ? 3 : 1;
        const int last = code_of(set[length - 1]);
        if (length == 2 ? is_in_class(code, last) : code >= code_of(set[0]) && code <= last) return !excludes;
        set.remove_prefix(length);
    }
    return excludes;
}

}  // namespace

PatternMatcher::End PatternMatcher::match_at(std::size_t start) {
    captures_made_ = 0;
    const End end = match_rest(start, 0);
    if (end) matched_ = text_.substr(start, *end - start);
    return end;
}

PatternMatcher::End PatternMatcher::match_plainly_at(std::size_t start) {
    spend(1 + pattern_.size());
    return text_.substr(start).starts_with(pattern_) ? End(start + pattern_.size()) : std::nullopt;
}

void PatternMatcher::push_capture(std::size_t index) const {
    if (index == 0 && !has_captures()) return push_text(lua_, matched_);
    if (index >= captures_made_) luaL_error(lua_, "invalid capture index %%%d", static_cast<int>(index) + 1);
    const Capture& capture = captures_[index];
    if (capture.is_position) return lua_pushinteger(lua_, static_cast<lua_Integer>(capture.start) + 1);
    if (!capture.end) luaL_error(lua_, "unfinished capture");
    push_text(lua_, text_.substr(capture.start, *capture.end - capture.start));
}

int PatternMatcher::push_captures() const {
    const std::size_t count = std::max<std::size_t>(captures_made_, 1);
    luaL_checkstack(lua_, static_cast<int>(count), "too many captures");
    for (std::size_t index = 0; index < count; ++index) push_capture(index);
    return static_cast<int>(count);
}

PatternMatcher::End PatternMatcher::match_rest(std::size_t at, std::size_t item) {
    spend(1);
    if (++depth_ > max_depth) luaL_error(lua_, "pattern too complex");
    const End end = match_items(at, item);
    --depth_;
    return end;
}

PatternMatcher::End PatternMatcher::match_items(std::size_t at, std::size_t item) {
    while (item < pattern_.size()) {
        const std::string_view rest = pattern_.substr(item);
        if (rest[0] == '(') return open_capture(at, item + 1);
        if (rest[0] == ')') return close_capture(at, item + 1);
        if (rest == "$") return at == text_.size() ? End(at) : std::nullopt;
        if (rest.size() > 1 && rest[0] == '%' && std::string_view("bf0123456789").contains(rest[1])) {
            const End end = match_escape(at, item);
            if (!end) return end;
            at = *end;
            continue;
        }
        const std::string_view kind = kind_at(item);
        item += kind.size();
        if (item < pattern_.size() && std::string_view("*+-?").contains(pattern_[item]))
            return match_repeated(at, item, kind);
        if (!has_kind(at++, kind)) return std::nullopt;
    }
    return at;
}

PatternMatcher::End PatternMatcher::open_capture(std::size_t at, std::size_t item) {
    if (captures_made_ == captures_.size()) luaL_error(lua_, "too many captures");
    const bool is_position = pattern_.substr(item).starts_with(')');
    captures_[captures_made_++] = {at, is_position ? End(at) : std::nullopt, is_position};
    const End end = match_rest(at, is_position ? item + 1 : item);
    if (!end) --captures_made_;
    return end;
}

PatternMatcher::End PatternMatcher::close_capture(std::size_t at, std::size_t item) {
    for (std::size_t index = captures_made_; index-- > 0;) {
        if (captures_[index].end) continue;
        captures_[index].end = at;
        const End end = match_rest(at, item);
        if (!end) captures_[index].end.reset();
        return end;
    }
    luaL_error(lua_, "invalid pattern capture");
    return std::nullopt;
}

PatternMatcher::End PatternMatcher::match_repeated(std::size_t at, std::size_t item, std::string_view kind) {
    const char mark = pattern_[item];
    if (mark == '-') {
        for (;; ++at) {
            const End end = match_rest(at, item + 1);
            if (end || !has_kind(at, kind)) return end;
        }
    }
    std::size_t most = 0;
    while ((mark != '?' || most == 0) && has_kind(at + most, kind)) ++most;
    const std::size_t least = mark == '+' ? 1 : 0;
    for (std::size_t count = most + 1; count-- > least;) {
        if (const End end = match_rest(at + count, item + 1)) return end;
    }
    return std::nullopt;
}

PatternMatcher::End PatternMatcher::match_escape(std::size_t at, std::size_t& item) {
    const char name = pattern_[item + 1];
    item += 2;
    const std::string_view rest = pattern_.substr(item);
    if (name == 'b') {
        if (rest.size() < 2) luaL_error(lua_, "malformed pattern (missing arguments to '%%b')");
        item += 2;
        return match_balanced(at, rest[0], rest[1]);
    }
    if (name == 'f') {
        if (!rest.starts_with('[')) luaL_error(lua_, "missing '[' after '%%f' in pattern");
        const std::string_view set = kind_at(item);
        item += set.size();
        const bool was_in = is_in_set(at == 0 ? 0 : code_of(text_[at - 1]), set);
        return !was_in && is_in_set(at == text_.size() ? 0 : code_of(text_[at]), set) ? End(at) : std::nullopt;
    }
    const auto index = static_cast<std::size_t>(name - '1');
    if (index >= captures_made_ || !captures_[index].end)
        luaL_error(lua_, "invalid capture index %%%c in pattern", name);
    const Capture& capture = captures_[index];
    const std::string_view earlier = text_.substr(capture.start, *capture.end - capture.start);
    spend(1 + earlier.size());
    return !capture.is_position && text_.substr(at).starts_with(earlier) ? End(at + earlier.size()) : std::nullopt;
}

PatternMatcher::End PatternMatcher::match_balanced(std::size_t at, char opener, char closer) {
    if (!text_.substr(at).starts_with(opener)) return std::nullopt;
    for (int open = 1; ++at < text_.size();) {
        spend(1);
        open += text_[at] == closer ? -1 : text_[at] == opener ? 1 : 0;
        if (open == 0) return at + 1;
    }
    return std::nullopt;
}

std::string_view PatternMatcher::kind_at(std::size_t item) {
    const std::string_view rest = pattern_.substr(item);
    if (rest == "%") luaL_error(lua_, "malformed pattern (ends with '%%')");
    if (rest[0] != '[') return rest.substr(0, rest[0] == '%' ? 2 : 1);
    // A bracket that comes first is a member of the set.
    const std::size_t first = rest.starts_with("[^") ? 2 : 1;
    std::size_t end = first;
    while (end < rest.size() && (end == first || rest[end] != ']')) end += rest[end] == '%' ? 2U : 1U;
    if (end >= rest.size()) luaL_error(lua_, "malformed pattern (missing ']')");
    spend(end);
    return rest.substr(0, end + 1);
}

bool PatternMatcher::has_kind(std::size_t at, std::string_view kind) {
    spend(kind.size());
    if (at >= text_.size()) return false;
    if (kind[0] == '%') return is_in_class(code_of(text_[at]), code_of(kind[1]));
    if (kind[0] == '[') return is_in_set(code_of(text_[at]), kind);
    return kind[0] == '.' || kind[0] == text_[at];
}

void PatternMatcher::spend(std::size_t work) {
    work_ += work;
    if (work_ < work_between_checks) return;
    work_ = 0;
    stop_if_due(lua_);
}

}  // namespace sandtable::mcp::script
