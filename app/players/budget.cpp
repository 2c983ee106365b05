#include "app/players/budget.hpp"

#include <fmt/format.h>

namespace sandtable::players {

bool Budget::reserve(const match::TokenUsage& expected) {
    const std::scoped_lock lock(mutex_);
    const std::int64_t tokens = reserved_tokens_ + expected.total_tokens();
    const double dollars = reserved_dollars_ + expected.cost_usd.value_or(0);
    if (limits_.tokens && spent_.total_tokens() + tokens > *limits_.tokens * allowances_) return false;
    if (limits_.dollars && spent_.cost_usd.value_or(0) + dollars > *limits_.dollars * allowances_) return false;
    reserved_tokens_ = tokens;
    reserved_dollars_ = dollars;
    return true;
}

void Budget::settle(const match::TokenUsage& expected, const match::TokenUsage& used) {
    const std::scoped_lock lock(mutex_);
    reserved_tokens_ -= expected.total_tokens();
    reserved_dollars_ -= expected.cost_usd.value_or(0);
    spent_ += used;
}

void Budget::extend() {
    const std::scoped_lock lock(mutex_);
    ++allowances_;
}

void Budget::restart() {
    const std::scoped_lock lock(mutex_);
    allowances_ = 1;
    spent_ = {};
}

std::optional<double> Budget::dollars_left() const {
    const std::scoped_lock lock(mutex_);
    if (!limits_.dollars) return std::nullopt;
    return *limits_.dollars * allowances_ - spent_.cost_usd.value_or(0);
}

std::string Budget::spent_text() const {
    const std::scoped_lock lock(mutex_);
    std::string text = std::to_string(spent_.total_tokens());
    if (limits_.tokens) text += fmt::format(" of {}", *limits_.tokens * allowances_);
    text += " tokens";
    if (spent_.cost_usd) text += fmt::format(" and ${:.4g}", *spent_.cost_usd);
    if (spent_.cost_usd && limits_.dollars) text += fmt::format(" of ${:g}", *limits_.dollars * allowances_);
    return text;
}

}  // namespace sandtable::players
