#include "mcp/script/sandbox.hpp"

#include <csetjmp>

#include <fmt/format.h>
#include <lua.hpp>
#include <nlohmann/json.hpp>

#include "mcp/script/lua_error.hpp"
#include "mcp/script/lua_heap.hpp"
#include "mcp/script/lua_json.hpp"
#include "mcp/script/lua_library.hpp"
#include "mcp/tools/common/reply_limit.hpp"
#include "sim/match/wall_time.hpp"

namespace sandtable::mcp::script {
namespace {

constexpr std::string_view script_error = "script_error";

/// Small, since one instruction can take milliseconds on a long string.
constexpr int instructions_between_checks = 32;
constexpr double client_check_interval_s = 0.05;
constexpr std::size_t max_message_length = 1000;

/// The state of one run. It holds every object with a destructor that is needed while Lua runs.
struct Run {
    const Script* script = nullptr;
    match::WallTime deadline = 0;
    match::WallTime next_client_check = 0;
    LuaHeap heap{max_megabytes << 20U};
    std::jmp_buf exit{};
    std::string code;
    std::string output;
    Json reply;
    /// The last refusal from a host function.
    Refusal refusal;
    Result<Json> outcome;
};

Run& run_of(lua_State* lua) {
    void* run = nullptr;
    lua_getallocf(lua, &run);
    return *static_cast<Run*>(run);
}

/// 0 if no Lua function is running.
int current_line(lua_State* lua) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
        if (lua_getinfo(lua, "l", &frame) != 0 && frame.currentline > 0) return frame.currentline;
    }
    return 0;
}

void fail(Run& run, int line_running, std::string_view message) {
    const auto [line, cause] = parse_lua_error(message, line_running);
    Refusal refusal = cause == run.refusal.message && !cause.empty() ? run.refusal : Refusal{script_error, {}};
    refusal.message = (line > 0 ? fmt::format("Line {}: ", line) : "") + printable(cause, max_message_length);
    run.outcome = std::unexpected(std::move(refusal));
}

/// The error is on top of `lua`'s stack.
void fail_with_error(Run& run, lua_State* lua, int status, int line) {
    if (status == LUA_YIELD) return fail(run, line, "attempt to yield from outside a coroutine");
    if (status == LUA_ERRMEM)
        return fail(run, line, fmt::format("not enough memory: a script may use {} MB", max_megabytes));
    if (lua_type(lua, -1) == LUA_TSTRING) return fail(run, line, text_at(lua, -1));
    const auto value = json_at(lua, -1);
    fail(run, line, value ? to_text(*value) : "the error " + value.error().message);
}

bool must_stop(Run& run, lua_State* lua) {
    const match::WallTime now = match::wall_now();
    if (now >= run.deadline) {
        fail(run, current_line(lua),
             fmt::format("the script ran out of time after {:g} s. Look for an endless loop, or raise timeout_s.",
                         run.script->seconds));
        return true;
    }
    if (now < run.next_client_check) return false;
    run.next_client_check = now + client_check_interval_s;
    if (!run.script->is_abandoned()) return false;
    fail(run, current_line(lua), "the script was stopped, since its client has gone or the host is closing.");
    return true;
}

void append(Run& run, std::string_view text) {
    if (run.output.size() > max_output_bytes) return;
    run.output += text.substr(0, max_output_bytes + 1 - run.output.size());
}

bool append_as_json(Run& run, lua_State* lua, int index) {
    const auto json = json_at(lua, index);
    if (json) append(run, to_text(*json));
    return json.has_value();
}

int print(lua_State* lua) {
    Run& run = run_of(lua);
    const int count = lua_gettop(lua);
    for (int index = 1; index <= count && run.output.size() <= max_output_bytes; lua_settop(lua, count), ++index) {
        stop_if_due(lua);
        if (index > 1) append(run, "\t");
        const bool is_plain_table = lua_istable(lua, index) && luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL;
        if (is_plain_table && append_as_json(run, lua, index)) continue;
        luaL_tolstring(lua, index, nullptr);
        append(run, text_at(lua, -1));
    }
    append(run, "\n");
    return 0;
}

Result<Json> reply_to(const Script& script, std::string_view function, lua_State* lua) {
    if (lua_gettop(lua) > 1 || !(lua_isnoneornil(lua, 1) || lua_istable(lua, 1))) {
        return refuse(error::bad_argument,
                      fmt::format("It takes one table of named arguments, as in {}{{name = value}}.", function));
    }
    const auto arguments = json_at(lua, 1);
    if (!arguments) return refuse(error::bad_argument, fmt::format("Its argument {}.", arguments.error().message));
    try {
        return script.call(function, arguments->empty() ? Json::object() : *arguments);
    } catch (const std::exception& failure) {
        // An exception cannot pass through Lua, which is C.
        return refuse(error::unavailable, fmt::format("The host failed on this call: {}", failure.what()));
    }
}

/// Sets `run.reply` and returns true, or sets `run.refusal` and returns false.
bool ask_host(Run& run, std::string_view function, lua_State* lua) {
    auto reply = reply_to(*run.script, function, lua);
    if (reply) {
        run.reply = std::move(*reply);
        return true;
    }
    run.refusal = reply.error();
    run.refusal.message = fmt::format("{} was refused ({}): {}", function, reply.error().code, reply.error().message);
    return false;
}

int call_host(lua_State* lua) {
    Run& run = run_of(lua);
    if (!ask_host(run, text_at(lua, lua_upvalueindex(1)), lua))
        return luaL_error(lua, "%s", run.refusal.message.c_str());
    push_json(lua, run.reply);
    return 1;
}

void declare(lua_State* lua, std::string_view function) {
    lua_pushglobaltable(lua);
    const std::size_t dot = function.find('.');
    if (dot != std::string_view::npos) {
        push_text(lua, function.substr(0, dot));
        luaL_getsubtable(lua, -2, lua_tostring(lua, -1));
    }
    push_text(lua, dot == std::string_view::npos ? function : function.substr(dot + 1));
    push_text(lua, function);
    lua_pushcclosure(lua, call_host, 1);
    lua_rawset(lua, -3);
    lua_settop(lua, 0);
}

/// Loads only source text, since bytecode can escape the sandbox. Leaves the function or the error on the stack.
int load(Run& run, lua_State* thread, std::string_view prefix) {
    run.code.assign(prefix).append(run.script->code);
    for (;;) {
        lua_settop(thread, 0);
        const int status = luaL_loadbufferx(thread, run.code.data(), run.code.size(), chunk_name, "t");
        if (status != LUA_ERRSYNTAX || !quote_match_end(run.code, parse_lua_error(text_at(thread, -1), 0)))
            return status;
        stop_if_due(thread);
    }
}

/// Several returned values become a list.
void take_result(Run& run, lua_State* thread, int count) {
    Json values = Json::array();
    std::size_t size = 0;
    for (int index = -count; index < 0; ++index) {
        auto value = json_at(thread, index);
        if (value && count > 1 && (size += to_text(*value).size()) > max_reply_bytes)
            value = refuse(script_error, fmt::format("is over {} characters as JSON", max_reply_bytes));
        if (!value) return fail(run, 0, fmt::format("The returned value {}.", value.error().message));
        values.push_back(std::move(*value));
    }
    run.outcome = count > 1 ? std::move(values) : std::move(values[0]);
}

int run_in_lua(lua_State* lua) {
    Run& run = run_of(lua);
    open_library(lua);
    lua_register(lua, "print", print);
    for (const std::string_view function : run.script->functions) declare(lua, function);

    // The script runs in its own Lua thread, whose stack still gives the line after an error.
    lua_State* const thread = lua_newthread(lua);
    if (load(run, thread, "return ") != LUA_OK) {
        if (const int status = load(run, thread, ""); status != LUA_OK) {
            fail_with_error(run, thread, status, 0);
            return 0;
        }
    }
    const lua_Hook watch = [](lua_State* running, lua_Debug*) { stop_if_due(running); };
    lua_sethook(thread, watch, LUA_MASKCOUNT | LUA_MASKCALL, instructions_between_checks);
    int count = 0;
    const int status = lua_resume(thread, lua, 0, &count);
    if (status == LUA_OK) {
        take_result(run, thread, count);
        return 0;
    }
    if (status != LUA_YIELD) lua_xmove(thread, lua, 1);
    fail_with_error(run, lua, status, current_line(thread));
    // Closes the thread's to-be-closed variables.
    lua_resetthread(thread);
    return 0;
}

void* allocate(void* run, void* memory, std::size_t /*old_size*/, std::size_t size) {
    return static_cast<Run*>(run)->heap.resize(memory, size);
}

void run_until_stopped(Run& run) {
    if (setjmp(run.exit) != 0) return;
    lua_State* const lua = lua_newstate(allocate, &run);
    if (lua == nullptr) return fail(run, 0, "The host has no memory left for a script.");
    lua_pushcfunction(lua, run_in_lua);
    if (const int status = lua_pcall(lua, 0, 0, 0); status != LUA_OK) fail_with_error(run, lua, status, 0);
}

}  // namespace

void stop_if_due(lua_State* lua) {
    Run& run = run_of(lua);
    if (must_stop(run, lua)) std::longjmp(run.exit, 1);
}

Result<Json> run(const Script& script) {
    Run state;
    state.script = &script;
    state.deadline = match::wall_now() + script.seconds;

    run_until_stopped(state);

    if (state.output.size() > max_output_bytes) {
        state.output.resize(max_output_bytes);
        state.output += fmt::format("\n[The output is cut at {} characters.]\n", max_output_bytes);
    }
    if (state.outcome) return Json{{"result", std::move(*state.outcome)}, {"output", std::move(state.output)}};
    if (!state.output.empty()) state.outcome.error().message += "\nOutput so far:\n" + state.output;
    return pass_on(state.outcome);
}

}  // namespace sandtable::mcp::script
