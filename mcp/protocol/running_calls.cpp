#include "mcp/protocol/running_calls.hpp"

#include <utility>

namespace sandtable::mcp {

RunningCalls::Call::Call(RunningCalls& calls, std::string session_id, std::string request_id) : calls_(&calls) {
    const std::scoped_lock lock(calls_->mutex_);
    entry_ = calls_->entries_.insert(calls_->entries_.end(), Entry{std::move(session_id), std::move(request_id)});
}

RunningCalls::Call::~Call() {
    const std::scoped_lock lock(calls_->mutex_);
    calls_->entries_.erase(entry_);
}

bool RunningCalls::Call::is_cancelled() const {
    const std::scoped_lock lock(calls_->mutex_);
    return entry_->cancelled;
}

void RunningCalls::cancel(const std::string& session_id, const std::string& request_id) {
    const std::scoped_lock lock(mutex_);
    for (Entry& entry : entries_) {
        if (entry.session_id == session_id && entry.request_id == request_id) entry.cancelled = true;
    }
}

}  // namespace sandtable::mcp
