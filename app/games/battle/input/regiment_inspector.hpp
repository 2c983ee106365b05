#pragma once

#include <array>
#include <cstdint>

#include "app/games/battle/story/regiment_history.hpp"

namespace sandtable::app {

class MatchPresenter;

/// A page of the regiment's panel.
enum class RegimentTab : std::uint8_t { now, orders, damage };

/// The state behind the regiment's panel: the page on show, and each viewer's history of the match.
class RegimentInspector {
public:
    /// Reads more of the present viewer's history, for a small share of a frame that took `frame_seconds`. True if it
    /// read any.
    bool read_history(MatchPresenter& presenter, float frame_seconds);
    /// Another match is shown.
    void forget_history() { readings_ = {}; }

    /// The present viewer's history. Null while it is still being read up to the time on show.
    [[nodiscard]] const RegimentHistory* history(const MatchPresenter& presenter) const;

    [[nodiscard]] RegimentTab tab() const { return tab_; }
    void show(RegimentTab tab) { tab_ = tab; }

private:
    struct Reading {
        RegimentHistory history;
        /// The last read took all that was recorded, which in a live match is up to half a second behind.
        bool is_complete = false;
    };

    /// Indexed by `slot_of`.
    std::array<Reading, max_seats + 1> readings_;
    RegimentTab tab_ = RegimentTab::now;
};

}  // namespace sandtable::app
