#include "app/players/profiles/providers.hpp"

#include <fmt/format.h>

#include "app/players/http_client.hpp"
#include "sim/os/this_process.hpp"

namespace sandtable::players {
namespace {

constexpr std::array<Provider, 7> providers{{
    {"openai", ModelApi::responses, "https://api.openai.com/v1", "OPENAI_BASE_URL", "OPENAI_API_KEY"},
    {"anthropic", ModelApi::messages, "https://api.anthropic.com", "ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"},
    {"gemini", ModelApi::chat, "https://generativelanguage.googleapis.com/v1beta/openai", "", "GEMINI_API_KEY"},
    {.name = "openrouter",
     .url = "https://openrouter.ai/api/v1",
     .url_env = "",
     .key_env = "OPENROUTER_API_KEY",
     .billing = Billing::reported,
     // Anthropic's models cache nothing unless they are asked to.
     .extra = R"({"cache_control":{"type":"ephemeral"}})"},
    {"ollama", ModelApi::ollama, "http://127.0.0.1:11434", "OLLAMA_HOST", "", Billing::free,
     "Start it with `ollama serve`."},
    {"lmstudio", ModelApi::chat, "http://127.0.0.1:1234/v1", "", "", Billing::free,
     "Start LM Studio's server with `lms server start`."},
    {"llamacpp", ModelApi::chat, "http://127.0.0.1:8080/v1", "", "", Billing::free,
     "Start it with `llama-server -m MODEL.gguf`.", "http://127.0.0.1:9931/v1"},
}};

std::string address_of(const Provider& provider) {
    std::string given = os::environment_variable(provider.url_env);
    if (given.contains("://")) return given;
    if (!given.empty()) {
        // Ollama's variable usually holds a bare host.
        const std::string_view usual_port = provider.url.substr(provider.url.rfind(':'));
        return provider.api == ModelApi::ollama
                   ? fmt::format("http://{}{}", given, given.contains(':') ? "" : usual_port)
                   : given;
    }
    const bool takes_second = !provider.second_url.empty() && is_listening(std::string(provider.second_url));
    return std::string(takes_second ? provider.second_url : provider.url);
}

}  // namespace

std::span<const Provider> all_providers() {
    return providers;
}

Result<ModelProfile> profile_of(const Provider& provider, std::string_view model) {
    auto url = checked_base_url(address_of(provider), !provider.key_env.empty());
    if (!url) return refuse(error::bad_argument, fmt::format("{} {}.", provider.url_env, url.error().message));
    return ModelProfile{.name = fmt::format("{}/{}", provider.name, model),
                        .api = provider.api,
                        .url = std::move(*url),
                        .model = std::string(model),
                        .key_env = std::string(provider.key_env),
                        .billing = provider.billing,
                        .extra = std::string(provider.extra),
                        .remedy_if_down = provider.remedy_if_down};
}

}  // namespace sandtable::players
