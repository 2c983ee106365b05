#pragma once

#include "app/players/hosted_players.hpp"
#include "app/shell/dialogs/dialog.hpp"

namespace sandtable::app {

/// Says that a model has reached its budget or cannot be asked, and offers to go on.
class InterruptionDialog final : public Dialog {
public:
    InterruptionDialog(const players::HostedPlayers& players, players::SeatReport interrupted,
                       std::function<void()> resume)
        : players_(&players), interrupted_(std::move(interrupted)), resume_(std::move(resume)) {}

    [[nodiscard]] MenuChoice draw(MatchController& controller) override;
    [[nodiscard]] bool may_stay_open(const MatchPresenter& presenter) const override;

private:
    const players::HostedPlayers* players_;
    players::SeatReport interrupted_;
    std::function<void()> resume_;
};

/// The first of the room's hosted players that cannot go on.
[[nodiscard]] std::optional<players::SeatReport> interrupted_player(const players::HostedPlayers& players,
                                                                    const std::string& room_id);

}  // namespace sandtable::app
