#pragma once

#include <string>
#include <string_view>

#include "sim/core/json/json.hpp"

// A replay has no code or token of its own session. But an agent can write anything, and a page is made to be
// published. It masks less than the clean view does, since it must keep its links and its entrants' names.

namespace sandtable::app {

/// Replaces each word that is shaped like a pairing code, a token, an API key or an absolute path with `***`.
[[nodiscard]] std::string without_private_text(std::string_view text);
/// The same, for every string in `data`.
void remove_private_text(Json& data);

}  // namespace sandtable::app
