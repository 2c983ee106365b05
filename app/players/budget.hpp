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
    /// Dollars that are set aside for one run of a coding client, which reports its cost only as it exits.
    struct Share {
        double dollars = 0;
        int period = 0;
    };

    explicit Budget(BudgetLimits limits) : limits_(limits) {}

    /// Sets aside what a request is expected to use. False if that would pass a limit.
    [[nodiscard]] bool reserve(const match::TokenUsage& expected);
    /// Replaces what was set aside with what the request did use.
    void settle(const match::TokenUsage& expected, const match::TokenUsage& used);

    /// How many players may spend dollars at once.
    void set_sharers(std::ptrdiff_t sharers);
    /// Sets aside an equal part of the free dollars, among the players that hold no share. Empty if that is under a
    /// cent. Call it only if `limits_dollars`.
    [[nodiscard]] std::optional<Share> take_share();
    /// Replaces a share with what its run did use.
    void settle_share(const Share& share, const match::TokenUsage& used);
    /// Keeps a share from being spent again, since its run has spent an unknown part of it.
    void write_off_share(const Share& share);

    /// Allows as much again as the limits first did.
    void extend();
    /// Forgets what was spent, for a budget that holds for each match.
    void restart();

    [[nodiscard]] bool limits_dollars() const { return limits_.dollars.has_value(); }
    /// Whether what has been reported leaves nothing, whatever is set aside.
    [[nodiscard]] bool is_spent() const;
    /// For example, "412,000 tokens and $1.98 of $2.00".
    [[nodiscard]] std::string spent_text() const;

private:
    /// Neither spent, nor written off, nor set aside for a request. Needs the lock, and a limit in dollars.
    [[nodiscard]] double dollars_left() const;
    /// False for a share from before the last `restart`. Needs the lock.
    bool release(const Share& share);

    mutable std::mutex mutex_;
    BudgetLimits limits_;
    /// How many times `limits_` is allowed.
    int allowances_ = 1;
    match::TokenUsage spent_;
    std::int64_t reserved_tokens_ = 0;
    double reserved_dollars_ = 0;
    std::ptrdiff_t sharers_ = 0;
    std::ptrdiff_t shares_ = 0;
    double shared_dollars_ = 0;
    double written_off_dollars_ = 0;
    /// Counts the restarts.
    int period_ = 0;
};

}  // namespace sandtable::players
