#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/core/result.hpp"
#include "sim/match/credentials.hpp"

namespace sandtable::app {

/// Reads lines from standard input without blocking.
class StdinLineReader {
public:
    [[nodiscard]] std::optional<std::string> next();

private:
    std::string pending_;
    bool ended_ = false;
};

/// Parses `code SEAT [ROOM]`. SEAT is a number, a colour, `observer` or `dev`.
[[nodiscard]] Result<match::RoleAssignment> read_code_command(std::string_view line, const std::string& default_room);

}  // namespace sandtable::app
