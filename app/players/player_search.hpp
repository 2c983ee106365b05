#pragma once

#include "app/players/http_client.hpp"
#include "app/players/profiles/model_catalog.hpp"

namespace sandtable::players {

/// A profile, a provider or a coding client, and the players that it offers.
struct PlayerSource {
    /// Such as `model:mine`, `model:ollama/` or `client:claude`.
    std::string name;
    /// Each is a `SeatSetup::player`.
    std::vector<std::string> players = {};
    /// Why it offers none, and the remedy. Empty if it offers some.
    std::string problem = {};
    /// The variable of the key, if a key is what it lacks.
    std::string wanted_key = {};
};

/// Asks the servers of every profile and provider for their models, all at once. It spends nothing, and asks no
/// provider whose key is missing. It also looks for coding clients on the PATH, and starts none.
[[nodiscard]] std::vector<PlayerSource> search_for_players(const ModelSources& model_sources,
                                                           const CancelCheck& is_cancelled);

}  // namespace sandtable::players
