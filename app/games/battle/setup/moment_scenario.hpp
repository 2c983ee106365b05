#pragma once

#include "sim/battle/model/map.hpp"
#include "sim/battle/model/view.hpp"
#include "sim/match/room_status.hpp"
#include "sim/replay/replay_header.hpp"

namespace sandtable::app {

/// A moment of a battle, as a scenario whose clock starts again at 0.
struct MomentScenario {
    /// Its unit types are those of `view->rules`.
    battle::Map map;
    /// The spectator's view of the moment, and each seat's.
    std::shared_ptr<const battle::View> view;
    std::vector<std::shared_ptr<const battle::View>> armies;

    /// `id` must be a regiment of the view.
    [[nodiscard]] battle::RegimentSpec& spec_of(battle::RegimentId id) {
        return map.armies[id.seat.index].regiments[static_cast<std::size_t>(id.number - 1)];
    }
};

/// `room` must be a battle's, with every viewer's snapshot. `header` is that of its replay, or null if it has none yet.
/// `bots` are the seats that bots will play.
[[nodiscard]] Result<MomentScenario> scenario_of_moment(const match::RoomSnapshot& room,
                                                        const replay::ReplayHeader* header, SeatSet bots);

/// Gives each army a fresh sighting of the enemies that it saw at the moment, and would not see at the scenario's start
/// on `field`.
void remember_hidden_enemies(MomentScenario& moment, const battle::Battlefield& field);

}  // namespace sandtable::app
