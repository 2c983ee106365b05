#include "app/players/player_search.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "app/players/api/model_check.hpp"
#include "app/players/clients/coding_client.hpp"
#include "app/players/profiles/providers.hpp"

namespace sandtable::players {
namespace {

/// A provider lists models of every kind, and most lists do not say which can hold a conversation.
bool is_named_like_a_chat_model(std::string_view name) {
    return std::ranges::none_of(std::array{"embed", "whisper", "tts", "dall-e", "image", "moderation", "audio",
                                           "realtime", "transcribe", "rerank", "sora", "veo-"},
                                [&](std::string_view word) { return name.contains(word); });
}

/// A profile with no model stands for all of its provider's.
PlayerSource search_source(const Result<ModelProfile>& keyed, const ModelProfile& profile,
                           const CancelCheck& is_cancelled) {
    PlayerSource source{"model:" + profile.name};
    if (!keyed) return {source.name, {}, keyed.error().message, profile.key_env};
    const auto listed = list_models(*keyed, is_cancelled);
    const bool is_provider = profile.model.empty();
    if (!listed && (is_provider || listed.error().rules_out_play())) {
        if (listed.error().kind == FailureKind::unreachable && profile.billing == Billing::free)
            return {source.name, {}, fmt::format("Not running at {}. {}", profile.url, profile.remedy_if_down)};
        const bool wants_key = listed.error().kind == FailureKind::wrong_key;
        return {source.name, {}, listed.error().message, wants_key ? profile.key_env : ""};
    }
    if (!is_provider) return {source.name, {source.name}};
    for (const ListedModel& model : *listed) {
        if (model.may_have_tools && is_named_like_a_chat_model(model.name))
            source.players.push_back(source.name + model.name);
    }
    if (source.players.empty()) source.problem = "Its server has no model that can call tools. Load one.";
    return source;
}

}  // namespace

std::vector<PlayerSource> search_for_players(const ModelSources& model_sources, const CancelCheck& is_cancelled) {
    std::vector<PlayerSource> sources;
    auto loaded = load_profiles(model_sources);
    if (!loaded) sources.push_back({"profiles", {}, loaded.error().message});
    std::vector<ModelProfile> profiles = std::move(loaded).value_or(std::vector<ModelProfile>());
    for (const Provider& provider : all_providers()) {
        if (auto profile = profile_of(provider, "")) {
            profiles.push_back(std::move(*profile));
        } else {
            sources.push_back({fmt::format("model:{}/", provider.name), {}, profile.error().message});
        }
    }
    const std::size_t first = sources.size();
    sources.resize(first + profiles.size());
    std::vector<std::jthread> searches;
    searches.reserve(profiles.size());
    for (std::size_t i = 0; i < profiles.size(); ++i) {
        searches.emplace_back([&, i] {
            sources[first + i] = search_source(with_key(profiles[i], model_sources.keys), profiles[i], is_cancelled);
        });
    }
    searches.clear();
    for (const CodingClient& client : all_coding_clients()) {
        const std::string name = fmt::format("client:{}", client.name);
        const auto found = find_client(client.name);
        sources.push_back(found ? PlayerSource{name, {name}} : PlayerSource{name, {}, found.error().message});
    }
    return sources;
}

}  // namespace sandtable::players
