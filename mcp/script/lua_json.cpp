#include "mcp/script/lua_json.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include <fmt/format.h>
#include <lua.hpp>
#include <nlohmann/json.hpp>

#include "mcp/tools/common/reply_limit.hpp"
#include "sim/core/text.hpp"

namespace sandtable::mcp::script {
namespace {

/// Leaves room for the enclosing reply, within the depth limit of `parse_json`.
constexpr std::size_t max_table_depth = max_json_depth - 8;

class Reader {
public:
    explicit Reader(lua_State* lua) : lua_(lua) {}

    Result<Json> read(int index) {
        // A few tables that refer to each other can expand to billions of values, so count the size while converting.
        size_ += 2 + (lua_type(lua_, index) == LUA_TSTRING ? static_cast<std::size_t>(lua_rawlen(lua_, index)) : 0);
        if (size_ > max_reply_bytes)
            return refuse(error::bad_argument, fmt::format("is over {} characters as JSON", max_reply_bytes));
        switch (lua_type(lua_, index)) {
            case LUA_TNONE:
            case LUA_TNIL: return Json();
            case LUA_TBOOLEAN: return Json(lua_toboolean(lua_, index) != 0);
            case LUA_TNUMBER: return number(index);
            case LUA_TSTRING: return text(index);
            case LUA_TTABLE: return table(lua_absindex(lua_, index));
            default: return Json(fmt::format("<{}>", luaL_typename(lua_, index)));
        }
    }

private:
    [[nodiscard]] Json number(int index) const {
        if (lua_isinteger(lua_, index) != 0) return lua_tointeger(lua_, index);
        const double value = lua_tonumber(lua_, index);
        if (std::isnan(value)) return "nan";
        if (std::isinf(value)) return value > 0 ? "inf" : "-inf";
        return value;
    }

    [[nodiscard]] Json text(int index) const {
        const std::string_view bytes = text_at(lua_, index);
        return is_utf8(bytes) ? Json(bytes) : Json::parse(to_text(Json(bytes)));
    }

    Result<Json> table(int index) {
        const void* const identity = lua_topointer(lua_, index);
        if (std::ranges::find(open_, identity) != open_.end())
            return refuse(error::bad_argument, "has a table that holds itself");
        if (open_.size() == max_table_depth || lua_checkstack(lua_, 3) == 0)
            return refuse(error::bad_argument, fmt::format("has tables nested over {} deep", max_table_depth));
        open_.push_back(identity);
        auto json = is_list(index) ? list(index) : object(index);
        open_.pop_back();
        return json;
    }

    /// Whether the table's keys are exactly 1 to n.
    [[nodiscard]] bool is_list(int index) const {
        lua_Integer count = 0;
        lua_Integer highest = 0;
        for (lua_pushnil(lua_); lua_next(lua_, index) != 0; lua_pop(lua_, 1), ++count) {
            const lua_Integer key = lua_isinteger(lua_, -2) != 0 ? lua_tointeger(lua_, -2) : 0;
            highest = key < 1 ? LUA_MAXINTEGER : std::max(highest, key);
        }
        return highest == count;
    }

    Result<Json> list(int index) {
        Json entries = Json::array();
        for (lua_Integer key = 1; lua_rawgeti(lua_, index, key) != LUA_TNIL; ++key) {
            auto entry = read(-1);
            if (!entry) return entry;
            entries.push_back(std::move(*entry));
            lua_pop(lua_, 1);
        }
        lua_pop(lua_, 1);
        return entries;
    }

    Result<Json> object(int index) {
        // Sorted, since Lua's order of keys changes from run to run.
        std::map<std::string, Json> sorted;
        for (lua_pushnil(lua_); lua_next(lua_, index) != 0; lua_pop(lua_, 1)) {
            auto key = read(-2);
            if (!key) return key;
            auto value = read(-1);
            if (!value) return value;
            sorted[key->is_string() ? key->get<std::string>() : to_text(*key)] = std::move(*value);
        }
        return Json(Json::object_t(std::make_move_iterator(sorted.begin()), std::make_move_iterator(sorted.end())));
    }

    lua_State* lua_;
    std::vector<const void*> open_;
    std::size_t size_ = 0;
};

}  // namespace

Result<Json> json_at(lua_State* lua, int index) {
    const int top = lua_gettop(lua);
    auto json = Reader(lua).read(index);
    lua_settop(lua, top);
    return json;
}

void push_json(lua_State* lua, const Json& json) {
    luaL_checkstack(lua, 3, nullptr);
    if (json.is_object()) {
        lua_newtable(lua);
        for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
            push_json(lua, value);
            lua_setfield(lua, -2, key.c_str());
        }
    } else if (json.is_array()) {
        lua_newtable(lua);
        lua_Integer key = 0;
        for (const Json& entry : json.get_ref<const Json::array_t&>()) {
            push_json(lua, entry);
            lua_rawseti(lua, -2, ++key);
        }
    } else if (json.is_string()) {
        push_text(lua, json.get_ref<const std::string&>());
    } else if (json.is_number_integer()) {
        lua_pushinteger(lua, json.get<lua_Integer>());
    } else if (json.is_number()) {
        lua_pushnumber(lua, json.get<double>());
    } else if (json.is_boolean()) {
        lua_pushboolean(lua, json.get<bool>() ? 1 : 0);
    } else {
        lua_pushnil(lua);
    }
}

std::string_view text_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* const bytes = luaL_checklstring(lua, index, &size);
    return {bytes, size};
}

void push_text(lua_State* lua, std::string_view text) {
    lua_pushlstring(lua, text.data(), text.size());
}

}  // namespace sandtable::mcp::script
