#include "mcp/script/lua_library.hpp"

#include <array>

#include <lua.hpp>

#include "mcp/script/lua_json.hpp"
#include "mcp/script/sandbox.hpp"

namespace sandtable::mcp::script {
namespace {

/// Runs the original function in its replacement's stack frame, so that its errors keep their name and line.
int call_original(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

/// Replaces a function in the table on top of the stack.
void replace(lua_State* lua, const char* name, lua_CFunction replacement) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, replacement, 1);
    lua_setfield(lua, -2, name);
}

void drop(lua_State* lua, const char* name) {
    lua_pushnil(lua);
    lua_setfield(lua, -2, name);
}

/// Forbids `__gc`: Lua turns hooks off in a finaliser, so nothing could stop it. Lua looks for `__gc` only in
/// `setmetatable`.
int set_metatable(lua_State* lua) {
    if (lua_istable(lua, 2)) {
        lua_pushliteral(lua, "__gc");
        if (lua_rawget(lua, 2) != LUA_TNIL) return luaL_error(lua, "a script cannot use __gc");
        lua_pop(lua, 1);
    }
    return call_original(lua);
}

/// Returns at once for an empty text and separator. The memory limit bounds every other repetition.
int repeat_text(lua_State* lua) {
    luaL_checkinteger(lua, 2);
    if (!text_at(lua, 1).empty() || (!lua_isnoneornil(lua, 3) && !text_at(lua, 3).empty())) return call_original(lua);
    lua_pushliteral(lua, "");
    return 1;
}

int is_less(lua_State* lua) {
    lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
    return 1;
}

/// Always passes a comparison function, because each call to that function runs the hook.
int sort_entries(lua_State* lua) {
    if (lua_gettop(lua) > 0 && lua_isnoneornil(lua, 2)) {
        lua_settop(lua, 1);
        lua_pushcfunction(lua, is_less);
    }
    return call_original(lua);
}

/// Copies from the first argument to the table at `target`, in an order that is safe if the two ranges overlap.
void copy_entries(lua_State* lua, lua_Integer from, lua_Integer count, int target, lua_Integer to) {
    const bool backwards = to > from && to <= from + (count - 1);
    for (lua_Integer done = 0; done < count; ++done) {
        if (done % 256 == 255) stop_if_due(lua);
        const lua_Integer offset = backwards ? count - 1 - done : done;
        lua_geti(lua, 1, from + offset);
        lua_seti(lua, target, to + offset);
    }
}

/// With holes or a `__len`, the length can be far more than the number of entries.
lua_Integer length_of_list(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer length = luaL_len(lua, 1);
    luaL_argcheck(lua, length >= 0 && length < LUA_MAXINTEGER, 1, "length out of range");
    return length;
}

int insert_entry(lua_State* lua) {
    const lua_Integer end = length_of_list(lua) + 1;
    const int given = lua_gettop(lua);
    if (given != 2 && given != 3) return luaL_error(lua, "wrong number of arguments to 'insert'");
    const lua_Integer place = given == 3 ? luaL_checkinteger(lua, 2) : end;
    luaL_argcheck(lua, place >= 1 && place <= end, 2, "position out of bounds");
    if (place < end) copy_entries(lua, place, end - place, 1, place + 1);
    lua_seti(lua, 1, place);
    return 0;
}

int remove_entry(lua_State* lua) {
    const lua_Integer length = length_of_list(lua);
    const lua_Integer place = luaL_optinteger(lua, 2, length);
    luaL_argcheck(lua, place == length || (place >= 1 && place <= length + 1), 2, "position out of bounds");
    lua_geti(lua, 1, place);
    if (place < length) copy_entries(lua, place + 1, length - place, 1, place);
    lua_pushnil(lua);
    lua_seti(lua, 1, place < length ? length : place);
    return 1;
}

int move_entries(lua_State* lua) {
    const lua_Integer first = luaL_checkinteger(lua, 2);
    const lua_Integer last = luaL_checkinteger(lua, 3);
    const lua_Integer to = luaL_checkinteger(lua, 4);
    const int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checktype(lua, target, LUA_TTABLE);
    if (first <= last) {
        luaL_argcheck(lua, first > 0 || last < LUA_MAXINTEGER + first, 3, "too many elements to move");
        luaL_argcheck(lua, to <= LUA_MAXINTEGER - (last - first), 4, "destination wrap around");
        copy_entries(lua, first, last - first + 1, target, to);
    }
    lua_pushvalue(lua, target);
    return 1;
}

}  // namespace

void open_library(lua_State* lua) {
    luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
    for (const char* name : std::array{"dofile", "loadfile", "load", "collectgarbage", "warn"}) drop(lua, name);
    replace(lua, "setmetatable", set_metatable);

    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, 1);
    drop(lua, "dump");
    replace(lua, "rep", repeat_text);
    replace_pattern_functions(lua);

    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
    replace_pairs(lua);
    replace(lua, "sort", sort_entries);
    replace(lua, "insert", insert_entry);
    replace(lua, "remove", remove_entry);
    replace(lua, "move", move_entries);

    // A fixed seed, so that the same script always does the same.
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, 1);
    lua_call(lua, 1, 0);

    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, 1);
    luaL_requiref(lua, LUA_COLIBNAME, luaopen_coroutine, 1);
    lua_settop(lua, 0);
}

}  // namespace sandtable::mcp::script
