#pragma once

#include <vector>

#include "app/session/game_info.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

/// Keeps a viewer's headlines from frame to frame, since making them reads the whole event log.
class HeadlineCache {
public:
    /// As `GameInfo::headlines`, which it calls only if the events, the time, the viewer or the stats have changed.
    [[nodiscard]] const std::vector<Headline>& headlines(const GameInfo& game, const match::PlayerSnapshot& snapshot,
                                                         const MatchStats* stats);

private:
    struct Source {
        const match::Event* last_event = nullptr;
        const MatchStats* stats = nullptr;
        Viewer viewer;
        Ticks time;
        match::Phase phase = match::Phase::waiting_for_players;

        friend bool operator==(const Source&, const Source&) = default;
    };

    std::optional<Source> source_;
    /// Keeps `last_event` alive, so that no event of another match can have its address.
    match::EventLog events_;
    std::vector<Headline> headlines_;
};

}  // namespace sandtable::app
