#pragma once

#include "app/session/match_config.hpp"
#include "sim/battle/playtest/variant.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// `config` gives the seats, which must be bots, with their armies, teams and options. Default seats are fitted to a
/// scenario. `rules` are those that `map` was read with. With no map, each seed gets a random one.
[[nodiscard]] Result<playtest::Variant> make_variant(std::string label, MatchConfig config,
                                                     std::shared_ptr<const battle::Rulebook> rules,
                                                     std::optional<battle::Map> map);

/// Plays one of the variant's games again, and records it in memory. Safe to call from any thread.
[[nodiscard]] Result<replay::Playback> replay_of(const playtest::Variant& variant, std::uint64_t seed);

}  // namespace sandtable::app
