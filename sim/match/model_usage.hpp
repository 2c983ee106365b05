#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "sim/core/json/json.hpp"

namespace sandtable::match {

/// The tokens that requests to a model have used, and their price.
struct TokenUsage {
    /// Includes the cached tokens.
    std::int64_t input_tokens = 0;
    std::int64_t cached_tokens = 0;
    std::int64_t output_tokens = 0;
    /// Empty if the model has no price.
    std::optional<double> cost_usd = std::nullopt;

    [[nodiscard]] std::int64_t total_tokens() const { return input_tokens + output_tokens; }
    TokenUsage& operator+=(const TokenUsage& more);
};

/// What a built-in model player used in one match.
struct ModelUsage {
    /// The name that the provider knows the model by.
    std::string model;
    /// Equal for matches that were played with the same system text and tools.
    std::string prompt_fingerprint;
    TokenUsage tokens = {};
};

/// The fields that an entry of `agents[]` has for a model.
[[nodiscard]] Json usage_json(const ModelUsage& usage);

}  // namespace sandtable::match
