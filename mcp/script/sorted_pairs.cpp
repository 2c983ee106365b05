#include <lua.hpp>

#include "mcp/script/lua_json.hpp"
#include "mcp/script/lua_library.hpp"
#include "mcp/script/sandbox.hpp"

namespace sandtable::mcp::script {
namespace {

/// Orders keys by their type, and then booleans, numbers and strings by their value.
int is_key_less(lua_State* lua) {
    const int type = lua_type(lua, 1);
    bool less = false;
    if (type != lua_type(lua, 2)) {
        less = type < lua_type(lua, 2);
    } else if (type == LUA_TNUMBER) {
        less = lua_compare(lua, 1, 2, LUA_OPLT) != 0;
    } else if (type == LUA_TSTRING) {
        less = text_at(lua, 1) < text_at(lua, 2);
    } else if (type == LUA_TBOOLEAN) {
        less = lua_toboolean(lua, 1) < lua_toboolean(lua, 2);
    }
    lua_pushboolean(lua, less ? 1 : 0);
    return 1;
}

/// Its upvalues are the table, its sorted keys, and the number of keys passed. It skips entries that have been removed.
int next_sorted_entry(lua_State* lua) {
    for (lua_Integer place = lua_tointeger(lua, lua_upvalueindex(3)) + 1;; ++place) {
        lua_settop(lua, 0);
        if (lua_rawgeti(lua, lua_upvalueindex(2), place) == LUA_TNIL) return 1;
        lua_pushinteger(lua, place);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, 1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
    }
}

/// Its upvalues are Lua's own `pairs` and `table.sort`.
int sorted_pairs(lua_State* lua) {
    luaL_checkany(lua, 1);
    const bool has_own_order = luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL;
    lua_settop(lua, 1);
    if (has_own_order) return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);

    lua_newtable(lua);
    lua_Integer count = 0;
    bool is_sorted_list = true;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        if (++count % 256 == 0) stop_if_due(lua);
        is_sorted_list = is_sorted_list && lua_isinteger(lua, -2) != 0 && lua_tointeger(lua, -2) == count;
        lua_copy(lua, -2, -1);
        lua_rawseti(lua, 2, count);
    }
    if (!is_sorted_list) {
        lua_pushvalue(lua, lua_upvalueindex(2));
        lua_pushvalue(lua, 2);
        lua_pushcfunction(lua, is_key_less);
        lua_call(lua, 2, 0);
    }
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 2);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_sorted_entry, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

}  // namespace

void replace_pairs(lua_State* lua) {
    lua_getglobal(lua, "pairs");
    lua_getfield(lua, -2, "sort");
    lua_pushcclosure(lua, sorted_pairs, 2);
    lua_setglobal(lua, "pairs");
}

}  // namespace sandtable::mcp::script
