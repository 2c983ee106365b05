#pragma once

#include <string_view>

#include "sim/core/json/json.hpp"

namespace sandtable::mcp {

inline constexpr std::size_t max_reply_bytes = 200'000;

/// Returns the JSON object as text. Past the limit, cuts its longest members and adds `shortened`, which gives the
/// `remedy`.
[[nodiscard]] std::string text_within_limit(const Json& reply, std::string_view remedy);

}  // namespace sandtable::mcp
