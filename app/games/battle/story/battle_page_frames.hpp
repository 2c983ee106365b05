#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "sim/battle/model/view.hpp"
#include "sim/core/json/json.hpp"
#include "sim/match/room_status.hpp"

namespace sandtable::app {

/// Collects a battle's frames for a page, as columns of small integers: decimetres, degrees, percent and ticks. Who saw
/// what is copied from each army's view.
class BattlePageFrames {
public:
    /// Frames come in order of time.
    void add(const match::RoomSnapshot& room);
    [[nodiscard]] Json json() const;

private:
    using ArmyViews = std::vector<std::shared_ptr<const battle::View>>;

    /// Rows of integers, written as one delta-coded list for each column.
    struct Table {
        std::vector<std::vector<int>> rows;

        [[nodiscard]] Json json(std::span<const std::string_view> columns, std::size_t stride = 1) const;
    };
    struct Track {
        battle::RegimentId id;
        battle::UnitIndex type = 0;
        std::string name;
        /// A spawned regiment has no rows before this frame.
        std::size_t first_frame = 0;
        Table states = {};
        /// A row for each change in an army's last sighting.
        Table sightings = {};
        std::array<std::optional<battle::Sighting>, max_seats> last_sightings = {};
    };
    struct GoalTrack {
        battle::Goal goal;
        Table states = {};
    };

    void add_regiments(const battle::View& whole, const ArmyViews& armies);
    void add_sightings(const battle::View& army, std::size_t seat);
    void add_effects(const battle::View& whole, const ArmyViews& armies);
    /// The index of the regiment's track, or -1.
    [[nodiscard]] int track_of(std::optional<battle::RegimentId> id) const;

    std::vector<int> times_;
    std::vector<Track> tracks_;
    std::map<std::pair<std::size_t, int>, int> track_by_id_;
    std::vector<GoalTrack> goals_;
    Table effects_;
    std::vector<battle::ProjectileEffect> last_effects_;
};

}  // namespace sandtable::app
