#pragma once

#include <functional>
#include <string>

#include "mcp/script/sandbox.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::match {
class Host;
}

namespace sandtable::mcp {
class ScreenshotService;
}

namespace sandtable::app {

/// Runs Lua in a room with a dev's powers, for this program itself and with no endpoint. It attaches to the room with
/// its first script, and leaves when it is destroyed. Only one thread may use it at a time.
class ScriptRunner {
public:
    /// What the owner decides about one script. Each is called on the script's thread.
    struct Hooks {
        std::size_t max_output_bytes = 0;
        std::function<void(std::string_view text)> print;
        /// Why the script must stop, or empty. It is asked before and after each call, and between them too.
        std::function<std::string(const match::RoomStatus&)> stop_cause;
        /// May refuse a call of a host function.
        std::function<Result<>(std::string_view function)> before_call;
    };

    /// `seat` is the default for calls that name none. The room lists it under `name`.
    ScriptRunner(match::Host& host, mcp::ScreenshotService& screenshots, std::string room_id, Viewer seat,
                 std::string name);
    ~ScriptRunner();
    ScriptRunner(const ScriptRunner&) = delete;
    ScriptRunner& operator=(const ScriptRunner&) = delete;

    /// The script also stops if the room gets a new match.
    [[nodiscard]] mcp::script::Outcome run(std::string code, const Hooks& hooks);

private:
    /// Tells this agent from others, as a bridge's id does.
    [[nodiscard]] std::string agent_key() const { return "built-in " + name_; }

    match::Host* host_;
    mcp::ScreenshotService* screenshots_;
    std::string room_id_;
    Viewer seat_;
    std::string name_;
    bool has_attached_ = false;
    mcp::script::Interpreter interpreter_;
};

}  // namespace sandtable::app
