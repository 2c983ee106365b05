#include "sim/match/thoughts.hpp"

#include <utility>

#include "sim/core/text.hpp"

namespace sandtable::match {

void ThoughtStore::begin_thinking() {
    const std::scoped_lock lock(mutex_);
    ++version_;
    contents_.is_thinking = true;
    has_new_thinking_ = false;
    is_reply_stale_ = false;
}

void ThoughtStore::add_thinking(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    if (is_reply_stale_ || (has_new_thinking_ ? text : trimmed(text)).empty()) return;
    ++version_;
    std::string& thinking = contents_.thinking;
    if (!std::exchange(has_new_thinking_, true)) thinking.clear();
    thinking += last_bytes(text, max_thinking_bytes);
    thinking.erase(0, thinking.size() - last_bytes(thinking, max_thinking_bytes).size());
}

std::optional<ThoughtChange> ThoughtStore::end_thinking(const std::optional<TokenUsage>& usage) {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(is_reply_stale_, false)) return std::nullopt;
    ++version_;
    contents_.is_thinking = false;
    if (usage) contents_.usage = usage;
    ThoughtChange change{.usage = usage};
    if (std::exchange(has_new_thinking_, false)) change.thinking = contents_.thinking;
    return change;
}

bool ThoughtStore::set_plan(std::string_view plan) {
    const std::scoped_lock lock(mutex_);
    if (contents_.plan == plan) return false;
    ++version_;
    contents_.plan = plan;
    return true;
}

void ThoughtStore::clear() {
    const std::scoped_lock lock(mutex_);
    ++version_;
    is_reply_stale_ = is_reply_stale_ || contents_.is_thinking;
    has_new_thinking_ = false;
    contents_ = {};
}

Thoughts ThoughtStore::contents() const {
    const std::scoped_lock lock(mutex_);
    return contents_;
}

int ThoughtStore::version() const {
    const std::scoped_lock lock(mutex_);
    return version_;
}

}  // namespace sandtable::match
