#include "app/players/budget.hpp"

#include <algorithm>

#include "sim/core/number_text.hpp"

namespace sandtable::players {

double Budget::dollars_left() const {
    return *limits_.dollars * allowances_ - spent_.cost_usd.value_or(0) - written_off_dollars_ - reserved_dollars_;
}

bool Budget::reserve(const match::TokenUsage& expected) {
    const std::scoped_lock lock(mutex_);
    const std::int64_t tokens = reserved_tokens_ + expected.total_tokens();
    const double dollars = expected.cost_usd.value_or(0);
    if (limits_.tokens && spent_.total_tokens() + tokens > *limits_.tokens * allowances_) return false;
    // A request that costs nothing takes nothing from the shares.
    if (limits_.dollars && dollars + (dollars > 0 ? shared_dollars_ : 0) > dollars_left()) return false;
    reserved_tokens_ = tokens;
    reserved_dollars_ += dollars;
    return true;
}

void Budget::settle(const match::TokenUsage& expected, const match::TokenUsage& used) {
    const std::scoped_lock lock(mutex_);
    reserved_tokens_ -= expected.total_tokens();
    reserved_dollars_ -= expected.cost_usd.value_or(0);
    spent_ += used;
}

void Budget::set_sharers(std::ptrdiff_t sharers) {
    const std::scoped_lock lock(mutex_);
    sharers_ = sharers;
}

std::optional<Budget::Share> Budget::take_share() {
    // A client makes one request however little it is given.
    constexpr double least_share = 0.01;
    const std::scoped_lock lock(mutex_);
    const double dollars =
        (dollars_left() - shared_dollars_) / static_cast<double>(std::max<std::ptrdiff_t>(sharers_ - shares_, 1));
    if (dollars < least_share) return std::nullopt;
    ++shares_;
    shared_dollars_ += dollars;
    return Share{dollars, period_};
}

bool Budget::release(const Share& share) {
    if (share.period != period_) return false;
    // Rounding must leave nothing behind.
    shared_dollars_ = --shares_ == 0 ? 0 : shared_dollars_ - share.dollars;
    return true;
}

void Budget::settle_share(const Share& share, const match::TokenUsage& used) {
    const std::scoped_lock lock(mutex_);
    if (release(share)) spent_ += used;
}

void Budget::write_off_share(const Share& share) {
    const std::scoped_lock lock(mutex_);
    if (release(share)) written_off_dollars_ += share.dollars;
}

void Budget::extend() {
    const std::scoped_lock lock(mutex_);
    ++allowances_;
}

void Budget::restart() {
    const std::scoped_lock lock(mutex_);
    allowances_ = 1;
    spent_ = {};
    shares_ = 0;
    shared_dollars_ = written_off_dollars_ = 0;
    ++period_;
}

bool Budget::is_spent() const {
    const std::scoped_lock lock(mutex_);
    return (limits_.tokens && spent_.total_tokens() > *limits_.tokens * allowances_) ||
           (limits_.dollars && spent_.cost_usd.value_or(0) >= *limits_.dollars * allowances_);
}

std::string Budget::spent_text() const {
    const std::scoped_lock lock(mutex_);
    std::string text = with_commas(spent_.total_tokens());
    if (limits_.tokens) text += " of " + with_commas(*limits_.tokens * allowances_);
    text += " tokens";
    const double unreported = shared_dollars_ + written_off_dollars_;
    if (!spent_.cost_usd && unreported <= 0) return text;
    text += " and " + dollars_text(spent_.cost_usd.value_or(0));
    if (limits_.dollars) text += " of " + dollars_text(*limits_.dollars * allowances_);
    if (unreported > 0) text += ", and up to " + dollars_text(unreported) + " that coding clients have not reported";
    return text;
}

}  // namespace sandtable::players
