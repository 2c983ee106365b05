#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "sim/match/host.hpp"

namespace sandtable::mcp {

inline constexpr std::size_t longest_name = 32;

/// What a bridge sends as its Bearer token: the host's key, and who it asks to be.
struct BridgeToken {
    std::string key;
    match::BridgeClaim claim;

    /// In printable ASCII, as a header must be.
    [[nodiscard]] std::string text() const;
    /// Empty if `bearer_token` is anything else, such as an agent's token.
    [[nodiscard]] static std::optional<BridgeToken> read(std::string_view bearer_token);
};

}  // namespace sandtable::mcp
