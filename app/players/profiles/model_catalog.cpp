#include "app/players/profiles/model_catalog.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "app/players/profiles/models_file.hpp"
#include "app/players/profiles/providers.hpp"
#include "sim/core/text.hpp"

namespace sandtable::players {
namespace {

constexpr std::size_t max_model_name_length = 150;

Words provider_names() {
    Words names;
    for (const Provider& provider : all_providers()) names.push_back(provider.name);
    return names;
}

Result<ModelProfile> find_at_provider(std::string_view provider_name, std::string_view model) {
    const auto provider = find_word(provider_name, provider_names());
    if (!provider) {
        return refuse(error::bad_argument, fmt::format("{} is no provider. They are {}.", in_quotes(provider_name),
                                                       join_words(provider_names(), "and")));
    }
    if (model.empty() || model != printable(model, max_model_name_length)) {
        return refuse(error::bad_argument,
                      fmt::format("model:{}/ must be followed by a model's name. `sandtable models` lists them.",
                                  all_providers()[*provider].name));
    }
    return profile_of(all_providers()[*provider], model);
}

Result<ModelProfile> find_in_file(std::string_view name, const ModelSources& sources) {
    const auto profiles = load_profiles(sources);
    if (!profiles) return pass_on(profiles);
    Words names;
    for (const ModelProfile& profile : *profiles) names.push_back(profile.name);
    if (const auto found = find_word(name, names)) return (*profiles)[*found];
    return refuse(error::bad_argument,
                  fmt::format("There is no profile {} in {}.{} A model is model:PROFILE or model:PROVIDER/NAME, and "
                              "`sandtable models` lists both kinds.",
                              in_quotes(name), printable(sources.models_file.string(), 300),
                              did_you_mean(similar_word(name, names))));
}

}  // namespace

std::optional<std::string> model_named_in(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || normalize_key(text.substr(0, colon)) != "model") return std::nullopt;
    return std::string(trimmed(text.substr(colon + 1)));
}

Result<std::vector<ModelProfile>> load_profiles(const ModelSources& sources) {
    if (std::error_code ignored; !sources.file_is_required && !exists(sources.models_file, ignored)) return {};
    return load_models_file(sources.models_file);
}

Result<ModelProfile> find_model(std::string_view name, const ModelSources& sources) {
    const std::size_t slash = name.find('/');
    auto profile = slash == std::string_view::npos ? find_in_file(name, sources)
                                                   : find_at_provider(name.substr(0, slash), name.substr(slash + 1));
    if (!profile) return profile;
    auto keyed = with_key(*profile, sources.keys);
    if (keyed) return keyed;
    return refuse(keyed.error().code, fmt::format("model:{}: {}", profile->name, keyed.error().message));
}

Result<ModelProfile> with_key(ModelProfile profile, const KeyStore& keys) {
    if (profile.key_env.empty()) return profile;
    profile.key = trimmed(keys.find(profile.key_env));
    if (profile.key.empty()) return refuse(error::unavailable, keys.missing_key_text(profile.key_env));
    if (!std::ranges::all_of(profile.key, [](char letter) { return letter > ' ' && letter <= '~'; })) {
        return refuse(
            error::unavailable,
            fmt::format("{} holds a space or a character that no key has. Set it to the key alone.", profile.key_env));
    }
    return profile;
}

}  // namespace sandtable::players
