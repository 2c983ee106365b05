#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::battle {

/// A player like any other: it reads its army's view and gives ordinary orders, under the order limit.
class Bot {
public:
    virtual ~Bot() = default;
    /// Asked once in each game second. The most urgent order comes first.
    [[nodiscard]] virtual std::vector<OrderRequest> decide(const View& view) = 0;
};

inline constexpr std::string_view default_bot = "tactician";

[[nodiscard]] Words bot_names();
/// Null for a name that is not among `bot_names`. Whatever it leaves to chance follows from `seed` and `seat`.
[[nodiscard]] std::unique_ptr<Bot> make_bot(std::string_view name, std::uint64_t seed = 0, Seat seat = {});

}  // namespace sandtable::battle
