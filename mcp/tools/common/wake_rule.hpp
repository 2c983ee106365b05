#pragma once

#include <string>
#include <vector>

#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// Decides which events end a wait, from a call's `wake_on` and `min_wait_s`.
class WakeRule {
public:
    /// Refused if `wake_on` names a kind of event that the room's game does not have.
    [[nodiscard]] static Result<WakeRule> read(const Arguments& arguments, const Caller& caller);

    [[nodiscard]] double min_wait_s() const { return min_wait_s_; }
    /// Whether news that `wake_on` does not name ends the wait, once `min_wait_s` has passed.
    [[nodiscard]] bool wakes_on_other_news() const { return kinds_.empty() || min_wait_s_ > 0; }
    /// Whether the event ends the wait at once.
    [[nodiscard]] bool is_urgent(const match::Event& event) const;

private:
    std::vector<std::string> kinds_;
    double min_wait_s_ = 0;
};

[[nodiscard]] Parameter min_wait_parameter();
[[nodiscard]] Parameter wake_on_parameter();

}  // namespace sandtable::mcp
