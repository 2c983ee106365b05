#pragma once

#include <span>

#include "app/players/profiles/model_profile.hpp"
#include "sim/core/result.hpp"

namespace sandtable::players {

/// A service or a local server whose models need no profile.
struct Provider {
    std::string_view name;
    ModelApi api = ModelApi::chat;
    std::string_view url;
    /// An environment variable that overrides `url`. Empty if there is none.
    std::string_view url_env;
    /// Empty for a local server.
    std::string_view key_env;
    Billing billing = Billing::by_price;
    std::string_view remedy_if_down = "Check this machine's connection.";
    /// The address of newer versions. It is used if something listens there, since other programs use `url` too.
    std::string_view second_url = {};
    std::string_view extra = "{}";
};

[[nodiscard]] std::span<const Provider> all_providers();

/// The profile for one of the provider's models, with no key yet. Makes no request, but may try a local port.
[[nodiscard]] Result<ModelProfile> profile_of(const Provider& provider, std::string_view model);

}  // namespace sandtable::players
