#include "mcp/script/lua_heap.hpp"

#include <cstdlib>

namespace sandtable::mcp::script {

LuaHeap::~LuaHeap() {
    while (ring_.next != &ring_) release(ring_.next);
}

void LuaHeap::release(Block* block) {
    block->previous->next = block->next;
    block->next->previous = block->previous;
    bytes_left_ += block->bytes;
    std::free(block);
}

void* LuaHeap::resize(void* memory, std::size_t size) {
    Block* const old = memory == nullptr ? nullptr : static_cast<Block*>(memory) - 1;
    if (size == 0) {
        if (old != nullptr) release(old);
        return nullptr;
    }
    const Block before = old == nullptr ? Block{&ring_, ring_.next, 0} : *old;
    const std::size_t room = bytes_left_ + before.bytes;
    if (size > room || sizeof(Block) > room - size) return nullptr;
    auto* const block = static_cast<Block*>(std::realloc(old, sizeof(Block) + size));
    if (block == nullptr) return nullptr;
    *block = {before.previous, before.next, sizeof(Block) + size};
    block->previous->next = block->next->previous = block;
    bytes_left_ = room - block->bytes;
    return block + 1;
}

}  // namespace sandtable::mcp::script
