#pragma once

#include <map>

#include "app/players/hosted_players.hpp"
#include "app/session/room_manager.hpp"

namespace sandtable::app {

/// Prints each match's result and any replay warning, and carries out `--repeat` and `--exit-when-done`.
class ProgressReporter {
public:
    ProgressReporter(match::Host& host, RoomManager& rooms, const players::HostedPlayers& players,
                     const SessionOptions& options)
        : host_(&host), rooms_(&rooms), players_(&players), options_(&options) {}

    /// True once it is time to exit: every match is over, and `--exit-when-done` was given or a match was stopped.
    [[nodiscard]] bool update();
    /// Refused if a provider's failure has made a match void.
    [[nodiscard]] Result<> outcome() const;

private:
    /// What has been printed of one room, by match number.
    struct Reported {
        int warning_of_match = 0;
        int result_of_match = 0;
        match::WallTime finished_at = 0;
        bool is_stopped = false;
    };

    /// True once the room's match is over and its agents are done.
    [[nodiscard]] bool update_room(const std::string& room_id, Reported& reported);
    /// With no window, nobody can be asked about an interrupted player, so its match stops for good.
    void stop_match(const std::string& room_id, const players::SeatReport& interrupted, Reported& reported);
    [[nodiscard]] bool agents_are_done(const match::RoomStatus& status, std::span<const players::SeatReport> hosted,
                                       match::WallTime finished_at) const;

    match::Host* host_;
    RoomManager* rooms_;
    const players::HostedPlayers* players_;
    const SessionOptions* options_;
    std::map<std::string, Reported> reported_;
    std::size_t void_matches_ = 0;
};

}  // namespace sandtable::app
