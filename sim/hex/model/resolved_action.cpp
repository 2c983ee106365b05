#include "sim/hex/model/resolved_action.hpp"

#include <fmt/format.h>

#include "sim/core/text.hpp"

namespace sandtable::hex {
namespace {

/// The others whose action was the same, and came to that.
std::string rivals_text(const Board& before, const Deeds& deeds, Seat seat, Outcome outcome) {
    Words rivals;
    for (Seat other; other.index < before.seats; ++other.index) {
        const Deed& theirs = deeds[other.index];
        if (other != seat && theirs.action == deeds[seat.index].action && theirs.outcome == outcome)
            rivals.push_back(other.colour());
    }
    return listed(rivals, "and");
}

std::string attack_text(const Board& before, const Deeds& deeds, Seat seat) {
    const Deed& deed = deeds[seat.index];
    std::string end = "and takes it";
    if (deed.outcome == Outcome::even) end = "and both lose 1 power";
    if (deed.outcome == Outcome::repulsed) end = "and loses 1 power";
    if (deed.outcome == Outcome::outdone) end = "but another attacker is stronger";
    if (deed.outcome == Outcome::neutralised)
        end = fmt::format("ties with {}, and it turns neutral", rivals_text(before, deeds, seat, deed.outcome));
    return fmt::format("{} attacks {}'s {} from {}, {} against {}, {}", seat.colour(),
                       before.owner(deed.action.target).value_or(seat).colour(),
                       before.grid->hex(deed.action.target).text(), before.grid->hex(deed.from).text(), deed.power,
                       deed.target_power, end);
}

}  // namespace

std::string deed_text(const Board& before, const Deeds& deeds, Seat seat) {
    const Deed& deed = deeds[seat.index];
    const std::string place = before.grid->hex(deed.action.target).text();
    switch (deed.outcome) {
        case Outcome::rallied: return fmt::format("{} rallies", seat.colour());
        case Outcome::fortified: return fmt::format("{} fortifies {} to power {}", seat.colour(), place, deed.power);
        case Outcome::expanded: return fmt::format("{} expands to {}", seat.colour(), place);
        case Outcome::collided:
            return fmt::format("{} collides with {} at {}, which stays neutral", seat.colour(),
                               rivals_text(before, deeds, seat, deed.outcome), place);
        default: return attack_text(before, deeds, seat);
    }
}

}  // namespace sandtable::hex
