#include "mcp/tools/common/reply_memory.hpp"

#include "sim/match/agent.hpp"

namespace sandtable::mcp {

LockedReplyMemory::LockedReplyMemory(const Caller& caller)
    : lock_(caller.agent()->reply_memory_mutex), memory_(std::any_cast<ReplyMemory>(&caller.agent()->reply_memory)) {
    if (memory_ == nullptr) memory_ = &caller.agent()->reply_memory.emplace<ReplyMemory>();
}

}  // namespace sandtable::mcp
