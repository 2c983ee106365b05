#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "mcp/tools/common/caller.hpp"
#include "sim/core/json/json.hpp"

namespace sandtable::mcp {

/// Logs one tool call in its agent's log and in the replay. Others read both, so tokens and pairing codes are redacted.
class CallLogger {
public:
    CallLogger(const Caller& caller, std::string_view tool, const Json& arguments);

    /// `text` is `reply` as it is sent to the client.
    void finish(const Result<Json>& reply, const std::string& text) const;

private:
    const Caller* caller_;
    std::shared_ptr<match::Recorder> recorder_;
    std::shared_ptr<const match::ToolCall> call_;
};

}  // namespace sandtable::mcp
