#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace sandtable {

/// An append-only list that can drop its oldest entries. A copy is cheap and is unaffected by later changes, so other
/// threads can read the copy without a lock.
template <class Entry>
class SharedLog {
public:
    using Shared = std::shared_ptr<const Entry>;

    void append(Shared entry) {
        if (size_ % page_size == 0) pages_.push_back(std::make_shared<const Page>());
        auto page = std::make_shared<Page>(*pages_.back());
        page->push_back(std::move(entry));
        pages_.back() = std::move(page);
        ++size_;
    }

    /// Drops all but the last `count` entries, which keep their indices.
    void keep_last(std::size_t count) {
        const std::size_t oldest = std::max(oldest_, size_ - std::min(count, size_));
        pages_.erase(pages_.begin(),
                     pages_.begin() + static_cast<std::ptrdiff_t>(oldest / page_size - oldest_ / page_size));
        oldest_ = oldest;
    }

    /// The log as it was when it had `count` entries. Do not append to the result.
    [[nodiscard]] SharedLog first(std::size_t count) const {
        SharedLog earlier = *this;
        earlier.size_ = count;
        return earlier;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    /// The index of the oldest entry that has not been dropped.
    [[nodiscard]] std::size_t oldest() const { return oldest_; }
    [[nodiscard]] const Entry& operator[](std::size_t index) const {
        return *(*pages_[index / page_size - oldest_ / page_size])[index % page_size];
    }

private:
    using Page = std::vector<Shared>;
    static constexpr std::size_t page_size = 64;

    std::vector<std::shared_ptr<const Page>> pages_;
    std::size_t size_ = 0;
    std::size_t oldest_ = 0;
};

}  // namespace sandtable
