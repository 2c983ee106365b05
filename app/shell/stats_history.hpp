#pragma once

#include <vector>

#include "app/games/battle/scene/battle_stats.hpp"
#include "sim/replay/playback.hpp"

namespace sandtable::app {

/// One for each seat, and last the spectator's.
using Chronicles = std::vector<BattleStats>;

/// Every viewer's chronicle as of each key moment of a replay, so that a seek need not play through what came before.
class History {
public:
    /// Takes in the moments that the replay has gained.
    void catch_up(replay::Playback& playback);

    /// As of the last key moment that is no later. Empty if there is none.
    [[nodiscard]] Chronicles before(std::size_t moment) const;
    /// As of the replay's last moment.
    [[nodiscard]] const Chronicles& whole() const { return whole_; }
    [[nodiscard]] const match::RoomSnapshot& ending() const { return ending_; }

private:
    struct Page {
        std::size_t moment = 0;
        Chronicles chronicles;
    };

    std::vector<Page> pages_;
    std::size_t moments_read_ = 0;
    Chronicles whole_;
    match::RoomSnapshot ending_;
};

}  // namespace sandtable::app
