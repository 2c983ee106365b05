#pragma once

#include <array>
#include <string_view>

namespace sandtable::battle {

/// The bots that a seat or a scenario can name.
inline constexpr std::array<std::string_view, 5> all_bot_names{"idle", "random", "rush", "tactician", "marshal"};

}  // namespace sandtable::battle
