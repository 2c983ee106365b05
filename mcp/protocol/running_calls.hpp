#pragma once

#include <list>
#include <mutex>
#include <string>

namespace sandtable::mcp {

/// Tracks the running requests of MCP sessions, so that they can be cancelled. A client that cancels a request keeps
/// its connection open, but discards the reply.
class RunningCalls {
    struct Entry {
        std::string session_id;
        std::string request_id;
        bool cancelled = false;
    };

public:
    /// Registers a request for as long as this object lives.
    class Call {
    public:
        Call(RunningCalls& calls, std::string session_id, std::string request_id);
        ~Call();
        Call(const Call&) = delete;
        Call& operator=(const Call&) = delete;

        [[nodiscard]] bool is_cancelled() const;

    private:
        RunningCalls* calls_;
        std::list<Entry>::iterator entry_;
    };

    /// Does nothing if that request has been answered.
    void cancel(const std::string& session_id, const std::string& request_id);

private:
    std::mutex mutex_;
    std::list<Entry> entries_;
};

}  // namespace sandtable::mcp
