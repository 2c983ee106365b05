#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sandtable::players {

/// The wire format that a model's server speaks.
enum class ModelApi : std::uint8_t { chat, responses, messages, ollama };
inline constexpr std::array<std::string_view, 4> model_api_names{"chat", "responses", "messages", "ollama"};

/// The rules, the tools and one turn do not fit a smaller context.
inline constexpr int min_context_tokens = 8192;

/// In dollars for a million tokens.
struct ModelPrice {
    double input = 0;
    double cached_input = 0;
    /// For input that is written to the cache. Only the Messages API counts it apart.
    double cache_write = 0;
    double output = 0;
};

/// How a model's requests are paid for.
enum class Billing : std::uint8_t {
    /// Known only if the profile has a price.
    by_price,
    /// The server gives each request's cost.
    reported,
    /// The model runs on this machine.
    free,
};

/// Everything needed to ask one model: an entry of a models file, or a provider's defaults with a model's name.
struct ModelProfile {
    /// What follows `model:` in a seat, such as `mine` or `ollama/llama`.
    std::string name;
    ModelApi api = ModelApi::chat;
    /// The base address, with no slash at its end.
    std::string url = {};
    std::string model = {};
    /// The environment variable that holds the key. Empty if the server takes none.
    std::string key_env = {};
    /// The key itself. It is never written anywhere but in a request's header.
    std::string key = {};
    /// If empty, `check_model` fills it in.
    std::optional<int> context_tokens = std::nullopt;
    std::optional<ModelPrice> price = std::nullopt;
    Billing billing = Billing::by_price;
    /// Added to the end of the system text.
    std::string instructions = {};
    std::string reasoning_effort = {};
    /// A JSON merge patch for each request's body.
    std::string extra = "{}";
    /// How long the server may stay silent. If empty, it follows from the match's clock.
    std::optional<double> timeout_s = std::nullopt;
    /// What to do if the server cannot be reached, as a sentence.
    std::string_view remedy_if_down = "Check the address, and that the server is running.";

    [[nodiscard]] bool has_known_cost() const { return price || billing != Billing::by_price; }
};

}  // namespace sandtable::players
