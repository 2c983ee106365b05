// The functions of Lua's string library that take a pattern, as its manual describes them.

#include <algorithm>

#include <lua.hpp>

#include "mcp/script/lua_json.hpp"
#include "mcp/script/lua_library.hpp"
#include "mcp/script/pattern_matcher.hpp"
#include "mcp/script/sandbox.hpp"

namespace sandtable::mcp::script {
namespace {

/// Reads the start position from the third argument, which counts from 1, or from the end if negative.
std::size_t start_in(lua_State* lua, std::string_view text) {
    const lua_Integer given = luaL_optinteger(lua, 3, 1);
    const lua_Integer place = given < 0 ? static_cast<lua_Integer>(text.size()) + given + 1 : given;
    return static_cast<std::size_t>(std::max<lua_Integer>(place, 1) - 1);
}

void push_place(lua_State* lua, std::size_t place) {
    lua_pushinteger(lua, static_cast<lua_Integer>(place));
}

template <bool GivesPlaces>
int search(lua_State* lua) {
    const std::string_view text = text_at(lua, 1);
    const std::string_view wanted = text_at(lua, 2);
    const bool is_plain =
        GivesPlaces && (lua_toboolean(lua, 4) != 0 || wanted.find_first_of("^$*+?.([%-") == std::string_view::npos);
    const bool is_anchored = !is_plain && wanted.starts_with('^');
    PatternMatcher pattern(lua, text, wanted.substr(is_anchored ? 1 : 0));
    for (std::size_t start = start_in(lua, text); start <= text.size(); ++start) {
        if (const auto end = is_plain ? pattern.match_plainly_at(start) : pattern.match_at(start)) {
            if (!GivesPlaces) return pattern.push_captures();
            push_place(lua, start + 1);
            push_place(lua, *end);
            return 2 + (pattern.has_captures() ? pattern.push_captures() : 0);
        }
        if (is_anchored) break;
    }
    lua_pushnil(lua);
    return 1;
}

/// The iterator of `gmatch`. Its upvalues are the text, the pattern, the next position, and whether a match ended
/// there.
int next_match(lua_State* lua) {
    const std::string_view text = text_at(lua, lua_upvalueindex(1));
    PatternMatcher pattern(lua, text, text_at(lua, lua_upvalueindex(2)));
    const auto from = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(3)));
    for (std::size_t start = from; start <= text.size(); ++start) {
        const auto end = pattern.match_at(start);
        if (!end || (*end == from && lua_toboolean(lua, lua_upvalueindex(4)) != 0)) continue;
        push_place(lua, *end);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushboolean(lua, 1);
        lua_replace(lua, lua_upvalueindex(4));
        return pattern.push_captures();
    }
    return 0;
}

int each_match(lua_State* lua) {
    const std::size_t start = start_in(lua, text_at(lua, 1));
    luaL_checkstring(lua, 2);
    lua_settop(lua, 2);
    push_place(lua, start);
    lua_pushboolean(lua, 0);
    lua_pushcclosure(lua, next_match, 4);
    return 1;
}

void add_text(luaL_Buffer& out, std::string_view text) {
    luaL_addlstring(&out, text.data(), text.size());
}

void add_filled_in(lua_State* lua, luaL_Buffer& out, const PatternMatcher& pattern, std::string_view matched) {
    std::string_view form = text_at(lua, 3);
    for (std::size_t mark = form.find('%'); mark != std::string_view::npos; mark = form.find('%')) {
        stop_if_due(lua);
        add_text(out, form.substr(0, mark));
        const char name = mark + 1 < form.size() ? form[mark + 1] : ' ';
        if (name == '%' || name == '0') {
            add_text(out, name == '0' ? matched : "%");
        } else if (name >= '1' && name <= '9') {
            pattern.push_capture(static_cast<std::size_t>(name - '1'));
            luaL_addvalue(&out);
        } else {
            luaL_error(lua, "invalid use of '%%' in replacement string");
        }
        form.remove_prefix(mark + 2);
    }
    add_text(out, form);
}

void add_replacement(lua_State* lua, luaL_Buffer& out, const PatternMatcher& pattern, std::string_view matched) {
    if (lua_isstring(lua, 3) != 0) return add_filled_in(lua, out, pattern, matched);
    if (lua_istable(lua, 3)) {
        pattern.push_capture(0);
        lua_gettable(lua, 3);
    } else {
        lua_pushvalue(lua, 3);
        lua_call(lua, pattern.push_captures(), 1);
    }
    if (lua_isstring(lua, -1) != 0) return luaL_addvalue(&out);
    if (lua_toboolean(lua, -1) != 0) luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    lua_pop(lua, 1);
    add_text(out, matched);
}

int substitute(lua_State* lua) {
    const std::string_view text = text_at(lua, 1);
    const std::string_view wanted = text_at(lua, 2);
    luaL_argexpected(lua, lua_isstring(lua, 3) != 0 || lua_istable(lua, 3) || lua_isfunction(lua, 3), 3,
                     "string/function/table");
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    const bool is_anchored = wanted.starts_with('^');
    PatternMatcher pattern(lua, text, wanted.substr(is_anchored ? 1 : 0));
    luaL_Buffer out;
    luaL_buffinit(lua, &out);
    lua_Integer made = 0;
    std::size_t copied = 0;
    for (std::size_t start = 0; made < most && start <= text.size();) {
        // An empty match right after another does not count.
        if (const auto end = pattern.match_at(start); end && (made == 0 || *end != copied)) {
            add_text(out, text.substr(copied, start - copied));
            add_replacement(lua, out, pattern, text.substr(start, *end - start));
            start = copied = *end;
            ++made;
        } else {
            ++start;
        }
        if (is_anchored) break;
    }
    add_text(out, text.substr(copied));
    luaL_pushresult(&out);
    lua_pushinteger(lua, made);
    return 2;
}

}  // namespace

void replace_pattern_functions(lua_State* lua) {
    static constexpr std::array<luaL_Reg, 5> functions{
        {{"find", search<true>}, {"match", search<false>}, {"gmatch", each_match}, {"gsub", substitute}, {}}};
    luaL_setfuncs(lua, functions.data(), 0);
}

}  // namespace sandtable::mcp::script
