#pragma once

#include <array>
#include <span>

#include "app/input/key_bindings.hpp"
#include "sim/battle/model/player_commands.hpp"

namespace sandtable::app {

/// What a player can set for their next orders, beside the kind and the place.
enum class OrderOption : std::uint8_t { side, pursuit, repeat, distance, withdraw, pace, wait, delay };
inline constexpr std::size_t order_option_count = 8;

/// An option's key, its texts and its values. The first value is the default.
struct OrderOptionInfo {
    OrderOption option;
    KeyAction action;
    std::string_view hint;
    Words values;
};

/// In the order of `OrderOption`.
[[nodiscard]] std::span<const OrderOptionInfo> order_option_infos();

/// The value that a player has chosen for each option.
class OrderOptions {
public:
    /// Goes to the option's next value, or round to its first.
    void cycle(OrderOption option, bool backwards);
    [[nodiscard]] bool is_set(OrderOption option) const { return index_of(option) > 0; }
    [[nodiscard]] std::string_view value_text(OrderOption option) const;

    /// Adds to each request the options that its kind and its regiment take.
    void apply(const battle::View& view, battle::Orders& orders) const;
    /// A side and a wait are for one order, so they are cleared once `orders` have used them. The others stay.
    void clear_used(const battle::Orders& orders);

private:
    [[nodiscard]] std::size_t index_of(OrderOption option) const { return chosen_[std::to_underlying(option)]; }
    void apply(const battle::View& view, const battle::OwnRegiment& regiment, battle::OrderRequest& request) const;

    std::array<std::size_t, order_option_count> chosen_{};
};

}  // namespace sandtable::app
