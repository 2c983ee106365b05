#pragma once

#include "mcp/tools/common/arguments.hpp"
#include "mcp/tools/common/caller.hpp"

namespace sandtable::mcp {

/// Sends the message unless the caller has sent too many lately. With `only_to`, only that seat's team reads it.
[[nodiscard]] Result<> send_limited_chat(const Caller& caller, std::string_view words, std::optional<Seat> only_to);

/// The waiting tools' argument for private chat, since a player's endpoint has no `call_api`.
[[nodiscard]] Parameter to_allies_parameter();
/// Sends that argument, if the call has it.
[[nodiscard]] Result<> send_to_allies_in(const Arguments& arguments, const Caller& caller);

}  // namespace sandtable::mcp
