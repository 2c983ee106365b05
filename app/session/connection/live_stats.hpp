#pragma once

#include "app/session/stats_history.hpp"

namespace sandtable::app {

/// The replay of the room's match so far, which grows as the match goes on.
[[nodiscard]] Result<replay::Playback> follow_recording(const match::RoomSnapshot& room, GameList games);

/// Keeps every viewer's stats of a live room, so that a view that is allowed only later has its whole history.
class LiveStats {
public:
    LiveStats(GameList games, const match::RoomSnapshot& room);

    /// Starts again if the room has a new match.
    void add(const match::RoomSnapshot& room);
    /// For a match that was joined late or branched from a replay, reads its start from the recording as soon as
    /// the recording has it. True in the call that does so.
    [[nodiscard]] bool read_missing_past(const match::RoomSnapshot& room);

    [[nodiscard]] const MatchStats* of(Viewer viewer) const { return stats_.of(viewer); }

private:
    void begin_match(const match::RoomSnapshot& room);

    GameList games_;
    int match_number_ = 0;
    StatsByViewer stats_;
    /// The time at which `stats_` begins, if that is not the start of the match.
    std::optional<Ticks> joined_at_;
    std::optional<replay::Playback> recording_;
};

}  // namespace sandtable::app
