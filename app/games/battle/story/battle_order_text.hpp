#pragma once

#include <span>
#include <string>

#include "app/games/battle/story/battle_names.hpp"

namespace sandtable::app {

/// An order event's text without its regiment, place and facing. One order to several regiments gives each the same.
[[nodiscard]] std::string order_gist(const match::Event& order);
/// One sentence for orders that have the same gist: "Claude ordered 8 regiments to move north".
[[nodiscard]] std::string plain_order_text(std::span<const match::Event* const> orders, const BattleNames& names);

}  // namespace sandtable::app
