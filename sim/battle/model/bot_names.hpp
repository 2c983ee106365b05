#pragma once

#include <array>
#include <string_view>

namespace sandtable::battle {

/// The bots that a seat or a scenario can name.
inline constexpr std::array<std::string_view, 4> all_bot_names{"idle", "random", "rush", "tactician"};

}  // namespace sandtable::battle
