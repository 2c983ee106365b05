#pragma once

#include <cstddef>
#include <limits>
#include <optional>

#include "mcp/tools/common/arguments.hpp"
#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// Some clients cut a result at 10 KiB, after escaping it. Replies that list events stay under this.
inline constexpr std::size_t target_reply_bytes = 7600;

/// Which events go into one reply, and how much space they may take.
struct EventPageRequest {
    /// The page begins after the event with this id.
    std::size_t after_id = 0;
    std::size_t max_bytes = target_reply_bytes;
    std::size_t max_events = std::numeric_limits<std::size_t>::max();
    bool include_noisy = false;
    /// Whether to add, as fields, the regiments and the place that the text names.
    bool with_subjects = true;
    /// The player's own order events after this id are left out, because the same reply has their receipts.
    std::optional<std::size_t> receipted_after_id = std::nullopt;
};

/// Adds `events` and `latest_event_id` to `reply`, and `has_more` if the page is full. Advances the agent's event
/// cursor.
void add_event_page(Json& reply, const Caller& caller, const EventPageRequest& request);

[[nodiscard]] Parameter since_event_id_parameter();

}  // namespace sandtable::mcp
