#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>

#include "app/session/scripts/script_runner.hpp"
#include "sim/os/background_thread.hpp"

namespace sandtable::app {

/// Runs the scripts of the window's console on another thread. A script sees every army, so it runs only while the
/// window may too.
class ConsoleRunner {
public:
    /// What has happened since the last `poll`.
    struct Update {
        std::string output;
        std::optional<mcp::script::Outcome> outcome;
    };

    ConsoleRunner(match::Host& host, mcp::ScreenshotService& screenshots, const std::string& room_id, bool is_arena);
    /// Stops the script, and waits for that.
    ~ConsoleRunner();
    ConsoleRunner(const ConsoleRunner&) = delete;
    ConsoleRunner& operator=(const ConsoleRunner&) = delete;

    /// Why no script can ever run in this room. Empty if one can.
    [[nodiscard]] std::string_view why_disabled() const;
    /// Refused while a script is running.
    [[nodiscard]] Result<> start(std::string code);
    void stop() { is_stopping_ = true; }
    /// True until `poll` has returned the outcome.
    [[nodiscard]] bool is_running() const { return thread_ != nullptr; }
    [[nodiscard]] Update poll();

private:
    void run(std::string code);

    match::Host* host_;
    std::string room_id_;
    bool is_arena_;
    ScriptRunner runner_;
    std::atomic<bool> is_stopping_ = false;
    std::mutex mutex_;
    Update update_;
    /// Declared last, so that it is joined first.
    std::unique_ptr<os::BackgroundThread> thread_;
};

}  // namespace sandtable::app
