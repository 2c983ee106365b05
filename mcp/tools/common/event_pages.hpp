#pragma once

#include <cstddef>

#include "mcp/tools/common/arguments.hpp"
#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// Some clients cut a result at 10 KiB, after escaping it. Replies that list events stay under this.
inline constexpr std::size_t target_reply_bytes = 7600;
/// The room for the fields that `add_events` puts beside the list.
inline constexpr std::size_t event_fields_bytes = 150;

/// The event at that index of the log, as a reply has it. `with_subjects` adds, as fields, the regiments and the place
/// that its text names.
[[nodiscard]] Json event_json(const match::EventLog& log, std::size_t index, bool with_subjects);
/// Adds `events` and `latest_event_id` to `reply`, and advances the agent's event cursor to that id.
void add_events(Json& reply, const Caller& caller, Json events, std::size_t latest_id, bool has_more);

[[nodiscard]] Parameter since_event_id_parameter();

}  // namespace sandtable::mcp
