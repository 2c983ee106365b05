#include "sim/battle/model/regiment_id.hpp"

#include <charconv>

#include "sim/core/text.hpp"

namespace sandtable::battle {

std::string RegimentId::text() const {
    return std::string(seat.colour()) + "-" + std::to_string(number);
}

std::optional<RegimentId> RegimentId::parse(std::string_view text) {
    const std::string plain = normalize_key(text);
    const char* const end = plain.data() + plain.size();
    for (Seat seat; seat.index < max_seats; ++seat.index) {
        if (!plain.starts_with(seat.colour())) continue;
        int number = 0;
        const auto [stop, failure] = std::from_chars(plain.data() + seat.colour().size(), end, number);
        if (failure == std::errc{} && stop == end && number > 0) return RegimentId{seat, number};
    }
    return std::nullopt;
}

}  // namespace sandtable::battle
