#pragma once

#include <cstddef>

namespace sandtable::mcp::script {

/// The allocator of one Lua state, with a limit. Its destructor frees everything left, so the state needs no
/// `lua_close` and can be abandoned at any point.
class LuaHeap {
public:
    explicit LuaHeap(std::size_t max_bytes) : bytes_left_(max_bytes) {}
    ~LuaHeap();
    LuaHeap(const LuaHeap&) = delete;
    LuaHeap& operator=(const LuaHeap&) = delete;

    /// Works like `realloc`, and a size of 0 frees. Past the limit, returns null and leaves `memory` unchanged.
    [[nodiscard]] void* resize(void* memory, std::size_t size);

private:
    /// The header of each allocation, which links all allocations in a circular list.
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
