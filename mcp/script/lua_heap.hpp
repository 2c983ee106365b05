#pragma once

#include <cstddef>

namespace sandtable::mcp::script {

/// All the memory of one Lua state, up to a limit. It frees what is left when it goes, so the state needs no closing,
/// and can be dropped in the middle of anything.
class LuaHeap {
public:
    explicit LuaHeap(std::size_t max_bytes) : bytes_left_(max_bytes) {}
    ~LuaHeap();
    LuaHeap(const LuaHeap&) = delete;
    LuaHeap& operator=(const LuaHeap&) = delete;

    /// As `realloc`, and a size of 0 frees. Null, with `memory` as it was, past the limit.
    [[nodiscard]] void* resize(void* memory, std::size_t size);

private:
    /// Stands before each allocation, and keeps it in a ring with the others.
    struct alignas(std::max_align_t) Block {
        Block* previous;
        Block* next;
        std::size_t bytes;
    };

    void release(Block* block);

    Block ring_{&ring_, &ring_, 0};
    std::size_t bytes_left_;
};

}  // namespace sandtable::mcp::script
