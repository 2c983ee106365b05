#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "sim/core/text.hpp"

namespace sandtable::app {

/// Keeps the end of what another program prints. Thread-safe.
class OutputTail {
public:
    void append(std::string_view text) {
        const std::scoped_lock lock(mutex_);
        text_.append(text);
        if (text_.size() > max_bytes) text_.erase(0, text_.size() - max_bytes);
    }

    /// Oldest first, with no blank ones. The last may be unfinished.
    [[nodiscard]] std::vector<std::string> lines() const {
        const std::scoped_lock lock(mutex_);
        std::vector<std::string> all;
        for (const std::string_view line : split(text_, '\n')) {
            if (!trimmed(line).empty()) all.emplace_back(trimmed(line));
        }
        return all;
    }

private:
    static constexpr std::size_t max_bytes = 4096;

    mutable std::mutex mutex_;
    std::string text_;
};

}  // namespace sandtable::app
