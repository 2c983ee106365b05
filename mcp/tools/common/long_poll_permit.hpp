#pragma once

#include <string>

#include "sim/core/result.hpp"

namespace sandtable::mcp {

/// Reserves one of the limited places for a long-polling call, for as long as this object lives. Such a call holds a
/// connection. The limit for the process keeps some connections free, and the limit per token stops one agent from
/// taking every place.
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
