#pragma once

#include <mutex>

#include "sim/match/model_usage.hpp"

namespace sandtable::players {

/// The most that models may use. An empty limit does not apply.
struct BudgetLimits {
    std::optional<double> dollars;
    std::optional<std::int64_t> tokens;

    [[nodiscard]] bool is_set() const { return dollars || tokens; }
};

/// Adds up what several model players use, and says when they must stop. Thread-safe.
class Budget {
public:
    explicit Budget(BudgetLimits limits) : limits_(limits) {}

    /// Sets aside what a request is expected to use. False if that would pass a limit.
    [[nodiscard]] bool reserve(const match::TokenUsage& expected);
    /// Replaces what was set aside with what the request did use.
    void settle(const match::TokenUsage& expected, const match::TokenUsage& used);
    /// Allows as much again as the limits first did.
    void extend();
    /// Forgets what was spent, for a budget that holds for each match.
    void restart();

    /// Empty if no limit is in dollars.
    [[nodiscard]] std::optional<double> dollars_left() const;
    /// For example, "412000 tokens and $1.98 of $2".
    [[nodiscard]] std::string spent_text() const;

private:
    mutable std::mutex mutex_;
    BudgetLimits limits_;
    /// How many times `limits_` is allowed.
    int allowances_ = 1;
    match::TokenUsage spent_;
    std::int64_t reserved_tokens_ = 0;
    double reserved_dollars_ = 0;
};

}  // namespace sandtable::players
