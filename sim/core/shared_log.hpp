#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

namespace sandtable {

/// A list that only grows. A copy is cheap and never changes, so other threads can read it with no lock.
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

    /// The log as it was when it had so many entries. For reading only.
    [[nodiscard]] SharedLog first(std::size_t count) const {
        SharedLog earlier = *this;
        earlier.size_ = count;
        return earlier;
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Entry& operator[](std::size_t index) const {
        return *(*pages_[index / page_size])[index % page_size];
    }

private:
    using Page = std::vector<Shared>;
    static constexpr std::size_t page_size = 64;

    std::vector<std::shared_ptr<const Page>> pages_;
    std::size_t size_ = 0;
};

}  // namespace sandtable
