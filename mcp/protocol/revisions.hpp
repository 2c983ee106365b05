#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace sandtable::mcp {

/// The revision with no handshake and no sessions.
inline constexpr std::string_view stateless_revision = "2026-07-28";
/// The revisions that begin with `initialize`, newest first.
inline constexpr std::array<std::string_view, 4> session_revisions{"2025-11-25", "2025-06-18", "2025-03-26",
                                                                   "2024-11-05"};
/// The only revision with batches, and the default when a client names no revision.
inline constexpr std::string_view batching_revision = "2025-03-26";

[[nodiscard]] constexpr bool is_session_revision(std::string_view revision) {
    return std::ranges::find(session_revisions, revision) != session_revisions.end();
}

}  // namespace sandtable::mcp
