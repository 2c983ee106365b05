#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "sim/battle/model/view.hpp"

namespace sandtable::app {

/// Whether the regiment is trying to get somewhere. One that fights or flees is not.
[[nodiscard]] bool is_on_the_march(const battle::OwnRegiment& regiment);
/// The queued order whose time or condition the regiment stands and waits for. Null if there is none.
[[nodiscard]] const battle::Order* awaited_order(const battle::OwnRegiment& regiment);

/// Records when each regiment of a viewer's team was held up on the march, and when it waited for a queued order. It
/// reads only views, so it works for any replay and reveals nothing that the fog hides.
class HoldUpLog {
public:
    /// Takes the view of each moment in turn.
    void add(const battle::View& view);

    /// When the hold-up began that the regiment is in at `time`. Past the last view, a hold-up is taken to go on.
    [[nodiscard]] std::optional<Ticks> held_up_since(battle::RegimentId id, Ticks time) const;
    /// The same for a wait.
    [[nodiscard]] std::optional<Ticks> waiting_since(battle::RegimentId id, Ticks time) const;

private:
    struct Period {
        Ticks since;
        /// A hold-up shows only after some seconds. Using this keeps a replay the same as the live match.
        Ticks noticed_at;
        std::optional<Ticks> until = std::nullopt;
    };
    struct MarchSample {
        Pose pose;
        /// The distance in a second with nothing in the way.
        Length free_pace;
    };
    struct Track {
        battle::RegimentId id;
        /// One for each of the last few seconds of the present march.
        std::deque<MarchSample> samples = {};
        std::vector<Period> hold_ups = {};
        std::vector<Period> waits = {};
        std::optional<battle::Order> awaited = std::nullopt;
    };

    [[nodiscard]] Track& track_of(battle::RegimentId id);
    [[nodiscard]] std::optional<Ticks> start_of(std::vector<Period> Track::* periods, battle::RegimentId id,
                                                Ticks time) const;
    static void sample_march(const battle::View& view, const battle::OwnRegiment& regiment, Track& track);
    static void end_last(std::vector<Period>& periods, Ticks time);

    std::vector<Track> tracks_;
    std::optional<Ticks> last_time_;
};

}  // namespace sandtable::app
