#include "app/players/player_check.hpp"

#include <algorithm>

#include "app/players/api/model_check.hpp"

namespace sandtable::players {

PlayerCheck::PlayerCheck(HostedPlayers& players, std::vector<match::SeatSetup> seats)
    : players_(&players), seats_(std::move(seats)) {
    for (const match::SeatSetup& seat : seats_) {
        const auto model = model_named_in(seat.player);
        if (!model || players.has_checked(seat.player) || checks_.contains(seat.player)) continue;
        checks_[seat.player] = std::async(std::launch::async, [this, name = *model, sources = players.sources()] {
            const auto found = find_model(name, sources);
            return found ? check_model(*found, CheckDepth::name, [this] { return is_cancelled_.load(); }) : found;
        });
    }
}

bool PlayerCheck::is_done() const {
    return std::ranges::all_of(checks_, [](const auto& check) {
        return check.second.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
}

std::optional<PlayerCheck::Failure> PlayerCheck::finish() {
    for (Seat seat; seat.index < seats_.size(); ++seat.index) {
        const std::string& player = seats_[seat.index].player;
        if (player.empty()) continue;
        auto check = checks_.extract(player);
        const auto ready = check ? players_->add_checked(player, check.mapped().get()) : players_->prepare(player);
        if (!ready) return Failure{seat, ready.error().message};
    }
    return std::nullopt;
}

}  // namespace sandtable::players
