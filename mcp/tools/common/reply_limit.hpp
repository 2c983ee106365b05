#pragma once

#include <string_view>

#include "sim/core/json/json.hpp"

namespace sandtable::mcp {

inline constexpr std::size_t max_reply_bytes = 200'000;

/// The object as text. Past the limit its longest members are cut, and `shortened` says so, with the `remedy`.
[[nodiscard]] std::string text_within_limit(const Json& reply, std::string_view remedy);

}  // namespace sandtable::mcp
