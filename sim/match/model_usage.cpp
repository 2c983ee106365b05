#include "sim/match/model_usage.hpp"

#include <nlohmann/json.hpp>

namespace sandtable::match {

TokenUsage& TokenUsage::operator+=(const TokenUsage& more) {
    input_tokens += more.input_tokens;
    cached_tokens += more.cached_tokens;
    output_tokens += more.output_tokens;
    if (more.cost_usd) cost_usd = cost_usd.value_or(0) + *more.cost_usd;
    return *this;
}

Json usage_json(const ModelUsage& usage) {
    const TokenUsage& tokens = usage.tokens;
    return {{"model", usage.model},
            {"input_tokens", tokens.input_tokens},
            {"cached_tokens", tokens.cached_tokens},
            {"output_tokens", tokens.output_tokens},
            {"cost_usd", tokens.cost_usd ? rounded(*tokens.cost_usd, 9) : Json()},
            {"prompt_fingerprint", usage.prompt_fingerprint}};
}

}  // namespace sandtable::match
