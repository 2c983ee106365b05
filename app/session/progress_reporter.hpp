#pragma once

#include <map>

#include "app/session/room_manager.hpp"

namespace sandtable::app {

/// Prints each match's result and any replay warning, and carries out `--repeat` and `--exit-when-done`.
class ProgressReporter {
public:
    ProgressReporter(match::Host& host, RoomManager& rooms, const SessionOptions& options)
        : host_(&host), rooms_(&rooms), options_(&options) {}

    /// True once `--exit-when-done` says to exit.
    [[nodiscard]] bool update();

private:
    /// What has been printed of one room, by match number.
    struct Reported {
        int warning_of_match = 0;
        int result_of_match = 0;
        match::WallTime finished_at = 0;
    };

    /// True once the room's match is over and its agents are done.
    [[nodiscard]] bool update_room(const std::string& room_id, Reported& reported);
    [[nodiscard]] bool agents_are_done(const match::RoomStatus& status, match::WallTime finished_at) const;

    match::Host* host_;
    RoomManager* rooms_;
    const SessionOptions* options_;
    std::map<std::string, Reported> reported_;
};

}  // namespace sandtable::app
