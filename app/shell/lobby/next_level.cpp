#include "app/shell/lobby/next_level.hpp"

#include <algorithm>

namespace sandtable::app {

std::optional<NextLevel> next_level_after(const match::RoomStatus& status, const BotLadder& ladder) {
    const std::vector<Seat> winners = status.result.value_or(match::MatchResult{}).winners;
    const auto is_human = [&](Seat seat) { return status.participants[seat.index].owner == match::SeatKind::human; };
    if (std::ranges::none_of(winners, is_human)) return std::nullopt;
    NextLevel next{std::vector<std::string>(status.participants.size())};
    for (Seat seat; seat.index < status.participants.size(); ++seat.index) {
        const match::Participant& player = status.participants[seat.index];
        const bool is_beaten_bot = player.owner == match::SeatKind::bot && std::ranges::count(winners, seat) == 0;
        const BotLevel* above = is_beaten_bot ? ladder.above(player.name) : nullptr;
        if (above == nullptr) continue;
        next.bots[seat.index] = above->bot;
        if (next.level == nullptr || above->difficulty > next.level->difficulty) next.level = above;
    }
    return next.level != nullptr ? std::optional(next) : std::nullopt;
}

}  // namespace sandtable::app
