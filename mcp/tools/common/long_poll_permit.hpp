#pragma once

#include <string>

#include "sim/core/result.hpp"

namespace sandtable::mcp {

/// A call's leave to wait, for as long as this lives. A waiting call holds a connection, so there is a limit for the
/// process, which keeps some free, and one for each token, so that no agent can take the leave of another.
class LongPollPermit {
public:
    explicit LongPollPermit(std::string token);
    ~LongPollPermit();
    LongPollPermit(const LongPollPermit&) = delete;
    LongPollPermit& operator=(const LongPollPermit&) = delete;

    [[nodiscard]] const Result<>& granted() const { return granted_; }

private:
    std::string token_;
    Result<> granted_;
};

}  // namespace sandtable::mcp
