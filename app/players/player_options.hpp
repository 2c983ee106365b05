#pragma once

#include "app/players/budget.hpp"
#include "app/players/clients/coding_client.hpp"
#include "app/players/profiles/model_catalog.hpp"

namespace sandtable::players {

/// What a match in the window may use before it pauses and asks, unless the run has a budget.
inline constexpr BudgetLimits default_match_budget{2.0, 3'000'000};

/// The command line's choices for hosted players.
struct PlayerOptions {
    ModelSources sources;
    /// For the whole run.
    BudgetLimits budget;
    /// For each match, if `budget` is not set. It does not apply to models that run on this machine for free.
    BudgetLimits match_budget;
};

/// The `SeatSetup::player` that a seat or an entrant names. Empty if it names a player of another kind.
[[nodiscard]] inline std::optional<std::string> hosted_player_named_in(std::string_view text) {
    if (const auto client = client_named_in(text)) return "client:" + *client;
    const auto model = model_named_in(text);
    return model ? std::optional("model:" + *model) : std::nullopt;
}

/// A `SeatSetup::player` as a button names it: a model without its provider and maker, or a client in full.
[[nodiscard]] inline std::string short_name_of(const std::string& player) {
    const auto model = model_named_in(player);
    return model ? model->substr(model->rfind('/') + 1) : player;
}

}  // namespace sandtable::players
