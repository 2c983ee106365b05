#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/match/host.hpp"

namespace sandtable::mcp {

inline constexpr std::size_t max_name_length = 32;

/// The Bearer token that a bridge sends: the host's bridge key, and the role that the bridge asks for.
struct BridgeToken {
    std::string key;
    match::BridgeClaim claim;

    /// Encodes the token in printable ASCII, as an HTTP header requires.
    [[nodiscard]] std::string text() const;
    /// Empty if `bearer_token` is anything else, such as an agent's token.
    [[nodiscard]] static std::optional<BridgeToken> read(std::string_view bearer_token);
};

}  // namespace sandtable::mcp
