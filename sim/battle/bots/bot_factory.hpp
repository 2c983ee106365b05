#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "sim/battle/bots/bot_interface.hpp"
#include "sim/battle/model/map.hpp"

namespace sandtable::battle {

inline constexpr std::string_view default_bot = "tactician";

[[nodiscard]] Words bot_names();
/// Null if `name` is not in `bot_names`. The bot's random choices depend only on `seed` and `seat`.
[[nodiscard]] std::unique_ptr<Bot> make_bot(std::string_view name, std::uint64_t seed = 0, Seat seat = {},
                                            BotStance stance = BotStance::attack);

}  // namespace sandtable::battle
