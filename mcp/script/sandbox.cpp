#include "mcp/script/sandbox.hpp"

#include <algorithm>
#include <csetjmp>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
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

/// Small, since one instruction can take milliseconds on a long string.
constexpr int instructions_between_checks = 32;
constexpr double stop_check_interval_s = 0.05;
constexpr std::size_t max_message_length = 1000;
constexpr std::size_t max_error_lines = 6;

}  // namespace

/// An interpreter's state. It holds every object with a destructor that is needed while Lua runs.
struct Run {
    LuaHeap heap{max_megabytes << 20U};
    /// Null before the first script.
    lua_State* lua = nullptr;
    bool has_library = false;

    const Script* script = nullptr;
    match::WallTime deadline = 0;
    match::WallTime next_stop_check = 0;
    std::jmp_buf exit{};
    std::string code;
    std::size_t bytes_printed = 0;
    Json reply;
    /// The last refusal from a host function.
    Refusal refusal;
    Outcome outcome;
};

namespace {

Run& run_of(lua_State* lua) {
    void* run = nullptr;
    lua_getallocf(lua, &run);
    return *static_cast<Run*>(run);
}

/// The line that each function on the stack has reached, innermost first. Empty if `lua` is null.
std::vector<int> lines_running(lua_State* lua) {
    std::vector<int> lines;
    lua_Debug frame{};
    for (int level = 0; lua != nullptr && lines.size() < max_error_lines && lua_getstack(lua, level, &frame) != 0;
         ++level) {
        if (lua_getinfo(lua, "l", &frame) != 0 && frame.currentline > 0) lines.push_back(frame.currentline);
    }
    return lines;
}

/// `running` is the Lua thread whose stack gives the lines, or null.
void fail(Run& run, lua_State* running, std::string_view message) {
    std::vector<int> lines = lines_running(running);
    const auto [line, cause] = parse_lua_error(message, lines.empty() ? 0 : lines.front());
    // An error may name a caller's line, or one in a coroutine.
    const auto named = std::ranges::find(lines, line);
    if (named != lines.end()) {
        lines.erase(lines.begin(), named);
    } else if (line > 0) {
        lines.insert(lines.begin(), line);
    }
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    Refusal refusal = cause == run.refusal.message && !cause.empty() ? run.refusal : Refusal{script_error, {}};
    refusal.message = printable(cause, max_message_length);
    run.outcome.result = std::unexpected(std::move(refusal));
    run.outcome.lines = std::move(lines);
}

/// The error is on top of `lua`'s stack.
void fail_with_error(Run& run, lua_State* lua, int status, lua_State* running) {
    if (status == LUA_YIELD) return fail(run, running, "attempt to yield from outside a coroutine");
    if (status == LUA_ERRMEM) {
        run.outcome.lost_variables = true;
        return fail(run, running, fmt::format("not enough memory: a script may use {} MB", max_megabytes));
    }
    if (lua_type(lua, -1) == LUA_TSTRING) return fail(run, running, text_at(lua, -1));
    const auto value = json_at(lua, -1);
    fail(run, running, value ? to_text(*value) : "the error " + value.error().message);
}

bool must_stop(Run& run, lua_State* lua) {
    const match::WallTime now = match::wall_now();
    if (now >= run.deadline) {
        fail(run, lua,
             fmt::format("the script ran out of time after {:g} s. Look for an endless loop, or raise timeout_s.",
                         run.script->seconds));
        return true;
    }
    if (now < run.next_stop_check) return false;
    run.next_stop_check = now + stop_check_interval_s;
    const std::string cause = run.script->stop_cause();
    if (!cause.empty()) fail(run, lua, cause);
    return !cause.empty();
}

bool is_output_cut(const Run& run) {
    return run.bytes_printed > run.script->max_output_bytes;
}

void append(Run& run, std::string_view text) {
    if (is_output_cut(run)) return;
    const std::size_t limit = run.script->max_output_bytes;
    run.script->print(text.substr(0, limit - run.bytes_printed));
    run.bytes_printed += text.size();
    if (is_output_cut(run)) run.script->print(fmt::format("\n[The output is cut at {} characters.]\n", limit));
}

bool append_as_json(Run& run, lua_State* lua, int index) {
    const auto json = json_at(lua, index);
    if (json) append(run, to_text(*json));
    return json.has_value();
}

int print(lua_State* lua) {
    Run& run = run_of(lua);
    const int count = lua_gettop(lua);
    for (int index = 1; index <= count && !is_output_cut(run); lua_settop(lua, count), ++index) {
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
int load_after(Run& run, lua_State* thread, std::string_view prefix) {
    run.code.assign(prefix).append(run.script->code);
    for (;;) {
        lua_settop(thread, 0);
        const int status = luaL_loadbufferx(thread, run.code.data(), run.code.size(), chunk_name, "t");
        if (status != LUA_ERRSYNTAX || !quote_match_end(run.code, parse_lua_error(text_at(thread, -1), 0)))
            return status;
        stop_if_due(thread);
    }
}

/// Loads the script as an expression if it is one, and otherwise as statements.
int load(Run& run, lua_State* thread) {
    return load_after(run, thread, "return ") == LUA_OK ? LUA_OK : load_after(run, thread, "");
}

/// Several returned values become a list.
void take_result(Run& run, lua_State* thread, int count) {
    Json values = Json::array();
    std::size_t size = 0;
    for (int index = -count; index < 0; ++index) {
        auto value = json_at(thread, index);
        if (value && count > 1 && (size += to_text(*value).size()) > max_reply_bytes)
            value = refuse(script_error, fmt::format("is over {} characters as JSON", max_reply_bytes));
        if (!value) return fail(run, nullptr, fmt::format("The returned value {}.", value.error().message));
        values.push_back(std::move(*value));
    }
    if (count > 0) run.outcome.result = to_text(count > 1 ? values : values[0]);
}

int run_in_lua(lua_State* lua) {
    Run& run = run_of(lua);
    if (!std::exchange(run.has_library, true)) {
        open_library(lua);
        lua_register(lua, "print", print);
        for (const std::string_view function : run.script->functions) declare(lua, function);
    }

    // The script runs in its own Lua thread, whose stack still gives the line after an error.
    lua_State* const thread = lua_newthread(lua);
    if (const int status = load(run, thread); status != LUA_OK) {
        fail_with_error(run, thread, status, nullptr);
        return 0;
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
    fail_with_error(run, lua, status, thread);
    // Closes the thread's to-be-closed variables.
    lua_resetthread(thread);
    return 0;
}

void* allocate(void* run, void* memory, std::size_t /*old_size*/, std::size_t size) {
    return static_cast<Run*>(run)->heap.resize(memory, size);
}

void run_until_stopped(Run& run) {
    if (setjmp(run.exit) != 0) {
        // The jump has left Lua's state in the middle of a call.
        run.outcome.lost_variables = true;
        return;
    }
    if (run.lua == nullptr) run.lua = lua_newstate(allocate, &run);
    if (run.lua == nullptr) return fail(run, nullptr, "The host has no memory left for a script.");
    lua_settop(run.lua, 0);
    lua_pushcfunction(run.lua, run_in_lua);
    if (const int status = lua_pcall(run.lua, 0, 0, 0); status != LUA_OK)
        fail_with_error(run, run.lua, status, nullptr);
}

}  // namespace

void stop_if_due(lua_State* lua) {
    Run& run = run_of(lua);
    if (must_stop(run, lua)) std::longjmp(run.exit, 1);
}

std::string Outcome::error_with_line() const {
    return (lines.empty() ? "" : fmt::format("Line {}: ", lines.front())) + result.error().message;
}

std::string Outcome::callers_text() const {
    if (lines.size() < 2) return {};
    return fmt::format(" (called from line {})", fmt::join(lines.begin() + 1, lines.end(), ", line "));
}

Interpreter::Interpreter() = default;
Interpreter::~Interpreter() = default;

Outcome Interpreter::run(const Script& script) {
    if (!run_) run_ = std::make_unique<Run>();
    run_->script = &script;
    run_->deadline = match::wall_now() + script.seconds;
    run_->bytes_printed = 0;
    run_until_stopped(*run_);
    Outcome outcome = std::exchange(run_->outcome, {});
    if (outcome.lost_variables) run_.reset();
    return outcome;
}

bool is_unfinished(std::string_view code) {
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(luaL_newstate(), lua_close);
    if (!lua) return false;
    const auto syntax_error_of = [&](std::string source) -> std::string {
        for (;;) {
            lua_settop(lua.get(), 0);
            if (luaL_loadbufferx(lua.get(), source.data(), source.size(), chunk_name, "t") != LUA_ERRSYNTAX) return {};
            const std::string_view message = text_at(lua.get(), -1);
            if (!quote_match_end(source, parse_lua_error(message, 0))) return std::string(message);
        }
    };
    const std::string as_expression = syntax_error_of("return " + std::string(code));
    const std::string as_statements = syntax_error_of(std::string(code));
    return !as_expression.empty() && as_statements.ends_with("<eof>");
}

}  // namespace sandtable::mcp::script
