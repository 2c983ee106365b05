#include "sim/match/call_log.hpp"

#include <algorithm>

namespace sandtable::match {

std::shared_ptr<const ToolCall> CallLog::begin(ToolCall call, WallTime now) {
    const std::scoped_lock lock(mutex_);
    ++version_;
    call.number = ++contents_.calls;
    call.thinking_time_s = contents_.last_reply_at > 0 ? std::max(now - contents_.last_reply_at, 0.0) : 0;
    contents_.thinking_time_s += call.thinking_time_s;
    if (contents_.latest.size() == max_calls_kept) contents_.latest.pop_front();
    return contents_.latest.emplace_back(std::make_shared<const ToolCall>(std::move(call)));
}

std::shared_ptr<const ToolCall> CallLog::finish(const ToolCall& call, std::string reply,
                                                std::vector<std::string> refusals, WallTime now) {
    auto answered = std::make_shared<ToolCall>(call);
    answered->reply = std::move(reply);
    answered->refusals = std::move(refusals);

    const std::scoped_lock lock(mutex_);
    ++version_;
    contents_.refusals += static_cast<int>(answered->refusals.size());
    contents_.last_reply_at = now;
    const auto later_calls = static_cast<std::size_t>(contents_.calls - call.number);
    if (later_calls < contents_.latest.size()) contents_.latest[contents_.latest.size() - 1 - later_calls] = answered;
    return answered;
}

CallLog::Contents CallLog::contents() const {
    const std::scoped_lock lock(mutex_);
    return contents_;
}

int CallLog::version() const {
    const std::scoped_lock lock(mutex_);
    return version_;
}

}  // namespace sandtable::match
