// The targets that read the files in the user's data folder.

#include <nlohmann/json.hpp>

#include "app/players/api/model_request.hpp"
#include "app/players/profiles/models_file.hpp"
#include "app/shell/challenges/best_results.hpp"
#include "app/shell/settings.hpp"
#include "sim/core/text.hpp"
#include "tests/fuzz/support.hpp"
#include "tests/fuzz/targets.hpp"

namespace sandtable::fuzz {
namespace {

bool feed_models(std::string_view bytes) {
    const auto profiles = players::load_models_file(as_file(bytes));
    if (!is_accepted(profiles)) return false;
    const players::Prompt prompt{"Play.", {}};
    for (players::ModelProfile profile : *profiles) {
        profile.context_tokens = profile.context_tokens.value_or(players::min_context_tokens);
        const auto conversation = players::new_conversation(profile, prompt);
        conversation->add_user_text("Go.");
        const players::HttpRequest request = players::next_request(*conversation, profile, {100});
        require(Json::accept(request.body), "a profile's request is JSON");
        require(normalize_key(request.url).starts_with("http") && is_plain_text(request.url),
                "a profile's address is one");
    }
    return true;
}

std::vector<std::string> models_seeds() {
    return {R"({"format": 1, "models": {
        "mine": {"api": "chat", "url": "http://127.0.0.1:8000/v1", "model": "llama", "key_env": "MY_KEY",
            "context_tokens": 8192, "price": {"input": 0.2, "cached_input": 0.02, "output": 0.6},
            "instructions": "Be bold.", "reasoning_effort": "low", "timeout_s": 30, "extra": {"temperature": 0}},
        "other": {"api": "messages", "url": "HTTPS://models.example/v1", "model": "large"}}})"};
}

bool feed_settings(std::string_view bytes) {
    const auto file = app::load_settings(as_file(bytes));
    if (!is_accepted(file)) return false;
    for (const std::string& warning : file->warnings) require(is_plain_text(warning), "a warning is plain text");
    require(file->settings.volume >= 0 && file->settings.volume <= app::max_volume, "the volume is in range");
    return true;
}

std::vector<std::string> settings_seeds() {
    return files_named("settings", {"tests/samples"});
}

bool feed_challenges(std::string_view bytes) {
    return is_accepted(app::load_best_results(as_file(bytes)));
}

std::vector<std::string> challenges_seeds() {
    return files_named("challenges", {"tests/samples"});
}

}  // namespace

std::vector<Target> user_file_targets() {
    return {{"models", feed_models, models_seeds},
            {"settings", feed_settings, settings_seeds},
            {"challenges", feed_challenges, challenges_seeds}};
}

}  // namespace sandtable::fuzz
