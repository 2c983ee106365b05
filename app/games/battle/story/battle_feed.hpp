#pragma once

#include <span>
#include <vector>

#include "app/games/battle/story/battle_names.hpp"
#include "app/story/feed_line.hpp"

namespace sandtable::app {

/// At most `most` lines for the events. Both lists have the newest first.
[[nodiscard]] std::vector<FeedLine> battle_feed(std::span<const match::Event* const> events, const BattleNames& names,
                                                std::size_t most);

}  // namespace sandtable::app
