#include "app/panels/wording.hpp"

#include <fmt/format.h>

namespace sandtable::app {

std::string army_title(const match::RoomStatus& status, Seat seat) {
    const match::Participant& player = status.participants[seat.index];
    return fmt::format("{} · {}{}", capitalised(seat.colour()), player.name,
                       player.kind == match::SeatKind::bot ? " bot" : "");
}

std::string in_words(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return words;
}

std::string doing(const battle::Appearance& regiment) {
    if (regiment.activity == battle::Activity::charging) return "Charging";
    if (regiment.activity == battle::Activity::holding && regiment.braced) return "Braced";
    return capitalised(name_of(regiment.activity));
}

}  // namespace sandtable::app
