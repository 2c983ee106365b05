#pragma once

#include <list>
#include <mutex>
#include <string>

namespace sandtable::mcp {

/// The requests of MCP sessions that are being answered. A client that cancels one keeps its connection open, yet
/// throws the reply away.
class RunningCalls {
    struct Entry {
        std::string session_id;
        std::string request_id;
        bool cancelled = false;
    };

public:
    /// Counts a request as running for as long as it lives.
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
