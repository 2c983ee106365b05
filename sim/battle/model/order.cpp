#include "sim/battle/model/order.hpp"

#include <cmath>

#include <fmt/format.h>

namespace sandtable::battle {

std::string place_text(Point place) {
    return fmt::format("({}, {})", std::lround(place.x.amount()), std::lround(place.y.amount()));
}

std::string order_text(const Order& order, const Rulebook& rules) {
    const std::string facing = order.facing ? fmt::format(" facing {}", std::lround(order.facing->degrees())) : "";
    switch (order.kind) {
        case OrderKind::move:
            return fmt::format("move to {}{}{}", place_text(order.place), facing, order.engage ? " and engage" : "");
        case OrderKind::attack: return "attack " + order.target.text();
        case OrderKind::hold: return "hold" + facing;
        case OrderKind::defend:
            return fmt::format("defend {:g} m round {}{}", order.radius.amount(), place_text(order.place), facing);
        case OrderKind::retreat: return "retreat to " + place_text(order.place);
        case OrderKind::cast: return fmt::format("cast {} on {}", rules.spells[order.spell].id, order.target.text());
    }
    std::unreachable();
}

}  // namespace sandtable::battle
