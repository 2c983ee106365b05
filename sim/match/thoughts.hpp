#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "sim/match/model_usage.hpp"

namespace sandtable::match {

/// Of longer thinking, only the end is kept.
inline constexpr std::size_t max_thinking_bytes = 16'000;
/// In characters.
inline constexpr std::size_t max_plan_length = 300;

/// What an agent thinks and plans, and what it has used. The texts are printable, but the thinking may have newlines.
struct Thoughts {
    std::string thinking = {};
    std::string plan = {};
    /// The total for the match. Empty for an agent that reports none.
    std::optional<TokenUsage> usage = std::nullopt;
    /// A request to the model is in progress.
    bool is_thinking = false;

    [[nodiscard]] bool empty() const { return thinking.empty() && plan.empty() && !usage && !is_thinking; }
};

/// The parts of an agent's thoughts that have changed, as a replay keeps them.
struct ThoughtChange {
    std::optional<std::string> thinking = std::nullopt;
    std::optional<std::string> plan = std::nullopt;
    std::optional<TokenUsage> usage = std::nullopt;
};

/// Holds one agent's thoughts. Thread-safe. Write through a `ThoughtWriter`, which cleans the text.
class ThoughtStore {
public:
    /// The old thinking stays until there is new text to replace it.
    void begin_thinking();
    void add_thinking(std::string_view text);
    /// Empty if the store was cleared since `begin_thinking`: that reply belongs to the last match.
    std::optional<ThoughtChange> end_thinking(const std::optional<TokenUsage>& usage);
    /// False if that is the plan already.
    bool set_plan(std::string_view plan);
    void clear();

    [[nodiscard]] Thoughts contents() const;
    /// Changes whenever the contents do.
    [[nodiscard]] int version() const;

private:
    mutable std::mutex mutex_;
    Thoughts contents_;
    bool has_new_thinking_ = false;
    bool is_reply_stale_ = false;
    int version_ = 0;
};

}  // namespace sandtable::match
