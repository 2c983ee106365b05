#pragma once

#include <array>
#include <string_view>

namespace sandtable::battle {

/// The bots that a seat or a scenario can name, from the weakest to the strongest.
inline constexpr std::array<std::string_view, 7> all_bot_names{"idle",     "random",    "rush",   "recruit",
                                                               "sergeant", "tactician", "marshal"};

}  // namespace sandtable::battle
